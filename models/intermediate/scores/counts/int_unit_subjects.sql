select
    documents.unit_id,
    subjects.subject_key,
    sum(subjects.sentences) as sentences
from {{ ref('int_document_subjects') }} as subjects
inner join {{ ref('int_dated_documents') }} as documents
    on subjects.document_id = documents.document_id
group by documents.unit_id, subjects.subject_key
