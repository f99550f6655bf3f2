select
    sentences.sentence_id,
    sentences.topic_id,
    sentences.similarity,
    periods.period,
    documents.source
from {{ ref('int_modelled_sentences') }} as sentences
inner join {{ ref('int_modelled_documents') }} as documents
    on sentences.document_id = documents.document_id
left join {{ ref('int_dated_documents') }} as dated on documents.document_id = dated.document_id
left join {{ ref('dim_periods') }} as periods on dated.period_number = periods.period_number
