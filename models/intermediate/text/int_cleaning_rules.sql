with rules as (
    {% for seed in [
        'envelope_rules', 'email_rules', 'transcript_rules', 'sentence_rules', 'custom_rules'
    ] %}
        select
            rule_name,
            pattern
        from {{ ref(seed) }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

-- In an exclusion only `*` is special, so that an address or subject can be pasted as it is.
exclusions as (
    select
        lower(trim(field)) as field,
        {{ topicshift.replace_each('trim(pattern)', [
            ("'['", "'[[]'"), ("'%'", "'[%]'"), ("'_'", "'[_]'"), ("'*'", "'%'")
        ]) }} as pattern
    from {{ ref('exclusions') }}
    where trim(pattern) <> ''
),

patterns as (
    select
        rule_name,
        pattern
    from rules
    where pattern <> ''

    union all

    select
        'excluded' as rule_name,
        case field
            when 'sender' then concat('from: ', pattern)
            when 'domain' then concat('from: %[@.]', replace(pattern, '@', ''))
            when 'mailbox' then concat('mailbox: ', pattern)
            when 'subject' then concat('subject: %', pattern, '%')
        end as pattern
    from exclusions
    where field in ('sender', 'domain', 'mailbox', 'subject')
)

select distinct
    {{ topicshift.as_text('lower(trim(rule_name))', 40) }} as rule_name,
    {{ topicshift.as_text('lower(pattern)', 400) }} as pattern
from patterns
