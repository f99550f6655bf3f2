with documents as (
    select
        documents.source,
        documents.is_kept,
        documents.sentences,
        documents.occurred_at,
        modelled.sentences as modelled_sentences,
        modelled.assigned_sentences,
        calendar.period_number,
        case when documents.is_kept = 1 then documents.conversation_id end as conversation_id
    from {{ ref('fct_documents') }} as documents
    left join {{ ref('int_modelled_documents') }} as modelled
        on documents.document_id = modelled.document_id
    left join {{ ref('int_calendar') }} as calendar
        on {{ topicshift.period_number('documents.occurred_at') }} = calendar.period_number
),

-- Every source has a row for every period, so that a silence shows.
slots as (
    select
        sources.source,
        calendar.period_number
    from (select distinct source from documents) as sources
    cross join {{ ref('int_calendar') }} as calendar

    union

    select
        source,
        period_number
    from documents
    where period_number is null
)

select
    slots.source,
    periods.period,
    periods.period_start,
    case when slots.period_number is null then 0 else 1 end as is_in_calendar,
    cast(count(documents.source) as bigint) as documents,
    cast(coalesce(sum(documents.is_kept), 0) as bigint) as kept_documents,
    cast(count(distinct documents.conversation_id) as bigint) as conversations,
    cast(coalesce(sum(documents.is_kept * documents.sentences), 0) as bigint) as sentences,
    cast(coalesce(sum(documents.modelled_sentences), 0) as bigint) as modelled_sentences,
    cast(coalesce(sum(documents.assigned_sentences), 0) as bigint) as assigned_sentences,
    min(documents.occurred_at) as first_at,
    max(documents.occurred_at) as last_at
from slots
left join {{ ref('dim_periods') }} as periods on slots.period_number = periods.period_number
left join documents
    on
        slots.source = documents.source
        and coalesce(slots.period_number, -1) = coalesce(documents.period_number, -1)
group by slots.source, slots.period_number, periods.period, periods.period_start
