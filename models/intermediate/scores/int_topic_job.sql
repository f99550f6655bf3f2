-- depends_on: {{ ref('fct_sentences') }}, {{ ref('stop_words') }}, {{ ref('watch_list') }}
select
    sentence_id,
    topic_id,
    similarity,
    wording
from {{ source('topic_job', 'assignments') }}
