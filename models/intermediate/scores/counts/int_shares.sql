with totals as (
    select
        units.period_number,
        scopes.scope,
        cast(sum(units.sentences) as double precision) as total,
        sum(power(cast(units.sentences as double precision), 2)) as total_squares
    from {{ ref('int_units') }} as units
    inner join {{ ref('int_scopes') }} as scopes on units.source = scopes.source
    group by units.period_number, scopes.scope
),

counts as (
    select
        units.period_number,
        scopes.scope,
        subjects.subject_key,
        count(*) as conversations,
        sum(subjects.sentences) as sentences,
        sum(power(cast(subjects.sentences as double precision), 2)) as squares,
        sum(cast(subjects.sentences as double precision) * units.sentences) as products
    from {{ ref('int_unit_subjects') }} as subjects
    inner join {{ ref('int_units') }} as units on subjects.unit_id = units.unit_id
    inner join {{ ref('int_scopes') }} as scopes on units.source = scopes.source
    group by units.period_number, scopes.scope, subjects.subject_key
),

scopes as (
    select distinct scope from {{ ref('int_scopes') }}
),

sides as (
    select
        windows.period_number,
        scopes.scope,
        subjects.subject_key,
        coalesce(sum(windows.is_current * counts.conversations), 0) as conversations,
        coalesce(sum(windows.is_current * counts.sentences), 0) as sentences,
        coalesce(sum(windows.is_current * totals.total), 0) as total,
        coalesce(sum((1 - windows.is_current) * counts.sentences), 0) as baseline_sentences,
        coalesce(sum((1 - windows.is_current) * totals.total), 0) as baseline_total,
        {{ topicshift.ratio('coalesce(sum(counts.sentences), 0)', 'sum(totals.total)') }} as pooled,
        sum(counts.squares) as squares,
        sum(counts.products) as products,
        sum(totals.total_squares) as total_squares
    from {{ ref('int_windows') }} as windows
    cross join scopes
    cross join {{ ref('int_subjects') }} as subjects
    left join totals on windows.member_number = totals.period_number and scopes.scope = totals.scope
    left join counts
        on
            windows.member_number = counts.period_number
            and scopes.scope = counts.scope
            and subjects.subject_key = counts.subject_key
    group by windows.period_number, scopes.scope, subjects.subject_key
)

select
    period_number,
    scope,
    subject_key,
    conversations,
    sentences,
    total,
    baseline_sentences,
    baseline_total,
    pooled as pooled_share,
    {{ topicshift.ratio('sentences', 'total') }} as share,
    {{ topicshift.ratio('baseline_sentences', 'baseline_total') }} as baseline_share,
    (squares - 2 * pooled * products + pooled * pooled * total_squares)
    / nullif(pooled * (1 - pooled) * (total + baseline_total), 0) as design_effect
from sides
