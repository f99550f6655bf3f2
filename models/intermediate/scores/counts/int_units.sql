select
    unit_id,
    period_number,
    source,
    min(cohort) as cohort,
    sum(sentences) as sentences
from {{ ref('int_dated_documents') }}
group by unit_id, period_number, source
