select
    documents.period_number,
    scopes.scope,
    mentions.subject_key,
    count(distinct mentions.author) as authors
from {{ ref('int_mentions') }} as mentions
inner join {{ ref('int_dated_documents') }} as documents
    on mentions.document_id = documents.document_id
inner join {{ ref('int_scopes') }} as scopes on documents.source = scopes.source
where mentions.author is not null
group by documents.period_number, scopes.scope, mentions.subject_key
