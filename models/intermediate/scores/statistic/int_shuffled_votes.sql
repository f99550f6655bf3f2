with tallies as (
    select distinct
        tally_id,
        period_number,
        source,
        subject_key
    from {{ ref('int_weighted_votes') }}
),

drawn as (
    select
        votes.tally_id,
        draws.shuffle,
        sum(votes.vote) as drawn
    from {{ ref('int_weighted_votes') }} as votes
    inner join {{ ref('int_draws') }} as draws on votes.slot = draws.slot
    group by votes.tally_id, draws.shuffle
)

select
    tallies.period_number,
    scopes.scope,
    tallies.subject_key,
    drawn.shuffle,
    sum(drawn.drawn) as drawn
from drawn
inner join tallies on drawn.tally_id = tallies.tally_id
inner join {{ ref('int_scopes') }} as scopes on tallies.source = scopes.source
group by tallies.period_number, scopes.scope, tallies.subject_key, drawn.shuffle
