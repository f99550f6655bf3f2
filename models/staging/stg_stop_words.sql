select word from {{ ref('stop_words') }}
where word is not null
