select
    document_id,
    subject_key,
    count(*) as sentences
from {{ ref('int_mentions') }}
group by document_id, subject_key
