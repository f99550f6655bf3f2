with sizes as (
    select
        topic_id,
        count(*) as sentences,
        sum(count(*)) over () as assigned
    from {{ ref('fct_sentence_topics') }}
    where topic_id >= 0
    group by topic_id
),

discovered as (
    select count(*) as topics
    from {{ source('topic_job', 'topics') }}
    where kind = 'topic' and status = 'active'
)

select
    sizes.topic_id,
    sizes.sentences,
    sizes.assigned,
    {{ topicshift.ratio('sizes.sentences', 'sizes.assigned') }} as topic_share
from sizes
cross join discovered
-- A small corpus may truly have one or two subjects.
where sizes.assigned >= case when discovered.topics >= 5 then 200 else 20000 end
