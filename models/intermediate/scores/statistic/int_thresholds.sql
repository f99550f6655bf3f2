{# The real dates are one more shuffle, which makes the level exact for any number of shuffles. #}
{% set place = (var('false_flag_rate') * (var('shuffles') + 1) + 0.000001) | int %}

with cells as (
    select scores.*
    from {{ ref('int_scores') }} as scores
    inner join {{ ref('int_subjects') }} as subjects on scores.subject_key = subjects.subject_key
    where subjects.is_hidden = 0
),

shuffled as (
    select
        cells.period_number,
        shuffles.n as shuffle,
        cells.shuffled_variance,
        cells.skew,
        coalesce(drawn.drawn, 0) - cells.expected as excess
    from cells
    cross join {{ ref('int_numbers') }} as shuffles
    left join {{ ref('int_shuffled_votes') }} as drawn
        on {{ topicshift.same_cell('cells', 'drawn') }} and shuffles.n = drawn.shuffle
    where shuffles.n between 1 and {{ var('shuffles') }}
),

-- One maximum over every level and scope, because the promise is about any flag at all.
extremes as (
    select
        period_number,
        max(abs({{ topicshift.corrected_z('excess', 'shuffled_variance', 'skew') }})) as z
    from shuffled
    group by period_number, shuffle
),

ranked as (
    select
        period_number,
        z,
        row_number() over (partition by period_number order by z desc) as place
    from extremes
)

select
    period_number,
    z as threshold
from ranked
where place = {{ place }}
