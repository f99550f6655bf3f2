with topics as (
    select * from {{ ref('int_topics') }}
)

select
    topic_id,
    {{ topicshift.subject_key('topic', 'topic_id') }} as subject_key
from topics
where kind <> 'watch'

union all

select
    topic_id,
    {{ topicshift.subject_key('theme', 'theme_id') }} as subject_key
from topics
where kind = 'topic' and is_hidden = 0 and theme_id is not null

union all

select
    -1 as topic_id,
    {{ topicshift.subject_key('topic', '-1') }} as subject_key
