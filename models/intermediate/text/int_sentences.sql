{% set stop = topicshift.marker(1) %}
{% set doubt = topicshift.marker(2) %}
{% set carried = ['document_id', 'version', 'first_line', 'speaker'] %}
{% set endings = [] %}
{% for ending in ['. ', '? ', '! ', '." ', '?" ', '!" ', '.) '] %}
    {% do endings.append(("'%s'" % ending, "concat('%s', %s)" % (ending | trim, stop))) %}
{% endfor %}

with paragraphs as (
    select * from {{ ref('int_paragraphs') }} as paragraphs
    where {{ topicshift.is_missing_here('paragraphs.document_id') }}
),

-- The word before a full stop says whether the sentence goes on, may go on, or ends.
{% set last_word = topicshift.last_word('piece') %}
{% set judge_ending %}
    concat(piece, case
        when {{ topicshift.fits_rule(last_word, 'title') }} then ' '
        when {{ topicshift.fits_rule(last_word, 'abbreviation') }} then {{ doubt }}
        else {{ stop }}
    end)
{% endset %}
ended as (
    select
        {{ carried | join(', ') }},
        {{ topicshift.rewrite_pieces(topicshift.replace_each('text', endings), stop, judge_ending) }}
            as text
    from paragraphs
),

-- Where it may go on, the next word decides.
{% set judge_opening %}
    case
        when piece_number = 1 then piece
        when {{ topicshift.matches('piece', '[A-Z]%') }} and {{ topicshift.fits_rule(
            topicshift.text_before("' '", topicshift.replace_each('left(piece, 16)', [("','", "' '"), (39, "' '")])),
            'opening word'
        ) }} then concat({{ stop }}, piece)
        else concat(' ', piece)
    end
{% endset %}
opened as (
    select
        {{ carried | join(', ') }},
        {{ topicshift.rewrite_pieces('text', doubt, judge_opening) }} as text
    from ended
),

whole_sentences as (
    {{ topicshift.split_rows('opened', carried, 'text', stop) }}
),

-- Text without punctuation goes on in lengths that the encoder reads whole.
{% set cut_every_50_words %}
    concat(case when piece_number % 50 = 1 then {{ stop }} else ' ' end, piece)
{% endset %}
limited as (
    select
        {{ carried | join(', ') }},
        piece_number as place,
        {{ topicshift.rewrite_pieces(
            'whole', "' '", cut_every_50_words,
            only_if=topicshift.length_of('whole') ~ ' > 600'
        ) }} as text
    from (
        select {{ carried | join(', ') }}, piece_number, piece as whole from whole_sentences
    ) as sentences
),

pieces as (
    {{ topicshift.split_rows('limited', carried + ['place'], 'text', stop) }}
),

fitted as (
    select
        {{ carried | join(', ') }},
        place,
        piece_number,
        {{ topicshift.trim_spaces('piece') }} as text,
        {{ topicshift.first_rule('piece', [
            'drop sentence', 'disclaimer', 'banner', 'safe harbour', 'markup'
        ]) }} as rule_name
    from pieces
    where {{ topicshift.matches('piece', ['%[a-zA-Z]%', '%[^ -~]%']) }}
),

{% set paragraph = 'over (partition by document_id, first_line)' %}
placed as (
    select
        *,
        row_number() over (partition by document_id order by first_line, place, piece_number)
            as sentence_number,
        min(case when rule_name is null then place end) {{ paragraph }} as first_plain_place,
        count(*) {{ paragraph }} as paragraph_sentences,
        sum(case when rule_name = 'disclaimer' then 1 else 0 end) {{ paragraph }} as disclaimers,
        sum(case when rule_name = 'safe harbour' then 1 else 0 end) {{ paragraph }} as safe_harbours,
        {{ topicshift.replace_characters('lower(text)', '0123456789.,;:!?-()"$%/' ~ "'") }} as letters
    from fitted
),

judged as (
    select
        *,
        case
            when rule_name = 'drop sentence' then 'dropped by a rule'
            when rule_name is not null then rule_name
            when disclaimers > 0 and first_plain_place > 1 and speaker is null then 'disclaimer'
            when disclaimers > 1 and disclaimers * 2 >= paragraph_sentences then 'disclaimer'
            when safe_harbours > 1 and safe_harbours * 2 >= paragraph_sentences then 'safe harbour'
            when {{ topicshift.length_of('text') }} > 2000 then 'not prose'
            when {{ topicshift.length_of('letters') }} * 2 < {{ topicshift.length_of('text') }}
                then 'not prose'
            when {{ topicshift.matches('text', '% [a-z][a-z]% [a-z][a-z]%') }} then null
            when {{ topicshift.matches('text', '%[,;] %[,;] %[,;] %[,;] %') }} then 'not prose'
        end as reason
    from placed
)

select
    document_id,
    version,
    cast(sentence_number as int) as sentence_number,
    first_line,
    speaker,
    {{ topicshift.as_text('text', 2000) }} as text,
    {{ topicshift.as_text('reason', 40) }} as reason,
    cast(paragraph_sentences as int) as paragraph_sentences,
    cast({{ topicshift.length_of('letters') }} as int) as letters,
    {{ topicshift.hash_of(['letters']) }} as wording,
    {{ topicshift.as_text('left(letters, 16)', 16) }} as opening,
    {{ topicshift.as_text('right(letters, 16)', 16) }} as ending
from judged
