with totals as (
    select
        scores.period_number,
        scopes.scope,
        scores.subject_key,
        sum(scores.excess) as excess,
        sum(scores.expected) as expected,
        sum(scores.variance) as shuffled_variance,
        {{ topicshift.larger('sum(scores.variance)', 'sum(scores.uneven_variance)') }} as variance,
        sum(scores.third_cumulant) / nullif(sum(scores.variance), 0) as skew,
        sum(scores.leverage * scores.current_share) as current_level,
        sum(scores.leverage * scores.baseline_share) as baseline_level
    from {{ ref('int_group_scores') }} as scores
    inner join {{ ref('int_scopes') }} as scopes on scores.source = scopes.source
    inner join {{ ref('int_tested_scopes') }} as tested
        on scores.period_number = tested.period_number and scopes.scope = tested.scope
    group by scores.period_number, scopes.scope, scores.subject_key
    -- Less than this is rounding error: every comparable conversation has the same share.
    having sum(scores.variance) > 1e-9
)

select
    *,
    {{ topicshift.corrected_z('excess', 'variance', 'skew') }} as z
from totals
