{% set in_order = 'over (partition by sentences.document_id order by sentences.sentence_number)' %}

with documents as (
    select
        document_id,
        source,
        author,
        year(occurred_at) * 12 + month(occurred_at) as month_number,
        row_number() over (order by occurred_at, document_id) as arrival
    from {{ ref('int_documents') }}
    where reason is null
),

-- Anything shorter is said by everyone.
sentences as (
    select
        sentences.document_id,
        sentences.sentence_number,
        sentences.first_line,
        sentences.wording,
        documents.source,
        documents.month_number,
        documents.arrival,
        coalesce(sentences.speaker, documents.author) as author,
        case
            when documents.source = 'email' and sentences.paragraph_sentences = 1 then 1 else 0
        end as stands_alone,
        lead(sentences.wording) {{ in_order }} as next_wording,
        {% for edge in ['opening', 'ending'] %}
            case
                when documents.source = 'email' and lead(sentences.{{ edge }}, 2) {{ in_order }} is not null
                    then concat(
                        sentences.{{ edge }},
                        lead(sentences.{{ edge }}) {{ in_order }},
                        lead(sentences.{{ edge }}, 2) {{ in_order }}
                    )
            end as three_{{ edge }}s,
        {% endfor %}
        count(*) over (partition by sentences.document_id) as document_sentences
    from {{ ref('int_sentences') }} as sentences
    inner join documents on sentences.document_id = documents.document_id
    where sentences.reason is null and sentences.letters >= 25
),

-- Two people may well say one sentence alike. These are the signs that it was copied, each with
-- the number of sentences that it covers.
{% set signs = [
    ('wording, author', 'author is not null', 1),
    ('wording', 'stands_alone = 1 and (document_sentences > 1 or author is not null)', 1),
    ('wording, next_wording', 'next_wording is not null', 2),
    ('three_openings', 'three_openings is not null', 3),
    ('three_endings', 'three_endings is not null', 3),
] %}
compared as (
    select
        document_id,
        sentence_number,
        first_line,
        source,
        case
            {% for keys, applies, covers in signs | reverse %}
                when
                    {{ applies }}
                    and arrival > min(arrival) over (partition by month_number, {{ keys }})
                    then {{ covers }}
            {% endfor %}
            else 0
        end as covers
    from sentences
),

spread as (
    select
        *,
        case
            when
                covers > 0
                or lag(covers) over (partition by document_id order by sentence_number) > 1
                or lag(covers, 2) over (partition by document_id order by sentence_number) > 2
                then 1
            else 0
        end as is_repeated
    from compared
),

{% set everywhere = 'over (partition by document_id)' %}
tallied as (
    select
        *,
        sum(is_repeated) {{ everywhere }} as repeats,
        sum(1 - is_repeated) {{ everywhere }} as originals,
        min(case when is_repeated = 1 then first_line end) {{ everywhere }} as first_repeat_at,
        max(case when is_repeated = 0 then first_line end) {{ everywhere }} as last_original_at
    from spread
)

select
    document_id,
    sentence_number,
    -- A long disclaimer outweighs a short message too, but it only follows the writer's own words.
    case
        when source <> 'email' or repeats < 3 or repeats <= originals then 0
        when first_repeat_at > last_original_at then 0
        else 1
    end as is_form_letter
from tallied
where is_repeated = 1
