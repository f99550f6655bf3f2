select
    parts.candidate_id,
    parts.subject_key,
    documents.document_id,
    documents.sole_author,
    units.unit_id,
    units.cohort,
    units.is_current,
    subjects.sentences,
    compared.growth,
    parts.pull_per_vote * (units.is_current - compared.current_part)
    * subjects.sentences / units.sentences as pull
from {{ ref('int_candidate_groups') }} as parts
inner join {{ ref('int_groups') }} as compared on parts.group_id = compared.group_id
inner join {{ ref('int_compared_units') }} as units on parts.group_id = units.group_id
inner join {{ ref('int_dated_documents') }} as documents on units.unit_id = documents.unit_id
inner join {{ ref('int_document_subjects') }} as subjects
    on documents.document_id = subjects.document_id and parts.subject_key = subjects.subject_key
