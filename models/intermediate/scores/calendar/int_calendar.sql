{% set longest_silence = 24 if var('period') == 'year' else 12 %}

with active_months as (
    select
        {{ topicshift.month_number('occurred_at') }} as month_number,
        min(occurred_at) as first_at,
        max(occurred_at) as last_at,
        count(*) as documents
    from {{ ref('int_modelled_documents') }}
    where cast(occurred_at as date) <= {{ topicshift.today() }}
    group by {{ topicshift.month_number('occurred_at') }}
),

breaks as (
    select
        *,
        case
            when
                month_number - lag(month_number) over (order by month_number) - 1
                > {{ longest_silence }} then 1
            else 0
        end as follows_silence
    from active_months
),

numbered as (
    select
        *,
        sum(follows_silence) over (
            order by month_number rows between unbounded preceding and current row
        ) as stretch
    from breaks
),

stretches as (
    select
        min(first_at) as first_at,
        max(last_at) as last_at,
        count(*) as month_count,
        sum(documents) as documents,
        row_number() over (order by count(*) desc, sum(documents) desc, stretch desc) as size_rank
    from numbered
    group by stretch
),

-- A junk date stands far from the rest, and alone or in one heap.
span as (
    select
        {{ topicshift.period_number('min(first_at)') }} as first_period,
        {{ topicshift.period_number('max(last_at)') }} as last_period
    from stretches
    where size_rank = 1 or (month_count >= 3 and documents >= 30)
)

select span.first_period + numbers.n as period_number
from span
inner join {{ ref('int_numbers') }} as numbers on span.last_period - span.first_period >= numbers.n
