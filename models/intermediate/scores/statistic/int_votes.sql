select
    units.slot,
    units.group_id,
    units.is_current,
    subjects.subject_key,
    {{ topicshift.ratio('subjects.sentences', 'units.sentences') }} as vote
from {{ ref('int_compared_units') }} as units
inner join {{ ref('int_unit_subjects') }} as subjects on units.unit_id = subjects.unit_id
