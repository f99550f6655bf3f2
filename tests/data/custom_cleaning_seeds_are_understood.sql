select field as not_understood
from {{ ref('exclusions') }}
where coalesce(lower(trim(field)), '') not in ('sender', 'domain', 'mailbox', 'subject')

union all

select rule_name as not_understood
from {{ ref('custom_rules') }}
where coalesce(lower(trim(rule_name)), '') not in (
    {% for seed in ['envelope_rules', 'email_rules', 'transcript_rules', 'sentence_rules'] %}
        select shipped.rule_name from {{ ref(seed) }} as shipped
        {% if not loop.last %}union{% endif %}
    {% endfor %}
)
and coalesce(lower(trim(rule_name)), '') not in ('always keep', 'drop line', 'drop sentence')
