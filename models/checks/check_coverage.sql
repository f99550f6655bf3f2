{% set before -%}
    over (partition by source order by period_start rows between 4 preceding and 1 preceding)
{%- endset %}

with history as (
    select
        source,
        period,
        kept_documents as documents,
        modelled_sentences as modelled,
        modelled_sentences - assigned_sentences as unassigned,
        min(kept_documents) {{ before }} as fewest_documents,
        max(kept_documents) {{ before }} as most_documents
    from {{ ref('fct_coverage') }}
    where is_in_calendar = 1
)

select
    history.source,
    history.period,
    history.documents,
    history.fewest_documents,
    history.most_documents,
    history.modelled,
    history.unassigned,
    case
        when history.fewest_documents >= 5 and periods.is_provisional = 0
            then 1 - {{ topicshift.ratio('history.documents', 'history.fewest_documents') }}
    end as missing_share,
    case
        when history.most_documents >= 5 and judged.period is not null
            then {{ topicshift.ratio('history.documents', 'history.most_documents') }}
    end as multiple,
    case
        when history.modelled >= 200 and judged.period is not null
            then {{ topicshift.ratio('history.unassigned', 'history.modelled') }}
    end as unassigned_share
from history
inner join {{ ref('dim_periods') }} as periods on history.period = periods.period
left join {{ ref('check_periods') }} as judged
    on history.source = judged.source and periods.period_number = judged.period_number
