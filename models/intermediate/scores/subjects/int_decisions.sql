with topics as (
    select * from {{ source('topic_job', 'topics') }}
),

written as (
    select distinct
        try_cast(trim(topic_id) as int) as written_id,
        coalesce(lower(trim(action)), '') as decision,
        nullif(trim(value), '') as new_value
    from {{ ref('topic_decisions') }}
    where coalesce(trim(topic_id), '') <> '' or coalesce(trim(action), '') <> ''
),

resolved as (
    select
        written.written_id,
        written.decision,
        written.new_value,
        heirs.end_id as topic_id,
        heirs.steps as refits,
        topics.kind,
        topics.status,
        target_heirs.end_id as target_id,
        targets.kind as target_kind,
        targets.status as target_status,
        count(*) over (partition by written.written_id, written.decision) as versions
    from written
    left join {{ ref('int_successors') }} as heirs on written.written_id = heirs.topic_id
    left join topics on heirs.end_id = topics.topic_id
    left join {{ ref('int_successors') }} as target_heirs
        on written.decision = 'merge' and try_cast(written.new_value as int) = target_heirs.topic_id
    left join topics as targets on target_heirs.end_id = targets.topic_id
    -- Before the first fit there is nothing to hold a decision against.
    where exists (select fitted.topic_id from topics as fitted)
),

checked as (
    select
        written_id,
        decision,
        new_value,
        topic_id,
        target_id,
        refits,
        case
            when decision not in ('rename', 'merge', 'hide', 'regroup') then 'unknown action'
            when decision <> 'hide' and new_value is null then 'no value'
            when topic_id is null or (decision = 'merge' and target_id is null) then 'unknown topic'
            when decision <> 'hide' and versions > 1 then 'conflict'
            when decision = 'merge' and written_id = try_cast(new_value as int) then 'self merge'
            when decision in ('merge', 'regroup') and 'watch' in (kind, target_kind) then 'watch'
            when 'retired' in (status, target_status) then 'lapsed'
        end as problem
    from resolved
)

select
    written_id,
    decision,
    new_value,
    topic_id,
    target_id,
    problem,
    -- A topic's own decision outranks one that it inherited.
    row_number() over (
        partition by topic_id, decision, problem order by refits, written_id, new_value
    ) as precedence
from checked
-- A refit may already have made the merge.
where problem is not null or target_id is null or target_id <> topic_id
