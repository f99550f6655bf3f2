select
    cast(row_number() over (
        order by scores.period_number, scores.scope, scores.subject_key
    ) as int) as candidate_id,
    scores.period_number,
    scores.scope,
    scores.subject_key,
    scores.excess,
    scores.variance,
    scores.skew,
    scores.z,
    thresholds.threshold,
    case when scores.z > 0 then 1 else -1 end as direction,
    -- 0 for no change, and 1 for a subject that appears from nothing or vanishes.
    round(abs(scores.excess) / (scores.current_level + scores.baseline_level), 6) as swing
from {{ ref('int_scores') }} as scores
inner join {{ ref('int_thresholds') }} as thresholds
    on scores.period_number = thresholds.period_number
where abs(scores.z) > thresholds.threshold
