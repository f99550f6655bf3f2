with cells as (
    select
        changes.*,
        periods.period_number,
        max(periods.period_number) over () - periods.period_number as age
    from {{ ref('fct_changes') }} as changes
    inner join {{ ref('dim_periods') }} as periods on changes.period = periods.period
    inner join {{ ref('int_subjects') }} as subjects
        on changes.level = subjects.level and changes.subject_id = subjects.subject_id
    where subjects.is_hidden = 0 and subjects.is_pleasantry = 0
),

-- A flag's claim to a row grows with its strength, and halves after a year or if it is seasonal.
claims as (
    select
        level,
        scope,
        subject_id,
        sum(sentences) as sentences,
        round(max(
            case
                when flag is null then 0
                else
                    abs(z) / (1 + is_seasonal) / (1 + age / {{ topicshift.periods_per_year() }}e0)
            end
        ), 9) as claim
    from cells
    group by level, scope, subject_id
),

ranked as (
    select
        level,
        scope,
        subject_id,
        row_number() over (
            partition by level, scope order by claim desc, sentences desc, subject_id asc
        ) as row_rank
    from claims
)

select
    cells.level,
    cells.scope,
    cells.subject_id,
    cells.label,
    cells.theme,
    cast(ranked.row_rank as int) as row_rank,
    cells.period,
    cells.period_start,
    cells.period_number,
    case when cells.flag is not null then cells.log_odds end as flagged_log_odds,
    cells.flag,
    cells.sentences,
    cells.conversations,
    cells.authors,
    cells.share,
    cells.baseline_share,
    cells.log_odds,
    cells.z,
    cells.is_provisional,
    cells.is_seasonal,
    cells.is_new
from cells
inner join ranked
    on
        cells.level = ranked.level
        and cells.scope = ranked.scope
        and cells.subject_id = ranked.subject_id
where ranked.row_rank <= {{ var('heatmap_topics') }} or cells.level = 'watch'
