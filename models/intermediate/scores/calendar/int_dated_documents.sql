select
    documents.document_id,
    documents.source,
    documents.cohort,
    documents.sole_author,
    documents.occurred_at,
    documents.sentences,
    calendar.period_number,
    -- A thread that runs into the next period is a new unit there, so it cannot restate this one.
    min(documents.document_id) over (
        partition by documents.conversation_id, documents.source, calendar.period_number
    ) as unit_id
from {{ ref('int_modelled_documents') }} as documents
inner join {{ ref('int_calendar') }} as calendar
    on {{ topicshift.period_number('documents.occurred_at') }} = calendar.period_number
