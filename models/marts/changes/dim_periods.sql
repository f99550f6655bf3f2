with latest as (
    select
        period_number,
        cast(max(occurred_at) as date) as last_seen
    from {{ ref('int_dated_documents') }}
    group by period_number
),

bounds as (
    select
        calendar.period_number,
        latest.last_seen,
        {{ topicshift.period_start('calendar.period_number') }} as period_start,
        {{ topicshift.period_start('calendar.period_number + 1') }} as next_start,
        max(calendar.period_number) over () as last_period
    from {{ ref('int_calendar') }} as calendar
    left join latest on calendar.period_number = latest.period_number
),

silences as (
    select
        *,
        {{ dbt.datediff('last_seen', 'next_start', 'day') }} - 1e0 as silent_days
    from bounds
),

habits as (
    select
        *,
        avg(silent_days) over (
            order by period_number rows between 4 preceding and 1 preceding
        ) as usual_silent_days
    from silences
)

select
    cast({{ topicshift.period_label('period_number') }} as nvarchar(40)) as period,
    period_start,
    cast({{ dbt.dateadd('day', -1, 'next_start') }} as date) as period_end,
    period_number,
    case
        when next_start > {{ topicshift.today() }} then 1
        -- The data stop earlier than they usually do, by over a tenth of the period.
        when
            period_number = last_period
            and silent_days > coalesce(usual_silent_days, 0) + {{ 3 * topicshift.months_per_period() }}
            then 1
        else 0
    end as is_provisional
from habits
