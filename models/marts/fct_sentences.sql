with documents as (
    select * from {{ ref('fct_documents') }}
    where is_kept = 1 and {{ topicshift.is_missing_here() }}
),

sentences as (
    select * from {{ ref('int_sentences') }}
    where reason is null
),

repeated as (
    select * from {{ ref('int_repeated_sentences') }}
)

select
    {{ topicshift.hash_of([
        'sentences.document_id', 'sentences.sentence_number', 'sentences.text'
    ]) }} as sentence_id,
    documents.document_id,
    documents.version,
    documents.conversation_id,
    documents.source,
    documents.source_key,
    documents.cohort,
    coalesce(sentences.speaker, documents.author) as author,
    documents.occurred_at,
    sentences.sentence_number,
    sentences.text
from sentences
inner join documents on sentences.document_id = documents.document_id
left join repeated
    on
        sentences.document_id = repeated.document_id
        and sentences.sentence_number = repeated.sentence_number
where repeated.document_id is null
