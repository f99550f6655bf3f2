select
    topic_id,
    case when status = 'retired' then successor_id end as next_id
from {{ source('topic_job', 'topics') }}
