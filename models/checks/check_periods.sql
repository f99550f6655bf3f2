with counts as (
    select
        source,
        period_number,
        count(*) as documents,
        sum(case when reason = 'kept' then 0 else 1 end) as emptied,
        sum(case when reason = 'kept' then 1 - is_modelled else 0 end) as unmodelled,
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
    unmodelled,
    sentences,
    {{ topicshift.ratio('emptied', 'documents') }} as emptied_share,
    -- Nothing is modelled before the first topic job.
    case
        when exists (select 1 from {{ ref('int_modelled_documents') }})
            then {{ topicshift.ratio('unmodelled', 'documents - emptied') }}
    end as unmodelled_share
from counts
-- The thin ends of an archive are odd by chance, and must not hold up every later run.
where
    documents >= case when source = 'transcript' then 5 else 20 end
    and (documents >= 100 or documents * 20 >= most_documents)
