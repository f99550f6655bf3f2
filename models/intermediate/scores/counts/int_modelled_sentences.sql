select
    sentences.sentence_id,
    sentences.document_id,
    sentences.author,
    assignments.similarity,
    assignments.wording,
    coalesce(merges.end_id, -1) as topic_id
from {{ ref('fct_sentences') }} as sentences
inner join {{ ref('int_topic_job') }} as assignments
    on sentences.sentence_id = assignments.sentence_id
left join {{ ref('int_merges') }} as merges on assignments.topic_id = merges.topic_id
