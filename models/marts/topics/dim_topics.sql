with sizes as (
    select
        subject_key,
        sum(sentences) as sentences
    from {{ ref('int_document_subjects') }}
    group by subject_key
)

select
    topics.topic_id,
    cast(topics.label as nvarchar(450)) as label,
    topics.words,
    topics.theme_id,
    topics.theme,
    topics.kind,
    topics.is_hidden,
    cast(coalesce(sizes.sentences, 0) as bigint) as sentences,
    topics.x,
    topics.y
from {{ ref('int_topics') }} as topics
inner join {{ ref('int_subjects') }} as subjects
    on topics.topic_id = subjects.subject_id and subjects.level <> 'theme'
left join sizes on subjects.subject_key = sizes.subject_key
