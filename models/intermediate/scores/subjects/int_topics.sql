select
    topic_id,
    kind,
    words,
    theme,
    is_hidden,
    x,
    y,
    -- A chart would draw two topics of one name as one.
    case
        when count(*) over (partition by case when kind = 'watch' then 1 else 0 end, label) > 1
            then concat(label, ' (', topic_id, ')')
        else label
    end as label,
    case when theme is not null then min(topic_id) over (partition by theme) end as theme_id
from {{ ref('int_decided_topics') }}
where next_id is null
