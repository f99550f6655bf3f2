{% set in_order = 'partition by document_id order by line_number' %}
{% set mark = topicshift.marker(1) %}

with spoken_lines as (
    select
        *,
        lag(text) over (partition by document_id, turn_at order by line_number) as previous_text
    from {{ ref('int_transcript_lines') }}
    where reason is null and {{ topicshift.is_missing_here() }}
),

lines as (
    select
        document_id,
        version,
        line_number,
        speaker,
        text,
        -- In a transcript a blank line or a page header may fall in the middle of a sentence.
        {{ topicshift.continues_line('text', 'previous_text', 1, narrowest=1) }} as is_wrapped
    from spoken_lines

    union all

    select
        document_id,
        version,
        line_number,
        null as speaker,
        text,
        is_wrapped
    from {{ ref('int_email_own_lines') }}
    where reason is null and {{ topicshift.is_missing_here() }}
),

grouped as (
    select
        document_id,
        version,
        line_number,
        speaker,
        case
            when is_wrapped = 0 and {{ topicshift.is_list_item('text') }}
                then {{ topicshift.text_after("' '", 'text') }}
            else text
        end as text,
        max(case when is_wrapped = 0 then line_number end)
            over ({{ in_order }} rows between unbounded preceding and current row) as first_line
    from lines
),

paragraphs as (
    select
        document_id,
        version,
        first_line,
        max(line_number) as last_line,
        max(speaker) as speaker,
        {{ topicshift.join_text('text', "' '", 'line_number') }} as text
    from grouped
    group by document_id, version, first_line
),

{% set closed_at = topicshift.position_of(
    "case left(piece, 1) when '[' then ']' when '(' then ')' else '>' end", 'piece'
) %}
{% set without_aside %}
    case
        when {{ closed_at }} between 1 and 400
            and {{ topicshift.fits_rule('left(piece, %s)' % closed_at, 'aside') }}
            then concat(' ', {{ topicshift.text_from('piece', closed_at ~ ' + 1') }})
        else piece
    end
{% endset %}
without_asides as (
    select
        document_id,
        version,
        first_line,
        last_line,
        speaker,
        {{ topicshift.rewrite_pieces(topicshift.replace_each('text', [
            ("'<<'", "'<'"), ("'>>'", "'>'"), ("'<'", "concat(%s, '<')" % mark),
            ("'['", "concat(%s, '[')" % mark), ("'('", "concat(%s, '(')" % mark)
        ]), mark, without_aside, only_if=topicshift.matches('text', '%[<([]%')) }} as text
    from paragraphs
),

{% set without_link %}
    case
        when not {{ topicshift.fits_rule('piece', 'link') }} then concat(piece, ' ')
        when {{ topicshift.matches('piece', '%[.?!]') }} then concat(right(piece, 1), ' ')
        else ''
    end
{% endset %}
without_links as (
    select
        document_id,
        version,
        first_line,
        last_line,
        speaker,
        {{ topicshift.rewrite_pieces(
            'text', "' '", without_link, only_if=topicshift.fits_rule('text', 'link')
        ) }} as text
    from without_asides
)

select
    document_id,
    version,
    first_line,
    last_line,
    speaker,
    {{ topicshift.trim_spaces(topicshift.replace_each(
        topicshift.squeeze("concat(text, ' ')"), [("' . '", "'. '"), ("' , '", "', '")]
    )) }} as text
from without_links
