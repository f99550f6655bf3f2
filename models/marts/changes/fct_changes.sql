with cells as (
    select
        shares.*,
        subjects.level,
        subjects.subject_id,
        subjects.label,
        subjects.theme,
        subjects.is_pleasantry,
        windows.has_baseline,
        case
            when subjects.is_hidden = 1 then 'hidden'
            when windows.has_baseline = 0 then 'not enough earlier periods'
            when shares.total = 0 then 'no text in the period'
            when shares.baseline_total = 0 then 'no text in the baseline'
            when tested.scope is null then 'too few comparable conversations'
        end as no_score_reason
    from {{ ref('int_shares') }} as shares
    inner join {{ ref('int_subjects') }} as subjects on shares.subject_key = subjects.subject_key
    inner join {{ ref('int_windows') }} as windows
        on shares.period_number = windows.period_number and windows.is_current = 1
    left join {{ ref('int_tested_scopes') }} as tested
        on shares.period_number = tested.period_number and shares.scope = tested.scope
),

headlines as (
    select
        flags.candidate_id,
        row_number() over (
            partition by subjects.level, flags.scope, flags.period_number
            order by marks.is_seasonal asc, abs(flags.z) desc, subjects.subject_id asc
        ) as headline_rank
    from {{ ref('int_flags') }} as flags
    inner join {{ ref('int_marks') }} as marks on flags.candidate_id = marks.candidate_id
    inner join {{ ref('int_subjects') }} as subjects on flags.subject_key = subjects.subject_key
    where subjects.is_pleasantry = 0
)

select
    cast(cells.level as nvarchar(40)) as level,
    cells.subject_id,
    cast(cells.scope as nvarchar(40)) as scope,
    periods.period,
    periods.period_start,
    cast(cells.label as nvarchar(450)) as label,
    cells.theme,
    cast(cells.sentences as bigint) as sentences,
    cast(cells.conversations as bigint) as conversations,
    cast(coalesce(authors.authors, 0) as bigint) as authors,
    cells.share,
    case when cells.has_baseline = 1 then cells.baseline_share end as baseline_share,
    odds.log_odds,
    odds.log_odds - odds.margin as log_odds_low,
    odds.log_odds + odds.margin as log_odds_high,
    odds.z_monroe,
    case when cells.no_score_reason is null then coalesce(scores.z, 0) end as z,
    thresholds.threshold,
    cast(flags.flag as nvarchar(40)) as flag,
    cast(cells.no_score_reason as nvarchar(40)) as no_score_reason,
    cast(flags.withheld_reason as nvarchar(40)) as withheld_reason,
    periods.is_provisional,
    coalesce(marks.is_seasonal, 0) as is_seasonal,
    coalesce(marks.is_new, 0) as is_new,
    case when flags.withheld_reason = 'crowded out' then 1 else 0 end as is_crowded_out,
    cast(headlines.headline_rank as int) as headline_rank
from cells
inner join {{ ref('dim_periods') }} as periods on cells.period_number = periods.period_number
left join {{ ref('int_author_counts') }} as authors
    on {{ topicshift.same_cell('cells', 'authors') }}
left join {{ ref('int_log_odds') }} as odds
    on {{ topicshift.same_cell('cells', 'odds') }} and cells.no_score_reason is null
left join {{ ref('int_scores') }} as scores on {{ topicshift.same_cell('cells', 'scores') }}
left join {{ ref('int_thresholds') }} as thresholds
    on cells.period_number = thresholds.period_number and cells.no_score_reason is null
left join {{ ref('int_flags') }} as flags on {{ topicshift.same_cell('cells', 'flags') }}
left join {{ ref('int_marks') }} as marks on flags.candidate_id = marks.candidate_id
left join headlines on flags.candidate_id = headlines.candidate_id
