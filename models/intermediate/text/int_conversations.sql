with documents as (
    select * from {{ ref('int_documents') }}
    where reason is null
),

subject_parts as (
    select * from {{ topicshift.split_rows(
        'documents', ['document_id'], "lower(replace(title, ']', ']:'))", "':'"
    ) }}
),

marked_parts as (
    select
        document_id,
        piece_number,
        trim(piece) as part,
        {{ topicshift.first_rule('trim(piece)', ['reply prefix', 'subject tag']) }} as rule_name
    from subject_parts
    where trim(piece) <> ''
),

subjects as (
    select
        document_id,
        max(case when rule_name = 'reply prefix' then 1 else 0 end) as is_reply,
        {{ topicshift.as_text(topicshift.join_text(
            'case when rule_name is null then part end', "' '", 'piece_number'
        ), 400) }} as subject
    from marked_parts
    group by document_id
),

{% set in_order %}
    partition by subjects.subject order by documents.occurred_at, documents.document_id
{% endset %}
sequenced as (
    select
        documents.document_id,
        documents.source_key,
        documents.thread_id,
        documents.occurred_at,
        documents.author,
        subjects.subject,
        subjects.is_reply,
        lag(documents.occurred_at) over ({{ in_order }}) as previous_at,
        lag(documents.author) over ({{ in_order }}) as previous_author
    from documents
    inner join subjects on documents.document_id = subjects.document_id
    where documents.source = 'email' and subjects.subject is not null
),

-- Strangers both write "Lunch" or "Quick question", so a short subject alone joins nothing.
threaded as (
    select
        *,
        sum(case
            when previous_at is null then 1
            when previous_at < {{ dbt.dateadd('day', -30, 'occurred_at') }} then 1
            when is_reply = 1 or author = previous_author or subject like '% % %' then 0
            else 1
        end) over (
            partition by subject order by occurred_at, document_id
            rows between unbounded preceding and current row
        ) as thread_number
    from sequenced
),

roots as (
    select
        document_id,
        is_reply,
        first_value(coalesce(thread_id, source_key)) over (
            partition by subject, thread_number order by occurred_at, document_id
            rows between unbounded preceding and current row
        ) as root
    from threaded
)

-- A thread is named after its first message, which may itself name no thread.
{% set thread %}
    coalesce(nullif(documents.thread_id, documents.source_key), roots.root, documents.source_key)
{% endset %}
select
    documents.document_id,
    case
        when documents.source = 'email' then {{ topicshift.hash_of([thread]) }}
        else documents.document_id
    end as conversation_id,
    coalesce(roots.is_reply, 0) as is_reply
from documents
left join roots on documents.document_id = roots.document_id
