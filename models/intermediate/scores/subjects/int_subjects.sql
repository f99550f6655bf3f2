with topics as (
    select * from {{ ref('int_topics') }}
),

themes as (
    select distinct
        theme_id,
        theme
    from topics
    where kind = 'topic' and is_hidden = 0 and theme_id is not null
)

select
    case
        when kind = 'watch' then {{ topicshift.subject_key('watch', 'topic_id') }}
        else {{ topicshift.subject_key('topic', 'topic_id') }}
    end as subject_key,
    case when kind = 'watch' then 'watch' else 'topic' end as level,
    topic_id as subject_id,
    label,
    theme,
    is_hidden,
    case when kind = 'pleasantry' then 1 else 0 end as is_pleasantry
from topics

union all

select
    {{ topicshift.subject_key('theme', 'theme_id') }} as subject_key,
    'theme' as level,
    theme_id as subject_id,
    theme as label,
    theme,
    0 as is_hidden,
    0 as is_pleasantry
from themes
