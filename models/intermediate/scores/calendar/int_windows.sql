{% set step = topicshift.periods_per_year() if var('baseline') == 'seasonal' else 1 %}
{% set fewest = 1 if var('baseline') == 'seasonal' else var('baseline_periods') %}

select
    periods.period_number,
    members.period_number as member_number,
    case when periods.period_number = members.period_number then 1 else 0 end as is_current,
    case
        when count(*) over (partition by periods.period_number) > {{ fewest }} then 1 else 0
    end as has_baseline
from {{ ref('int_calendar') }} as periods
inner join {{ ref('int_calendar') }} as members
    on
        periods.period_number - members.period_number
        between 0 and {{ step * var('baseline_periods') }}
        and (periods.period_number - members.period_number) % {{ step }} = 0
