with documents as (
    select * from {{ ref('int_documents') }}
),

{{ topicshift.lines_of('documents') }}

select
    document_id,
    line_number,
    text
from lines
