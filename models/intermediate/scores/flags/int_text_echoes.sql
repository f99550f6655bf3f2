with units as (
    select
        candidate_id,
        unit_id,
        sum(sentences) as sentences,
        sum(pull) as pull
    from {{ ref('int_pulls') }}
    group by candidate_id, unit_id
),

wordings as (
    select
        pulls.candidate_id,
        pulls.unit_id,
        mentions.wording,
        count(*) as sentences
    from {{ ref('int_pulls') }} as pulls
    inner join {{ ref('int_mentions') }} as mentions
        on pulls.document_id = mentions.document_id and pulls.subject_key = mentions.subject_key
    where mentions.wording is not null
    group by pulls.candidate_id, pulls.unit_id, mentions.wording
),

repeated as (
    select
        candidate_id,
        wording,
        count(*) as copies
    from wordings
    group by candidate_id, wording
    having count(*) >= 3
),

borrowed as (
    select
        wordings.candidate_id,
        wordings.unit_id,
        wordings.wording,
        sum(wordings.sentences) over (
            partition by wordings.candidate_id, wordings.unit_id
        ) as sentences,
        row_number() over (
            partition by wordings.candidate_id, wordings.unit_id
            order by repeated.copies desc, wordings.wording asc
        ) as place
    from wordings
    inner join repeated
        on wordings.candidate_id = repeated.candidate_id and wordings.wording = repeated.wording
),

-- A conversation whose say on the subject is half borrowed is a copy of its most repeated sentence.
texts as (
    select
        units.candidate_id,
        {{ topicshift.echo('units.pull') }} as echo
    from units
    inner join borrowed
        on units.candidate_id = borrowed.candidate_id and units.unit_id = borrowed.unit_id
    where borrowed.place = 1 and units.sentences <= 2 * borrowed.sentences
    group by units.candidate_id, borrowed.wording
)

select
    candidate_id,
    round(sum(echo), 6) as echo
from texts
group by candidate_id
