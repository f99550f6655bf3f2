{% set is_withheld = "reason in ('erased', 'excluded', 'privileged')" %}

with documents as (
    select * from {{ ref('int_documents') }}
),

zones as (
    select
        document_id,
        max(case when reason = 'privileged' then 1 else 0 end) as is_privileged,
        max(case when reason is null then 0 else 1 end) as has_quotes
    from {{ ref('int_email_lines') }}
    group by document_id
),

sentences as (
    select
        sentences.document_id,
        sum(case when repeated.document_id is null then 1 else 0 end) as kept,
        max(repeated.is_form_letter) as is_form_letter,
        sum(cast(repeated.sentence_number as bigint) * repeated.sentence_number * 7919 % 1000003)
            as repeats_digest
    from {{ ref('int_sentences') }} as sentences
    left join {{ ref('int_repeated_sentences') }} as repeated
        on
            sentences.document_id = repeated.document_id
            and sentences.sentence_number = repeated.sentence_number
    where sentences.reason is null
    group by sentences.document_id
),

judged as (
    select
        documents.document_id,
        documents.version,
        documents.source,
        documents.source_key,
        documents.cohort,
        documents.author,
        documents.title,
        documents.occurred_at,
        conversations.conversation_id,
        sentences.kept,
        sentences.repeats_digest,
        case
            when documents.reason is not null then documents.reason
            when zones.is_privileged = 1 then 'privileged'
            when bulk_mail.document_id is not null then 'bulk mail'
            when sentences.is_form_letter = 1 then 'form letter'
            when sentences.kept > 0 then 'kept'
            when sentences.kept = 0 then 'repeated text'
            when zones.has_quotes = 1 then 'only quoted text'
            else 'no text'
        end as reason
    from documents
    left join {{ ref('int_conversations') }} as conversations
        on documents.document_id = conversations.document_id
    left join zones on documents.document_id = zones.document_id
    left join {{ ref('int_bulk_mail') }} as bulk_mail
        on documents.document_id = bulk_mail.document_id
    left join sentences on documents.document_id = sentences.document_id
)

select
    document_id,
    {{ topicshift.hash_of([
        'version', 'conversation_id', 'reason', 'repeats_digest', topicshift.time_as_text('occurred_at')
    ]) }} as version,
    source,
    source_key,
    cohort,
    case when not ({{ is_withheld }}) then author end as author,
    case when not ({{ is_withheld }}) then title end as title,
    occurred_at,
    coalesce(conversation_id, document_id) as conversation_id,
    case when reason = 'kept' then 1 else 0 end as is_kept,
    {{ topicshift.as_text('reason', 40) }} as reason,
    cast(case when reason = 'kept' then kept else 0 end as int) as sentences
from judged
