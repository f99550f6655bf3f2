{% set stop = topicshift.marker(1) %}
{% set doubt = topicshift.marker(2) %}
{% set carried = ['document_id', 'version', 'first_line', 'speaker'] %}

{% set mark_endings = [] %}
{% for ending in ['.', '?', '!', '."', '?"', '!"', '.)'] %}
    {% do mark_endings.append(("'%s '" % ending, "concat('%s', %s)" % (ending, stop))) %}
{% endfor %}

{# The word before a full stop says whether the sentence goes on, may go on, or ends. #}
{% set judge_ending %}
    concat(piece, case
        when {{ topicshift.fits_rule(topicshift.last_word('piece'), 'title') }} then ' '
        when {{ topicshift.fits_rule(topicshift.last_word('piece'), 'abbreviation') }}
            then {{ doubt }}
        else {{ stop }}
    end)
{% endset %}

{# Where it may go on, the next word decides. #}
{% set first_word = topicshift.text_before(
    "' '", topicshift.replace_characters('left(piece, 16)', ",'", "' '")
) %}
{% set judge_opening %}
    case
        when piece_number = 1 then piece
        when {{ topicshift.matches('piece', '[A-Z]%') }}
            and {{ topicshift.fits_rule(first_word, 'opening word') }}
            then concat({{ stop }}, piece)
        else concat(' ', piece)
    end
{% endset %}

{# Text without punctuation goes on in lengths that the encoder reads whole. #}
{% set stop_every_50_words %}
    concat(case when piece_number % 50 = 1 then {{ stop }} else ' ' end, piece)
{% endset %}

{% set waiting %}
    select * from {{ ref('int_paragraphs') }}
    where {{ topicshift.is_missing_here() }}
{% endset %}

with paragraphs as (
    select
        {{ carried | join(', ') }},
        {{ topicshift.rewrite_pieces(
            topicshift.replace_each('text', mark_endings), stop, judge_ending
        ) }} as text
    from {{ topicshift.shared_step(waiting) }}
),

whole_sentences as (
    select
        {{ carried | join(', ') }},
        piece_number as place,
        piece as text
    from {{ topicshift.split_rows(
        'paragraphs', carried, topicshift.rewrite_pieces('text', doubt, judge_opening), stop
    ) }}
),

sentences as (
    select
        {{ carried | join(', ') }},
        place,
        piece_number,
        {{ topicshift.trim_spaces('piece') }} as text,
        {{ topicshift.first_rule('piece', [
            'drop sentence', 'disclaimer', 'banner', 'safe harbour', 'markup'
        ]) }} as rule_name
    from {{ topicshift.split_rows('whole_sentences', carried + ['place'], topicshift.rewrite_pieces(
        'text', "' '", stop_every_50_words, only_if=topicshift.length_of('text') ~ ' > 600'
    ), stop) }}
    where {{ topicshift.matches('piece', ['%[a-zA-Z]%', '%[^ -~]%']) }}
),

{% set paragraph = 'over (partition by document_id, first_line)' %}
placed as (
    select
        *,
        row_number() over (partition by document_id order by first_line, place, piece_number)
            as sentence_number,
        count(*) {{ paragraph }} as paragraph_sentences,
        min(case when rule_name = 'disclaimer' then place end) {{ paragraph }} as disclaimer_at,
        sum(case when rule_name = 'disclaimer' then 1 else 0 end) {{ paragraph }} as disclaimers,
        sum(case when rule_name = 'safe harbour' then 1 else 0 end) {{ paragraph }} as warnings,
        lower({{ topicshift.replace_characters('text', '0123456789.,;:!?-()"$%/' ~ "'") }})
            as letters
    from sentences
),

-- The rules know some sentences of a legal notice, and its paragraph shows the others.
judged as (
    select
        *,
        case
            when rule_name = 'drop sentence' then 'dropped by a rule'
            when rule_name is not null then rule_name
            when disclaimer_at = 1 and speaker is null then 'disclaimer'
            when disclaimers > 1 and place > disclaimer_at then 'disclaimer'
            when warnings > 1 and warnings * 2 >= paragraph_sentences then 'safe harbour'
            when {{ topicshift.length_of('text') }} > 2000 then 'not prose'
            when {{ topicshift.length_of('letters') }} * 2 < {{ topicshift.length_of('text') }}
                then 'not prose'
            when {{ topicshift.matches('text', '% [a-z][a-z]% [a-z][a-z]%') }} then null
            when {{ topicshift.matches('text', '%[,;] %[,;] %[,;] %[,;] %') }} then 'not prose'
        end as reason
    from placed
)

select
    {{ carried | join(', ') }},
    cast(sentence_number as int) as sentence_number,
    {{ topicshift.as_text('text', 2000) }} as text,
    {{ topicshift.as_text('reason', 40) }} as reason,
    cast(paragraph_sentences as int) as paragraph_sentences,
    cast({{ topicshift.length_of('letters') }} as int) as letters,
    {{ topicshift.hash_of(['letters']) }} as wording,
    {{ topicshift.as_text('left(letters, 16)', 16) }} as opening,
    {{ topicshift.as_text('right(letters, 16)', 16) }} as ending
from judged
