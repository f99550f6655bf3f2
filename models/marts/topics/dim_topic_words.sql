select
    words.topic_id,
    words.word_rank,
    words.word,
    words.weight
from {{ source('topic_job', 'topic_words') }} as words
inner join {{ ref('int_topics') }} as topics on words.topic_id = topics.topic_id
