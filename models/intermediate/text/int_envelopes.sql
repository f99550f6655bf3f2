{% set newline = topicshift.newline() %}

with erasures as (
    select distinct
        kind,
        identifier
    from {{ source('ledger', 'erasures') }}
),

staged as (
    select
        document_id,
        version as source_version,
        source,
        source_key,
        cohort,
        author,
        author_name,
        thread_id,
        headers,
        body_digest,
        trim({{ topicshift.squeeze(topicshift.replace_each(
            'title', [(9, "' '"), (10, "' '"), (13, "' '"), (160, "' '")]
        )) }}) as title,
        case
            when is_utc = 1 and year(written_at) between 1900 and 9000
                then {{ topicshift.local_time('written_at') }}
            else written_at
        end as occurred_at,
        row_number() over (partition by document_id order by written_at, version) as use_of_id
    from {{ ref('stg_documents') }}
),

-- An erased document takes its copies with it.
checked as (
    select
        staged.*,
        case
            when addresses.kind is not null or people.kind is not null then 1
            else max(case when ids.kind is null then 0 else 1 end)
                over (partition by staged.author, staged.body_digest)
        end as is_erased
    from staged
    left join erasures as addresses
        on addresses.kind = 'person' and staged.author = addresses.identifier
    left join erasures as people
        on people.kind = 'person' and lower(staged.author_name) = people.identifier
    left join erasures as ids on ids.kind = 'document' and staged.source_key = ids.identifier
)

select
    -- Nothing makes the ids in a user's own table unique.
    case
        when use_of_id = 1 then document_id
        else {{ topicshift.hash_of(['document_id', 'use_of_id']) }}
    end as document_id,
    source_version,
    source,
    source_key,
    cohort,
    thread_id,
    body_digest,
    occurred_at,
    is_erased,
    case when is_erased = 0 then author end as author,
    case when is_erased = 0 then author_name end as author_name,
    case when is_erased = 0 then {{ topicshift.as_text('title', 4000) }} end as title,
    case when is_erased = 0 then concat(
        {{ topicshift.as_text("'from: '") }}, author, {{ newline }},
        'from: ', author_name, {{ newline }},
        'mailbox: ', cohort, {{ newline }},
        'subject: ', left(title, 1000), {{ newline }},
        replace(headers, {{ topicshift.character(13) }}, '')
    ) end as envelope
from checked
