with transcripts as (
    select
        source_key,
        company,
        title,
        held_at,
        is_utc,
        body
    from {{ source('raw', 'transcripts') }}

    {% if var('transcript_table') %}
        {% set own = topicshift.own_table(
            'transcript_table', 'held_at', ['transcript_id', 'company', 'title']
        ) %}
        union all
        select
            {{ own.transcript_id }} as source_key,
            {{ own.company }} as company,
            {{ own.title }} as title,
            {{ own.held_at }} as held_at,
            {{ own.is_utc }} as is_utc,
            {{ own.body }} as body
        from {{ own.relation }}
    {% endif %}
)

select
    {{ topicshift.as_text("'transcript'", 40) }} as source,
    source_key,
    nullif(trim(company), '') as cohort,
    {{ topicshift.as_text('null', 400) }} as author,
    {{ topicshift.as_text('null', 400) }} as author_name,
    title,
    {{ topicshift.as_text('null', 400) }} as thread_id,
    held_at as written_at,
    is_utc,
    {{ topicshift.as_text('null', 4000) }} as headers,
    body
from transcripts
