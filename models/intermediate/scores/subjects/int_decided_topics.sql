with decisions as (
    select
        topic_id,
        max(case when decision = 'rename' then new_value end) as label,
        max(case when decision = 'regroup' then new_value end) as theme,
        max(case when decision = 'hide' then 1 end) as is_hidden,
        max(target_id) as next_id
    from {{ ref('int_decisions') }}
    where problem is null and precedence = 1
    group by topic_id
)

select
    topics.topic_id,
    topics.kind,
    topics.words,
    topics.x,
    topics.y,
    decisions.next_id,
    coalesce(decisions.label, topics.label) as label,
    coalesce(decisions.theme, topics.theme) as theme,
    coalesce(decisions.is_hidden, 0) as is_hidden
from {{ source('topic_job', 'topics') }} as topics
left join decisions on topics.topic_id = decisions.topic_id
where topics.status = 'active'
