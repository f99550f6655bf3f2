with documents as (
    select * from {{ ref('int_documents') }}
),

bodies as (
    select * from {{ topicshift.bodies_of('documents', is_filtered_later=true) }}
),

lines as (
    select * from {{ topicshift.lines_of('bodies', is_filtered_later=true) }}
)

select
    document_id,
    line_number,
    text
from lines
