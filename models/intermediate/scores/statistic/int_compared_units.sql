with members as (
    select
        windows.period_number,
        windows.is_current,
        units.unit_id,
        units.source,
        units.cohort,
        units.sentences,
        case
            when count(*) over (partition by windows.period_number, units.source, units.cohort) = 1
                then 1e0
            else 0e0
        end as is_one_off
    from {{ ref('int_windows') }} as windows
    inner join {{ ref('int_units') }} as units on windows.member_number = units.period_number
    where windows.has_baseline = 1
),

-- Cohorts that appear once are joiners and leavers, and have nothing to be compared with. But where
-- they are the rule both now and before, cohorts just do not recur, and those form one group.
pooling as (
    select
        period_number,
        source
    from members
    group by period_number, source
    having
        avg(case when is_current = 1 then is_one_off end) > 0.5
        and avg(case when is_current = 0 then is_one_off end) > 0.5
),

grouped as (
    select
        members.*,
        cast(dense_rank() over (
            order by
                members.period_number,
                members.source,
                case when pooling.source is null or members.is_one_off = 0 then members.cohort end
        ) as int) as group_id
    from members
    left join pooling
        on members.period_number = pooling.period_number and members.source = pooling.source
),

sized as (
    select
        *,
        sum(is_current) over (partition by group_id) as current_units,
        count(*) over (partition by group_id) as units
    from grouped
)

select
    cast(row_number() over (order by group_id, unit_id) as int) as slot,
    group_id,
    period_number,
    source,
    cohort,
    unit_id,
    is_current,
    sentences
from sized
where current_units between 1 and units - 1
