select
    -- Summing by one integer, in its order, makes the shuffles several times faster.
    cast(dense_rank() over (
        order by scores.period_number, scores.source, scores.subject_key
    ) as int) as tally_id,
    scores.period_number,
    scores.source,
    scores.subject_key,
    votes.slot,
    scores.weight * votes.vote as vote
from {{ ref('int_votes') }} as votes
inner join {{ ref('int_group_scores') }} as scores
    on votes.group_id = scores.group_id and votes.subject_key = scores.subject_key
