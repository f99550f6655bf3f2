with messages as (
    select
        source_key,
        mailbox,
        thread_id,
        sender,
        sender_name,
        subject,
        sent_at,
        is_utc,
        headers,
        body
    from {{ source('raw', 'emails') }}

    {% if var('email_table') %}
        {% set own = topicshift.own_table('email_table', 'sent_at', [
            'message_id', 'mailbox', 'thread_id', 'sender', 'sender_name', 'subject', 'headers'
        ]) %}
        union all
        select
            {{ own.message_id }} as source_key,
            {{ own.mailbox }} as mailbox,
            {{ own.thread_id }} as thread_id,
            {{ own.sender }} as sender,
            {{ own.sender_name }} as sender_name,
            {{ own.subject }} as subject,
            {{ own.sent_at }} as sent_at,
            {{ own.is_utc }} as is_utc,
            {{ own.headers }} as headers,
            {{ own.body }} as body
        from {{ own.relation }}
    {% endif %}
)

select
    {{ topicshift.as_text("'email'", 40) }} as source,
    source_key,
    nullif(trim(mailbox), '') as cohort,
    nullif(lower(trim(
        replace({{ topicshift.text_after("'<'", 'sender') }}, '>', '')
    )), '') as author,
    nullif(trim(replace(
        coalesce(sender_name, {{ topicshift.text_before_pattern('<', 'sender') }}), '"', ''
    )), '') as author_name,
    subject as title,
    nullif(thread_id, '') as thread_id,
    sent_at as written_at,
    is_utc,
    headers,
    body
from messages
