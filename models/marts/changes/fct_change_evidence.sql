-- A rise pulls from the period and a fall from its baseline, so both have a positive pull.
with strongest_documents as (
    select
        pulls.candidate_id,
        pulls.subject_key,
        pulls.document_id,
        pulls.unit_id,
        row_number() over (
            partition by pulls.candidate_id
            order by round(pulls.pull, 9) desc, pulls.document_id asc
        ) as place,
        row_number() over (
            partition by pulls.candidate_id, pulls.unit_id
            order by pulls.sentences desc, pulls.document_id asc
        ) as place_in_conversation
    from {{ ref('int_pulls') }} as pulls
    inner join {{ ref('int_flags') }} as flags on pulls.candidate_id = flags.candidate_id
    where flags.flag is not null and pulls.pull > 0
),

shortlist as (
    select
        *,
        row_number() over (partition by candidate_id order by place) as conversation_place
    from strongest_documents
    where place_in_conversation = 1
),

quotes as (
    select
        shortlist.candidate_id,
        shortlist.unit_id,
        mentions.sentence_id,
        mentions.author,
        -- A fragment or a run-on makes poor evidence, however close it is to the topic.
        mentions.similarity
        - case
            when {{ topicshift.length_of('sentences.text') }} between 110 and 300 then 0
            when {{ topicshift.length_of('sentences.text') }} between 60 and 110 then 0.15e0
            else 0.3e0
        end as merit
    from shortlist
    inner join {{ ref('int_mentions') }} as mentions
        on
            shortlist.document_id = mentions.document_id
            and shortlist.subject_key = mentions.subject_key
    inner join {{ ref('fct_sentences') }} as sentences
        on mentions.sentence_id = sentences.sentence_id
    where shortlist.conversation_place <= 30
),

by_conversation as (
    select
        *,
        row_number() over (
            partition by candidate_id, unit_id order by merit desc, sentence_id asc
        ) as place
    from quotes
),

by_author as (
    select
        *,
        row_number() over (
            partition by candidate_id, author, case when author is null then unit_id end
            order by merit desc, sentence_id asc
        ) as turn
    from by_conversation
    where place = 1
),

chosen as (
    select
        candidate_id,
        sentence_id,
        row_number() over (
            partition by candidate_id order by turn asc, merit desc, sentence_id asc
        ) as evidence_rank
    from by_author
)

select
    cast(subjects.level as nvarchar(40)) as level,
    subjects.subject_id,
    cast(flags.scope as nvarchar(40)) as scope,
    periods.period,
    cast(chosen.evidence_rank as int) as evidence_rank,
    sentences.sentence_id,
    sentences.text,
    sentences.author,
    sentences.cohort,
    documents.title,
    sentences.occurred_at
from chosen
inner join {{ ref('int_flags') }} as flags on chosen.candidate_id = flags.candidate_id
inner join {{ ref('int_subjects') }} as subjects on flags.subject_key = subjects.subject_key
inner join {{ ref('dim_periods') }} as periods on flags.period_number = periods.period_number
inner join {{ ref('fct_sentences') }} as sentences on chosen.sentence_id = sentences.sentence_id
inner join {{ ref('fct_documents') }} as documents on sentences.document_id = documents.document_id
where chosen.evidence_rank <= 5
