{% set so_far %}
    partition by documents.author order by documents.occurred_at, documents.document_id
    rows between unbounded preceding and 1 preceding
{% endset %}
{% set long_mail = 70 %}

with own_lines as (
    select
        document_id,
        count(*) as line_count,
        sum(is_bulk_sign) as bulk_signs,
        sum(has_link) as links
    from {{ ref('int_email_own_lines') }}
    group by document_id
),

replies as (
    select distinct document_id
    from {{ ref('int_email_lines') }}
    where reason = 'quote header'
),

-- Rows without a sender are text that the user chose, and need not be mail at all.
mail as (
    select
        own_lines.*,
        documents.is_trusted,
        documents.occurred_at,
        conversations.is_reply,
        case when replies.document_id is null then 0 else 1 end as has_quote,
        max(conversations.is_reply) over ({{ so_far }}) as sender_has_replied,
        max(case when own_lines.line_count >= {{ long_mail }} then documents.occurred_at end)
            over ({{ so_far }}) as last_long_mail_at
    from {{ ref('int_documents') }} as documents
    inner join {{ ref('int_conversations') }} as conversations
        on documents.document_id = conversations.document_id
    inner join own_lines on documents.document_id = own_lines.document_id
    left join replies on documents.document_id = replies.document_id
    where documents.author is not null
)

select document_id
from mail
where
    is_trusted = 0 and is_reply = 0
    and (
        (bulk_signs > has_quote and line_count > 1)
        or (links >= 6 and line_count >= 40)
        or (
            line_count >= {{ long_mail }} and sender_has_replied = 0
            and last_long_mail_at >= {{ dbt.dateadd('day', -45, 'occurred_at') }}
        )
    )
