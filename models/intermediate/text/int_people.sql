with senders as (
    select distinct
        author,
        author_name,
        {{ topicshift.text_before("'@'", 'author') }} as account
    from {{ ref('int_documents') }}
    where reason is null and author is not null
),

names as (
    select
        case
            when author_name not like '%@%' then author_name
            when author not like '%@%' then author
            when {{ topicshift.matches('account', '%[a-z][._]%[a-z][a-z]') }}
                then {{ topicshift.squeeze("replace(replace(account, '.', ' '), '_', ' ')") }}
        end as name
    from senders

    union

    select speaker as name
    from {{ ref('int_transcript_lines') }}
    where reason is null
)

select {{ topicshift.as_text('name', 400) }} as name
from names
where name is not null
