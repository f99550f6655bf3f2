with documents as (
    select
        document_id,
        year(occurred_at) * 12 + month(occurred_at) as month_number,
        {{ topicshift.hash_of([
            'document_id', 'version', topicshift.time_as_text('occurred_at')
        ]) }} % 1000000007 as digest
    from {{ ref('int_documents') }}
    where reason is null
)

select
    document_id,
    month_number,
    cast(sum(digest) over (partition by month_number) as bigint) as version
from documents
