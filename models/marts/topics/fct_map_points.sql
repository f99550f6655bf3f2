select
    points.sentence_id,
    sentences.topic_id,
    points.x,
    points.y
from {{ source('topic_job', 'map_points') }} as points
inner join {{ ref('int_modelled_sentences') }} as sentences
    on points.sentence_id = sentences.sentence_id
