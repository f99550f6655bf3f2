with scored as (
    select
        scope,
        period,
        sum(sentences) as sentences
    from {{ ref('fct_changes') }}
    where level = 'topic'
    group by scope, period
)

select scored.*
from scored
inner join {{ ref('fct_coverage') }} as coverage
    on scored.scope = coverage.source and scored.period = coverage.period
where scored.sentences <> coverage.assigned_sentences
