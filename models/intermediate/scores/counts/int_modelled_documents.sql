with modelled as (
    select
        document_id,
        count(*) as sentences,
        sum(case when topic_id = -1 then 0 else 1 end) as assigned_sentences,
        case when min(author) = max(author) then min(author) end as sole_author
    from {{ ref('int_modelled_sentences') }}
    group by document_id
)

select
    documents.document_id,
    documents.conversation_id,
    documents.source,
    documents.occurred_at,
    modelled.sentences,
    modelled.assigned_sentences,
    modelled.sole_author,
    documents.cohort
from {{ ref('fct_documents') }} as documents
inner join modelled on documents.document_id = modelled.document_id
