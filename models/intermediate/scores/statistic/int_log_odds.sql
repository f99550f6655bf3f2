with smoothed as (
    select
        period_number,
        scope,
        subject_key,
        {{ topicshift.larger('design_effect', '1') }} as design_effect,
        sentences + {{ var('prior_weight') }} * pooled_share as on_now,
        total - sentences + {{ var('prior_weight') }} * (1 - pooled_share) as off_now,
        baseline_sentences + {{ var('prior_weight') }} * pooled_share as on_before,
        baseline_total - baseline_sentences
        + {{ var('prior_weight') }} * (1 - pooled_share) as off_before
    from {{ ref('int_shares') }}
    where pooled_share > 0 and pooled_share < 1
),

measured as (
    select
        period_number,
        scope,
        subject_key,
        design_effect,
        {{ topicshift.natural_log('nullif(on_now * off_before, 0)') }}
        - {{ topicshift.natural_log('nullif(off_now * on_before, 0)') }} as log_odds,
        1 / nullif(on_now, 0) + 1 / nullif(on_before, 0) as variance
    from smoothed
)

select
    period_number,
    scope,
    subject_key,
    round(log_odds, 10) as log_odds,
    round(log_odds / sqrt(variance), 10) as z_monroe,
    round(1.96e0 * sqrt(variance * design_effect), 10) as margin
from measured
