{% set tomorrow = dbt.dateadd('day', 1, topicshift.today()) %}

select
    documents.source,
    documents.reason,
    documents.sentences,
    {{ topicshift.period_number('documents.occurred_at') }} as period_number,
    case when modelled.document_id is null then 0 else 1 end as is_modelled,
    case
        when documents.reason in ('erased', 'excluded', 'outside the date window') then null
        when documents.occurred_at is null or year(documents.occurred_at) <= 1601 then 1
        -- What systems write for no date: the zero of SQL Server, Excel, Unix and DOS time.
        when cast(documents.occurred_at as date) in (
            '1753-01-01', '1899-12-30', '1900-01-01', '1969-12-31', '1979-12-31', '1980-01-01'
        ) then 1
        -- Seconds read as milliseconds fall in this month.
        when year(documents.occurred_at) = 1970 and month(documents.occurred_at) = 1 then 1
        when cast(documents.occurred_at as date) > {{ tomorrow }} then 1
        else 0
    end as is_implausible
from {{ ref('fct_documents') }} as documents
left join {{ ref('int_modelled_documents') }} as modelled
    on documents.document_id = modelled.document_id
