with documents as (
    select * from {{ ref('stg_emails') }}
    union all
    select * from {{ ref('stg_transcripts') }}
),

digested as (
    select
        *,
        {{ topicshift.time_as_text('written_at') }} as written,
        {{ topicshift.hash_of(["coalesce(body, '')"]) }} as body_digest
    from documents
),

keyed as (
    select
        *,
        coalesce(nullif(source_key, ''), {{ topicshift.as_text(
            topicshift.hash_of(['written', 'author', 'title', 'body_digest']), 400
        ) }}) as given_or_made_key
    from digested
)

select
    {{ topicshift.hash_of(['source', 'given_or_made_key', 'cohort']) }} as document_id,
    {{ topicshift.hash_of([
        'source', 'source_key', 'cohort', 'author', 'author_name', 'title', 'thread_id',
        'written', 'is_utc', 'headers', 'body_digest'
    ]) }} as version,
    source,
    given_or_made_key as source_key,
    cohort,
    author,
    author_name,
    title,
    thread_id,
    written_at,
    is_utc,
    headers,
    body_digest,
    body
from keyed
