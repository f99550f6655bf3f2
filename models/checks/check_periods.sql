with counts as (
    select
        source,
        period_number,
        count(*) as documents,
        sum(case when reason = 'kept' then 0 else 1 end) as emptied,
        sum(sentences) as sentences,
        max(count(*)) over (partition by source) as most_documents
    from {{ ref('check_documents') }}
    where is_implausible = 0 and reason in ('kept', 'no text', 'only quoted text')
    group by source, period_number
)

select
    source,
    period_number,
    {{ topicshift.period_label('period_number') }} as period,
    documents,
    emptied,
    sentences,
    {{ topicshift.ratio('emptied', 'documents') }} as emptied_share
from counts
-- The thin ends of an archive are odd by chance, and must not hold up every later run.
where
    documents >= case when source = 'transcript' then 5 else 20 end
    and (documents >= 100 or documents * 20 >= most_documents)
