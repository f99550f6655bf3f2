with counted as (
    select
        group_id,
        period_number,
        source,
        cast(count(*) as double precision) as units,
        cast(sum(is_current) as double precision) as current_units,
        cast(sum(is_current * sentences) as double precision) as current_sentences,
        cast(sum(sentences) as double precision) as sentences,
        min(sentences) as shortest,
        avg(case when is_current = 1 then 1e0 / sentences end) as current_noise,
        avg(case when is_current = 0 then 1e0 / sentences end) as baseline_noise,
        avg(1e0 / sentences) as noise
    from {{ ref('int_compared_units') }}
    group by group_id, period_number, source
)

select
    group_id,
    period_number,
    source,
    units,
    current_units,
    current_units / units as current_part,
    current_sentences / (sentences - current_sentences) as growth,
    3e0 / {{ topicshift.larger('shortest', '3') }} as three_sentences,
    -- Times the votes' moments, these give the cumulants of a sum drawn without replacement.
    current_units * (units - current_units) / units / (units - 1) as variance_factor,
    coalesce(
        current_units * (units - current_units) * (units - 2 * current_units)
        / units / (units - 1) / nullif(units - 2, 0),
        0
    ) as skew_factor,
    -- Short conversations have erratic shares, and a shuffle spreads them evenly over both sides.
    ((units - current_units) * current_noise + current_units * baseline_noise)
    / units / noise as noise_factor
from counted
