with by_author as (
    select
        candidate_id,
        sum(pull) as pull
    from {{ ref('int_pulls') }}
    -- A meeting, or mail from nobody known, speaks with a voice of its own.
    group by candidate_id, sole_author, case when sole_author is null then unit_id end
),

voices as (
    select
        candidate_id,
        round(1 / sum(pull * pull), 6) as voices
    from by_author
    group by candidate_id
),

writers as (
    select
        units.period_number,
        scopes.scope,
        count(distinct documents.sole_author)
        + count(distinct case when documents.sole_author is null then units.unit_id end) as writers
    from {{ ref('int_compared_units') }} as units
    inner join {{ ref('int_dated_documents') }} as documents on units.unit_id = documents.unit_id
    inner join {{ ref('int_scopes') }} as scopes on units.source = scopes.source
    group by units.period_number, scopes.scope
)

select
    voices.candidate_id,
    voices.voices,
    -- Where only a handful of people write at all, most of them is enough.
    case
        when voices.voices < {{ var('min_voices') }} and voices.voices < 0.6e0 * writers.writers
            then 1
        else 0
    end as is_too_few
from voices
inner join {{ ref('int_candidates') }} as candidates on voices.candidate_id = candidates.candidate_id
inner join writers
    on candidates.period_number = writers.period_number and candidates.scope = writers.scope
