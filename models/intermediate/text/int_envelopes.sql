{% set newline = topicshift.newline() %}

with staged as (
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
    author,
    author_name,
    thread_id,
    body_digest,
    {{ topicshift.as_text('title', 4000) }} as title,
    occurred_at,
    concat(
        'from: ', author, {{ newline }},
        'from: ', author_name, {{ newline }},
        'mailbox: ', cohort, {{ newline }},
        'subject: ', left(title, 1000), {{ newline }},
        replace(headers, {{ topicshift.character(13) }}, '')
    ) as envelope
from staged
