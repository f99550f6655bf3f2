with candidates as (
    select * from {{ ref('int_candidates') }}
),

-- The topics that moved the other way, and further or more surely. Only topics compete for
-- sentences: themes and watches count the same ones again.
rivals as (
    select
        candidates.candidate_id,
        rival.candidate_id as rival_id
    from candidates
    inner join candidates as rival
        on
            candidates.period_number = rival.period_number
            and candidates.scope = rival.scope
            and candidates.direction = -rival.direction
    where
        rival.subject_key % 3 = {{ topicshift.subject_key('topic', '-1') }}
        and (abs(rival.z) > abs(candidates.z) or rival.swing > candidates.swing)
),

taken as (
    select
        rivals.candidate_id,
        parts.group_id,
        sum(parts.current_share) as current_share,
        sum(parts.baseline_share) as baseline_share
    from rivals
    inner join {{ ref('int_candidate_groups') }} as parts on rivals.rival_id = parts.candidate_id
    group by rivals.candidate_id, parts.group_id
),

room as (
    select
        parts.*,
        1 - coalesce(taken.current_share, 0) as current_room,
        1 - coalesce(taken.baseline_share, 0) as baseline_room
    from {{ ref('int_candidate_groups') }} as parts
    left join taken on parts.candidate_id = taken.candidate_id and parts.group_id = taken.group_id
),

-- The side with more room is scaled down to the other, and the variance shrinks with the counts.
scaled as (
    select
        *,
        {{ topicshift.larger('current_room', 'baseline_room') }} + 1e-9 as wider
    from room
),

remaining as (
    select
        candidate_id,
        sum(
            leverage * (current_share * baseline_room - baseline_share * current_room) / wider
        ) as unexplained,
        sum(variance * (1 - abs(current_room - baseline_room) / wider)) / sum(variance) as shrinkage
    from scaled
    group by candidate_id
),

rescored as (
    select
        candidates.candidate_id,
        candidates.direction,
        candidates.threshold,
        round(1 - remaining.unexplained / candidates.excess, 6) as part_explained,
        {{ topicshift.corrected_z('unexplained', 'variance * shrinkage', 'skew') }} as z
    from candidates
    inner join remaining on candidates.candidate_id = remaining.candidate_id
)

select
    candidate_id,
    part_explained,
    case when direction * z > threshold then 1 else 0 end as still_stands
from rescored
