with documents as (
    select * from {{ ref('int_documents') }}
),

bodies as (
    select * from {{ topicshift.bodies_of('documents') }}
),

lines as (
    select * from {{ topicshift.lines_of('bodies') }}
)

select
    document_id,
    line_number,
    text
from lines
