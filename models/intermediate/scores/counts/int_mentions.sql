select
    sentences.sentence_id,
    sentences.document_id,
    sentences.author,
    sentences.wording,
    sentences.similarity,
    subjects.subject_key
from {{ ref('int_modelled_sentences') }} as sentences
inner join {{ ref('int_subject_topics') }} as subjects on sentences.topic_id = subjects.topic_id

union all

select
    sentences.sentence_id,
    sentences.document_id,
    sentences.author,
    sentences.wording,
    matches.similarity,
    {{ topicshift.subject_key('watch', 'matches.topic_id') }} as subject_key
from {{ ref('int_modelled_sentences') }} as sentences
inner join {{ source('topic_job', 'watch_matches') }} as matches
    on sentences.sentence_id = matches.sentence_id
