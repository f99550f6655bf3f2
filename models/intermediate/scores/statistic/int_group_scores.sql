with sums as (
    select
        group_id,
        subject_key,
        sum(is_current * vote) as current_votes,
        sum(vote) as votes,
        sum(vote * vote) as squares,
        sum(vote * vote * vote) as cubes
    from {{ ref('int_votes') }}
    group by group_id, subject_key
),

moments as (
    select
        compared.*,
        sums.subject_key,
        sums.current_votes,
        sums.votes,
        (sums.squares / sums.votes - sums.votes / compared.units)
        * compared.units / (compared.units - 1) as dispersion,
        sums.squares - sums.votes * sums.votes / compared.units as second_moment,
        sums.cubes - 3 * sums.squares * sums.votes / compared.units
        + 2 * power(sums.votes, 3) / compared.units / compared.units as third_moment
    from sums
    inner join {{ ref('int_groups') }} as compared on sums.group_id = compared.group_id
),

-- A group that takes a subject up in bursts counts for less, so that one burst is worth about three
-- sentences of its shortest conversation. The weight ignores dates, so it holds in every shuffle.
weighted as (
    select
        *,
        1 / {{ topicshift.larger('dispersion', 'three_sentences') }} as weight
    from moments
)

select
    group_id,
    period_number,
    source,
    subject_key,
    weight,
    current_votes / current_units as current_share,
    (votes - current_votes) / (units - current_units) as baseline_share,
    weight * current_part * (units - current_units) as leverage,
    weight * current_part * votes as expected,
    weight * (current_votes - current_part * votes) as excess,
    power(weight, 2) * variance_factor * second_moment as variance,
    power(weight, 2) * variance_factor * second_moment * noise_factor as uneven_variance,
    power(weight, 3) * skew_factor * third_moment as third_cumulant
from weighted
