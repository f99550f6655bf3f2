{% set automatic = ['automatic reply', 'bounce', 'calendar notice', 'bulk mail'] %}
{% set envelope_rules = ['excluded', 'privileged', 'always keep', 'discussion list'] + automatic %}

with envelopes as (
    select * from {{ ref('int_envelopes') }}
),

envelope_lines as (
    select * from {{ topicshift.split_rows(
        'envelopes', ['document_id'], 'envelope', topicshift.newline()
    ) }}
),

fitted_lines as (
    select
        document_id,
        {{ topicshift.first_rule('piece', envelope_rules) }} as rule_name
    from envelope_lines
),

marks as (
    select
        {% for rule in envelope_rules %}
            max(case when rule_name = '{{ rule }}' then 1 else 0 end)
                as is_{{ rule | replace(' ', '_') }},
        {% endfor %}
        document_id
    from fitted_lines
    group by document_id
),

judged as (
    select
        envelopes.*,
        marks.is_always_keep + marks.is_discussion_list as is_trusted,
        case
            when envelopes.is_erased = 1 then 'erased'
            when marks.is_excluded = 1 then 'excluded'
            {% if not var('keep_privileged') %}
                when marks.is_privileged = 1 then 'privileged'
            {% endif %}
            when envelopes.occurred_at is null then 'no date'
            {% for setting, beyond in [('start_date', '<'), ('end_date', '>')] if var(setting) %}
                when cast(envelopes.occurred_at as date) {{ beyond }} '{{ var(setting) }}'
                    then 'outside the date window'
            {% endfor %}
            when envelopes.source <> 'email' or marks.is_always_keep = 1 then null
            when marks.is_automatic_reply = 1 then 'automatic reply'
            when marks.is_bounce = 1 then 'bounce'
            when marks.is_calendar_notice = 1 then 'calendar notice'
            when marks.is_bulk_mail = 1 and marks.is_discussion_list = 0 then 'bulk mail'
        end as reason
    from envelopes
    left join marks on envelopes.document_id = marks.document_id
),

-- Copies get new ids, delivery times and banners on their way, so either the text or the id tells.
compared as (
    select
        *,
        lag(occurred_at) over (
            partition by
                reason, source, author, body_digest,
                case when source = 'email' then title end
            order by occurred_at, document_id
        ) as same_text_at,
        lag(occurred_at) over (
            partition by reason, source, author, source_key, title
            order by occurred_at, document_id
        ) as same_id_at,
        lag(body_digest) over (
            partition by reason, source, author, source_key, title
            order by occurred_at, document_id
        ) as same_id_digest
    from judged
),

decided as (
    select
        *,
        case
            when reason is not null then reason
            when source = 'transcript' and same_text_at is not null then 'copy'
            when {{ dbt.dateadd('day', -1, 'occurred_at') }} <= same_text_at then 'copy'
            when
                {{ dbt.dateadd('day', -1, 'occurred_at') }} <= same_id_at
                and same_id_digest <> body_digest and source_key like '%@%'
                then 'copy'
        end as final_reason
    from compared
),

rulebook as (
    select
        (
            select sum({{ topicshift.hash_of(['rule_name', 'pattern']) }} % 1000000007)
            from {{ ref('int_cleaning_rules') }}
        ) as rules_digest,
        (
            select sum({{ topicshift.hash_of(['identifier']) }} % 1000000007)
            from {{ source('ledger', 'erasures') }}
            where kind = 'person'
        ) as people_digest
)

select
    decided.document_id,
    {{ topicshift.hash_of([
        'decided.source_version', 'decided.final_reason', 'rulebook.rules_digest',
        "case when decided.source = 'transcript' then rulebook.people_digest end",
        "'%s %s'" % (topicshift.cleaning_code_digest(), var('keep_privileged'))
    ]) }} as version,
    decided.source_version,
    decided.source,
    decided.source_key,
    coalesce(decided.cohort, '(none)') as cohort,
    decided.author,
    decided.author_name,
    decided.title,
    decided.thread_id,
    decided.occurred_at,
    decided.is_trusted,
    {{ topicshift.as_text('decided.final_reason', 40) }} as reason
from decided
cross join rulebook
