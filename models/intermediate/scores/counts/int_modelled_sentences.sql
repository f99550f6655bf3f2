select
    sentences.sentence_id,
    sentences.document_id,
    sentences.author,
    assignments.similarity,
    assignments.wording,
    coalesce(merged.end_id, -1) as topic_id
from {{ ref('fct_sentences') }} as sentences
inner join {{ ref('int_topic_job') }} as assignments
    on sentences.sentence_id = assignments.sentence_id
left join {{ ref('int_merges') }} as merged on assignments.topic_id = merged.topic_id
