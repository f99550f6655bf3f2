with parts as (
    select
        candidate_id,
        sole_author,
        sum(pull) as pull
    from {{ ref('int_pulls') }}
    where sole_author is not null
    group by candidate_id, sole_author, unit_id
),

authors as (
    select
        candidate_id,
        {{ topicshift.echo('pull') }} as echo
    from parts
    group by candidate_id, sole_author
),

echoes as (
    select
        candidate_id,
        round(sum(echo), 6) as echo
    from authors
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
    echoes.candidate_id,
    echoes.echo,
    writers.writers
from echoes
inner join {{ ref('int_candidates') }} as candidates
    on echoes.candidate_id = candidates.candidate_id
inner join writers
    on candidates.period_number = writers.period_number and candidates.scope = writers.scope
