with counts as (
    select
        documents.source,
        count(documents.is_implausible) as documents,
        sum(documents.is_implausible) as implausible,
        sum(case
            when
                documents.is_modelled = 1 and documents.is_implausible = 0
                and periods.period_number is null then 1
            else 0
        end) as stray
    from {{ ref('check_documents') }} as documents
    left join {{ ref('dim_periods') }} as periods on documents.period_number = periods.period_number
    group by documents.source
)

select
    source,
    documents,
    implausible,
    stray,
    case when implausible >= 3 then {{ topicshift.ratio('implausible', 'documents') }} else 0 end
        as implausible_share,
    {{ topicshift.ratio('stray', 'documents') }} as stray_share
from counts
