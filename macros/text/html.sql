{# CTEs that end in `plain_bodies`: the CTE `bodies`, with HTML as a mail program would write it in plain text. #}
{% macro html_to_text(bodies) %}
{%- set newline = topicshift.newline() -%}
{%- set edge = topicshift.marker(1) -%}
{%- set hidden = ['head', 'style', 'script', 'title', 'xml'] -%}
{%- set paragraphs = ['p', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'table', 'ul', 'ol', 'pre', 'hr', 'blockquote'] -%}
{%- set so_far = 'over (partition by document_id order by piece_number rows between unbounded preceding and current row)' -%}

{#- Plain text may speak of tags too, but it has more line breaks than tags. -#}
judged_bodies as (
    select
        document_id,
        version,
        body,
        case
            when body not like '%<%' then 0
            when not {{ topicshift.matches('lower(body)', ['%</[a-z]%', '%<br[>/ ]%', '%<p[> ]%', '%<div[> ]%', '%<html%']) }} then 0
            when {{ topicshift.matches("lower(ltrim(%s))" % topicshift.replace_each('left(body, 200)', [(10, "''"), (9, "''"), (65279, "''")]),
                ['<[!?]%', '<html%', '<head%', '<meta%', '<body%', '<style%', '<div%', '<table%', '<span%', '<font%', '<p[> ]%', '<br[>/ ]%', '<h[1-6]%', '<[ou]l[> ]%', '<pre[> ]%']) }} then 1
            when {{ topicshift.matches('lower(body)', ['%<br[>/ ]%', '%</[abiup]>%', '%</div>%', '%</span>%', '%</font>%', '%</strong>%', '%</em>%']) }}
                and {{ topicshift.count_of("'<'", 'body') }} >= {{ topicshift.count_of(newline, 'body') }} then 1
            else 0
        end as is_html
    from {{ bodies }}
),

html_bodies as (
    select
        document_id,
        version,
        {{ topicshift.replace_each('body', [("'<!--'", "'<comment>'"), ("'-->'", "'</comment>'")]) }} as body
    from judged_bodies
    where is_html = 1
),

html_pieces as (
    {{ topicshift.split_rows('html_bodies', ['document_id', 'version'], 'body', "'<'") }}
),

html_tags as (
    select
        document_id,
        version,
        piece_number,
        case when piece_number > 1 then lower(
            {{ topicshift.text_before("' '", topicshift.replace_each('left(piece, 12)', [("'/>'", "' '"), ("'>'", "' '"), (10, "' '"), (9, "' '")])) }}
        ) end as tag,
        case
            when piece_number = 1 then piece
            when {{ topicshift.matches('piece', '[a-zA-Z/!?]%>%') }}
                then {{ topicshift.text_from('piece', topicshift.position_of("'>'", 'piece') ~ ' + 1') }}
            else concat('<', piece)
        end as text
    from html_pieces
),

html_contexts as (
    select
        document_id,
        version,
        piece_number,
        tag,
        text,
        {% for name, tags in [('comment', ['comment']), ('hidden', hidden), ('pre', ['pre'])] -%}
        {#- The latest of these tags wins, and an opening one is odd. #}
        coalesce(max(case
            when tag in ('{{ tags | join("', '") }}') then 2 * piece_number + 1
            when tag in ('body', '/{{ tags | join("', '/") }}') then 2 * piece_number
        end) {{ so_far }}, 0) % 2 as in_{{ name }},
        {% endfor -%}
        sum(case tag when 'blockquote' then 1 when '/blockquote' then -1 else 0 end) {{ so_far }} as quote_depth
    from html_tags
),

html_texts as (
    select
        document_id,
        version,
        piece_number,
        concat(
            case
                when replace(tag, '/', '') in ('td', 'th') then ' '
                when tag = 'li' then concat({{ edge }}, case when quote_depth > 0 then '> ' else '- ' end)
                when tag in ('br', '/br') then {{ newline }}
                when replace(tag, '/', '') in ('div', 'tr', 'dt', 'dd') then {{ edge }}
                when replace(tag, '/', '') in ('{{ paragraphs | join("', '") }}') then concat({{ newline }}, {{ newline }})
            end,
            case when quote_depth > 0 and text <> '' then '> ' end,
            replace(text, {{ newline }}, case when in_pre = 0 then ' ' when quote_depth > 0 then concat({{ newline }}, '> ') else {{ newline }} end)
        ) as text
    from html_contexts
    where in_comment = 0 and in_hidden = 0
),

html_references as (
    {{ topicshift.split_rows('(select document_id, version, piece_number as tag_number, text from html_texts) as texts',
        ['document_id', 'version', 'tag_number'], 'text', "'&'") }}
),

html_names as (
    select
        document_id,
        version,
        tag_number,
        piece_number,
        piece,
        case when piece_number > 1 then {{ topicshift.text_before_pattern(';', 'left(piece, 10)') }} end as entity
    from html_references
),

html_characters as (
    select
        found.*,
        coalesce(named.code, {{ topicshift.numeric_entity('found.entity') }}) as code
    from html_names as found
    left join {{ ref('html_entities') }} as named on found.entity = named.entity
),

decoded_bodies as (
    select
        document_id,
        version,
        {% set decoded -%}
        case
            when piece_number = 1 then piece
            when code is null then concat('&', piece)
            else concat(
                case when code between 10 and 55295 then {{ topicshift.character('cast(code as int)') }} end,
                {{ topicshift.text_from('piece', topicshift.length_of('entity') ~ ' + 2') }}
            )
        end
        {%- endset -%}
        {{ topicshift.join_text(decoded, "''", 'tag_number, piece_number') }} as body
    from html_characters
    group by document_id, version
),

plain_bodies as (
    select document_id, version, body from judged_bodies where is_html = 0
    union all
    {#- Blocks that open or close together make one line break. #}
    select
        document_id,
        version,
        replace({{ topicshift.squeeze(
            "replace(%s, concat(%s, ' '), %s)" % (topicshift.squeeze("replace(body, %s, ' ')" % topicshift.character(9)), edge, edge), edge
        ) }}, {{ edge }}, {{ newline }}) as body
    from decoded_bodies
)
{% endmacro %}


{# The code in `#8217` or `#x2019`, or null. #}
{% macro numeric_entity(entity) -%}
    case
        when {{ topicshift.matches(entity, '#[0-9]%') }} then try_cast(substring({{ entity }}, 2, 8) as int)
        when {{ topicshift.matches(entity, '#[xX]%') }} then 0
        {%- for place in range(5) %}
            + {{ 16 ** place }} * ({{ topicshift.position_of(
                "left(right(concat('0000', lower(substring(%s, 3, 8))), %d), 1)" % (entity, place + 1), "'123456789abcdef'"
            ) }})
        {%- endfor %}
    end
{%- endmacro %}
