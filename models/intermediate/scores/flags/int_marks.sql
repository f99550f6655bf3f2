{% set can_be_seasonal = var('baseline') == 'previous' and var('period') != 'year' %}

with history as (
    select
        *,
        lag(share, {{ topicshift.periods_per_year() }}) over (
            partition by subject_key, scope order by period_number
        ) as last_year_share,
        lag(baseline_share, {{ topicshift.periods_per_year() }}) over (
            partition by subject_key, scope order by period_number
        ) as last_year_baseline_share,
        sum(sentences) over (
            partition by subject_key, scope
            order by period_number rows between unbounded preceding and 1 preceding
        ) as earlier_sentences,
        sum(total) over (
            partition by subject_key, scope
            order by period_number rows between unbounded preceding and 1 preceding
        ) as earlier_total
    from {{ ref('int_shares') }}
),

flagged as (
    select
        flags.candidate_id,
        flags.direction,
        history.share,
        history.baseline_share,
        abs(history.share - history.baseline_share) / 2 as half_change,
        flags.direction * (history.last_year_share - history.baseline_share) as last_year_level,
        flags.direction
        * (history.last_year_share - history.last_year_baseline_share) as last_year_change,
        {{ topicshift.ratio('earlier_sentences', 'earlier_total') }} as earlier_share
    from {{ ref('int_flags') }} as flags
    inner join history
        on
            flags.period_number = history.period_number
            and flags.scope = history.scope
            and flags.subject_key = history.subject_key
    where flags.flag is not null
)

select
    candidate_id,
    -- A year ago it moved at least half as far, and to much the same level, which a trend does not.
    -- The corpus's first period has no baseline, and there only a peak can be told.
    case
        when
            last_year_level >= half_change
            and (last_year_change >= half_change or (last_year_change is null and direction = 1))
            then {{ can_be_seasonal | int }}
        else 0
    end as is_seasonal,
    -- A few stray sentences land in every topic, so "never before" allows for them.
    case
        when direction = 1 and 10 * earlier_share <= share and 10 * baseline_share <= share then 1
        else 0
    end as is_new
from flagged
