select
    source,
    reason,
    sentences,
    {{ topicshift.period_number('occurred_at') }} as period_number,
    case
        when reason in ('erased', 'excluded', 'outside the date window') then null
        when occurred_at is null or year(occurred_at) <= 1601 then 1
        -- What systems write for no date: the zero of SQL Server, Excel, Unix and DOS time.
        when cast(occurred_at as date) in (
            '1753-01-01', '1899-12-30', '1900-01-01', '1969-12-31', '1979-12-31', '1980-01-01'
        ) then 1
        -- Seconds read as milliseconds fall in this month.
        when year(occurred_at) = 1970 and month(occurred_at) = 1 then 1
        when cast(occurred_at as date) > {{ dbt.dateadd('day', 1, topicshift.today()) }} then 1
        else 0
    end as is_implausible
from {{ ref('fct_documents') }}
