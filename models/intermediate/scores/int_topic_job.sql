-- depends_on: {{ ref('fct_sentences') }}, {{ ref('stg_stop_words') }}, {{ ref('stg_watch_list') }}
select
    sentence_id,
    topic_id,
    similarity,
    wording
from {{ source('topic_job', 'assignments') }}
