{% set prime = 2147483647 %}

with shuffles as (
    select
        n as shuffle,
        {{ topicshift.scramble('n') }} as salt
    from {{ ref('int_numbers') }}
    where n between 1 and {{ var('shuffles') }}
),

entrants as (
    select
        units.slot,
        units.group_id,
        cast(compared.current_units as int) as places,
        {{ topicshift.scramble('units.unit_id') }} as seed,
        -- Tickets five standard deviations past the last winner's need not be sorted.
        {{ prime }} / compared.units
        * (compared.current_units + 5 * sqrt(compared.current_units) + 10) as last_hope
    from {{ ref('int_compared_units') }} as units
    inner join {{ ref('int_groups') }} as compared on units.group_id = compared.group_id
),

-- Each shuffle draws, from each group, as many conversations as the period really holds.
draws as (
    select
        entrants.slot,
        entrants.places,
        shuffles.shuffle,
        row_number() over (
            partition by entrants.group_id, shuffles.shuffle
            order by entrants.seed * shuffles.salt % {{ prime }}, entrants.slot
        ) as place
    from entrants
    inner join shuffles on entrants.seed * shuffles.salt % {{ prime }} < entrants.last_hope
)

select
    slot,
    shuffle
from draws
where place <= places
