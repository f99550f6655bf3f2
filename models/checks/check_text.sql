{% set markup = [
    '%</[a-zA-Z]%>%', '%<[a-zA-Z]%="%>%', '%<br%>%', '%&nbsp;%', '%&amp;%', '%&lt;%', '%&quot;%',
    '%&#[0-9x]%;%', '%font-family:%', '%font-size:%', '%\\rtf1%',
    '%=[0-9A-F][0-9A-F]=[0-9A-F][0-9A-F]%', '%[a-z]=20[a-z]%', '%=3D%'
] %}
{% set addresses = ['%[a-zA-Z0-9]@[a-zA-Z0-9]%.[a-zA-Z][a-zA-Z]%', '%://%', '%www.[a-z]%'] %}
{% set stride = topicshift.whole_times('periods.sentences', 10000) %}

with sampled as (
    select
        periods.source,
        periods.period,
        sentences.document_id,
        case when {{ topicshift.matches('sentences.text', markup) }} then 1e0 else 0e0 end
            as has_markup,
        case when {{ topicshift.matches('sentences.text', addresses) }} then 1e0 else 0e0 end
            as has_address
    from {{ ref('fct_sentences') }} as sentences
    inner join {{ ref('check_periods') }} as periods
        on
            sentences.source = periods.source
            and {{ topicshift.period_number('sentences.occurred_at') }} = periods.period_number
    -- Up to about 10,000 sentences of each period.
    where sentences.sentence_id % (1 + {{ stride }}) = 0
),

-- Documents weigh the same, so that one pasted log file cannot stop a run.
by_document as (
    select
        source,
        period,
        avg(has_markup) as markup_share,
        avg(has_address) as address_share
    from sampled
    group by source, period, document_id
)

select
    source,
    period,
    avg(markup_share) as markup_share,
    avg(address_share) as address_share
from by_document
group by source, period
having count(*) >= 5
