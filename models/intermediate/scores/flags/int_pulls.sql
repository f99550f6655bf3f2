select
    candidates.candidate_id,
    candidates.subject_key,
    documents.document_id,
    documents.sole_author,
    units.unit_id,
    units.cohort,
    units.is_current,
    subjects.sentences,
    compared.growth,
    scores.weight * (units.is_current - compared.current_part)
    * subjects.sentences / units.sentences / candidates.excess as pull
from {{ ref('int_candidates') }} as candidates
inner join {{ ref('int_scopes') }} as scopes on candidates.scope = scopes.scope
inner join {{ ref('int_group_scores') }} as scores
    on
        candidates.period_number = scores.period_number
        and candidates.subject_key = scores.subject_key
        and scopes.source = scores.source
inner join {{ ref('int_groups') }} as compared on scores.group_id = compared.group_id
inner join {{ ref('int_compared_units') }} as units on scores.group_id = units.group_id
inner join {{ ref('int_dated_documents') }} as documents on units.unit_id = documents.unit_id
inner join {{ ref('int_document_subjects') }} as subjects
    on documents.document_id = subjects.document_id and candidates.subject_key = subjects.subject_key
