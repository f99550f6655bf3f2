{# 1 or 0. Plain text may speak of tags too, but it starts with none and has more lines than tags. #}
{% macro is_html(body) %}
{% set opening = topicshift.replace_characters('left(%s, 200)' % body, [9, 10, 65279]) %}
{% set first_tags = [
    '<[!?]%', '<html%', '<head%', '<meta%', '<body%', '<style%', '<div%', '<table%', '<span%', '<font%',
    '<p[> ]%', '<br[>/ ]%', '<h[1-6]%', '<[ou]l[> ]%', '<pre[> ]%', '<blockquote%', '<center%',
] %}
{% set inner_tags = ['%<br[>/ ]%', '%</[abiup]>%', '%</div>%', '%</span>%', '%</font>%', '%</strong>%', '%</em>%'] %}
    case
        when {{ body }} not like '%<%' then 0
        when {{ topicshift.matches('lower(ltrim(%s))' % opening, first_tags) }} then 1
        when not {{ topicshift.matches('lower(%s)' % body, inner_tags) }} then 0
        when {{ topicshift.count_of("'<'", body) }} >= {{ topicshift.count_of(topicshift.newline(), body) }} then 1
        else 0
    end
{% endmacro %}


{# A select of `document_id`, `version` and `body` from the select `bodies`, as a mail program would
   have written them in plain text. #}
{% macro html_to_text(bodies) %}
{% set newline = topicshift.newline() %}
{% set edge = topicshift.marker(1) %}
{% set so_far = 'over (partition by document_id order by piece_number rows between unbounded preceding and current row)' %}
{% set enclosures = {'comment': ['comment'], 'hidden': ['head', 'style', 'script', 'title', 'xml'], 'pre': ['pre']} %}

{% set tags %}
    select
        document_id,
        version,
        piece_number,
        case when piece_number > 1 then lower({{ topicshift.text_before("' '", topicshift.replace_each(
            'left(piece, 12)', [("'/>'", "' '"), ("'>'", "' '"), (10, "' '"), (9, "' '")]
        )) }}) end as tag,
        case
            when piece_number = 1 then piece
            when {{ topicshift.matches('piece', '[a-zA-Z/!?]%>%') }}
                then {{ topicshift.text_after("'>'", 'piece') }}
            else concat('<', piece)
        end as text
    from {{ topicshift.split_rows(
        topicshift.step(bodies), ['document_id', 'version'],
        topicshift.replace_each('body', [("'<!--'", "'<comment>'"), ("'-->'", "'</comment>'")]), "'<'"
    ) }}
{% endset %}

{# Of an enclosure's tags the latest wins, and an opening one is odd. #}
{% set contexts %}
    select
        *,
        {% for name, names in enclosures.items() %}
            coalesce(max(case
                when tag in ('{{ names | join("', '") }}') then 2 * piece_number + 1
                when tag in ('{{ "body', '" if name == 'hidden' }}/{{ names | join("', '/") }}') then 2 * piece_number
            end) {{ so_far }}, 0) % 2 as in_{{ name }},
        {% endfor %}
        sum(case tag when 'blockquote' then 1 when '/blockquote' then -1 else 0 end) {{ so_far }} as quote_depth
    from {{ topicshift.step(tags) }}
{% endset %}

{% set texts %}
    select
        document_id,
        version,
        piece_number as tag_number,
        concat(
            case
                when tag = 'li' then concat({{ edge }}, case when quote_depth > 0 then '> ' else '- ' end)
                when replace(tag, '/', '') in ('td', 'th') then ' '
                when replace(tag, '/', '') = 'br' then {{ newline }}
                when replace(tag, '/', '') in ('div', 'tr', 'dt', 'dd') then {{ edge }}
                when replace(tag, '/', '') in (
                    'p', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'table', 'ul', 'ol', 'pre', 'hr', 'blockquote'
                ) then concat({{ newline }}, {{ newline }})
            end,
            case when quote_depth > 0 and trim(text) <> '' then '> ' end,
            replace(text, {{ newline }}, case
                when in_pre = 0 then ' '
                when quote_depth > 0 then concat({{ newline }}, '> ')
                else {{ newline }}
            end)
        ) as text
    from {{ topicshift.step(contexts) }}
    where in_comment = 0 and in_hidden = 0
{% endset %}

{% set entities %}
    select
        *,
        case when piece_number > 1 then {{ topicshift.text_before_pattern(';', 'left(piece, 10)') }} end as entity
    from {{ topicshift.split_rows(topicshift.step(texts), ['document_id', 'version', 'tag_number'], 'text', "'&'") }}
{% endset %}

{% set codes %}
    select found.*, coalesce(named.code, {{ topicshift.numeric_entity('found.entity') }}) as code
    from ({{ entities }}) as found
    left join {{ ref('html_entities') }} as named on found.entity = named.entity
{% endset %}

{% set decoded %}
    case
        when piece_number = 1 then piece
        when code is null then concat('&', piece)
        when code = 10 or code between 32 and 55295
            then concat({{ topicshift.character('cast(code as int)') }}, {{ topicshift.text_after("';'", 'piece') }})
        else concat(' ', {{ topicshift.text_after("';'", 'piece') }})
    end
{% endset %}

{# Blocks that open or close together make one line break. #}
{% set spaced = topicshift.squeeze(topicshift.replace_each(
    topicshift.join_text(decoded, "''", 'tag_number, piece_number'), [(9, "' '")]
)) %}
{% set edged = topicshift.squeeze(topicshift.replace_each(spaced, [("concat(%s, ' ')" % edge, edge)]), edge) %}
    select document_id, version, {{ topicshift.replace_each(edged, [(edge, newline)]) }} as body
    from {{ topicshift.step(codes) }}
    group by document_id, version
{% endmacro %}


{# The code in `#8217` or `#x2019`, or null. #}
{% macro numeric_entity(entity) -%}
    {%- set digits = "concat('00000', lower(substring(%s, 3, 8)))" % entity -%}
    case
        when {{ topicshift.matches(entity, '#[0-9]%') }} then try_cast(substring({{ entity }}, 2, 8) as int)
        when {{ topicshift.matches(entity, '#[xX]%') }} then 0
        {%- for place in range(5) %}
            + {{ 16 ** place }} * {{ topicshift.position_of('left(right(%s, %d), 1)' % (digits, place + 1), "'123456789abcdef'") }}
        {%- endfor %}
    end
{%- endmacro %}
