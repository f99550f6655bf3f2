select
    matches.sentence_id,
    matches.topic_id,
    matches.similarity,
    sentences.period,
    sentences.source
from {{ source('topic_job', 'watch_matches') }} as matches
inner join {{ ref('fct_sentence_topics') }} as sentences
    on matches.sentence_id = sentences.sentence_id
