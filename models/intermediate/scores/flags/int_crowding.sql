with candidates as (
    select * from {{ ref('int_candidates') }}
),

parts as (
    select
        candidates.candidate_id,
        candidates.scope,
        candidates.subject_key,
        candidates.direction,
        candidates.swing,
        abs(candidates.z) as strength,
        scores.group_id,
        scores.leverage,
        scores.current_share,
        scores.baseline_share
    from candidates
    inner join {{ ref('int_scopes') }} as scopes on candidates.scope = scopes.scope
    inner join {{ ref('int_group_scores') }} as scores
        on
            candidates.period_number = scores.period_number
            and candidates.subject_key = scores.subject_key
            and scopes.source = scores.source
),

-- Only topics compete for sentences; themes and watches count the same sentences again.
rivals as (
    select *
    from parts
    where subject_key % 3 = {{ topicshift.subject_key('topic', '-1') }}
),

-- The room left in each group by the topics that moved the other way, and further or more surely.
room as (
    select
        parts.candidate_id,
        parts.leverage,
        parts.current_share,
        parts.baseline_share,
        1 - coalesce(sum(rivals.current_share), 0) as current_room,
        1 - coalesce(sum(rivals.baseline_share), 0) as baseline_room
    from parts
    left join rivals
        on
            parts.group_id = rivals.group_id
            and parts.scope = rivals.scope
            and parts.direction = -rivals.direction
            and (parts.strength < rivals.strength or parts.swing < rivals.swing)
    group by
        parts.candidate_id, parts.group_id, parts.leverage, parts.current_share, parts.baseline_share
),

-- The side with more room is scaled down to the other, which never magnifies its noise.
remaining as (
    select
        candidate_id,
        sum(
            leverage * (current_share * baseline_room - baseline_share * current_room)
            / ({{ topicshift.larger('current_room', 'baseline_room') }} + 1e-12)
        ) as excess
    from room
    group by candidate_id
)

select
    candidates.candidate_id,
    case
        when
            candidates.direction
            * {{ topicshift.corrected_z('remaining.excess', 'candidates.variance', 'candidates.skew') }}
            > candidates.threshold then 0
        else 1
    end as is_crowded_out
from candidates
inner join remaining on candidates.candidate_id = remaining.candidate_id
