select
    candidates.candidate_id,
    scores.subject_key,
    scores.group_id,
    scores.leverage,
    scores.variance,
    scores.current_share,
    scores.baseline_share,
    scores.weight / candidates.excess as pull_per_vote
from {{ ref('int_candidates') }} as candidates
inner join {{ ref('int_scopes') }} as scopes on candidates.scope = scopes.scope
inner join {{ ref('int_group_scores') }} as scores
    on
        candidates.period_number = scores.period_number
        and candidates.subject_key = scores.subject_key
        and scopes.source = scores.source
