{% set in_order %}
    over (
        partition by sentences.document_id, sentences.first_line order by sentences.sentence_number
    )
{% endset %}

with months as (
    select * from {{ ref('int_document_months') }}
    {% if topicshift.is_incremental_run() %}
        where version not in (select built.version from {{ this }} as built)
    {% endif %}
),

documents as (
    select
        documents.document_id,
        documents.source,
        documents.author,
        months.month_number,
        months.version,
        row_number() over (order by documents.occurred_at, documents.document_id) as arrival,
        case when documents.title <> '' then row_number() over (
            partition by
                months.month_number,
                {{ topicshift.replace_characters('documents.title', '0123456789') }}
            order by documents.occurred_at, documents.document_id
        ) end as use_of_subject
    from {{ ref('int_documents') }} as documents
    inner join months on documents.document_id = months.document_id
),

sentences as (
    select
        sentences.document_id,
        sentences.sentence_number,
        sentences.first_line,
        sentences.wording,
        sentences.letters,
        documents.source,
        documents.month_number,
        documents.version,
        documents.arrival,
        documents.use_of_subject,
        coalesce(sentences.speaker, documents.author) as author,
        case
            when documents.source <> 'email' or sentences.paragraph_sentences > 1 then 0
            when documents.author is null and count(*) over (partition by sentences.document_id) = 1
                then 0
            else 1
        end as stands_alone,
        lead(sentences.wording) {{ in_order }} as next_wording,
        lead(sentences.letters) {{ in_order }} as next_letters,
        {% for edge in ['opening', 'ending'] %}
            case
                when documents.source = 'email' then concat(
                    sentences.{{ edge }},
                    lead(sentences.{{ edge }}) {{ in_order }},
                    lead(sentences.{{ edge }}, 2) {{ in_order }}
                )
            end as three_{{ edge }}s,
        {% endfor %}
        lead(sentences.letters, 2) {{ in_order }} as third_letters
    from {{ ref('int_sentences') }} as sentences
    inner join documents on sentences.document_id = documents.document_id
    where sentences.reason is null
),

-- Anyone may say what is short, and two people may well say one sentence alike. These are the
-- signs of copying: what must be the same, when that counts, and how many sentences it covers.
{% set three_long = "source = 'email' and letters + next_letters + third_letters >= 120" %}
{% set signs = [
    ('three_openings', three_long, 3),
    ('three_endings', three_long, 3),
    ('wording, next_wording', 'letters + next_letters >= 70', 2),
    ('wording, author', 'letters >= 30 and author is not null', 1),
    ('wording, stands_alone', 'letters >= 30 and stands_alone = 1', 1),
] %}
compared as (
    select
        document_id,
        version,
        sentence_number,
        first_line,
        source,
        use_of_subject,
        case
            {% for keys, applies, covers in signs %}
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
        min(case when is_repeated = 1 then sentence_number end) {{ everywhere }} as first_repeat_at,
        max(case when is_repeated = 0 then sentence_number end)
            {{ everywhere }} as last_original_at,
        max(case when is_repeated = 0 then sentence_number end)
            over (partition by document_id, first_line) as last_original_in_paragraph
    from spread
)

select
    document_id,
    version,
    sentence_number,
    -- A banner or a disclaimer can outweigh a short message too, but it stands apart from it.
    case
        when source <> 'email' or repeats < 3 or repeats <= originals then 0
        when last_original_in_paragraph > sentence_number then 1
        when last_original_at is null or last_original_at < first_repeat_at then 0
        when use_of_subject > 1 or repeats >= 5 * originals then 1
        else 0
    end as is_form_letter
from tallied
where is_repeated = 1
