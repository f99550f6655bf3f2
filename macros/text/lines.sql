{# CTEs that end in `lines`: one row per line with text, for each row of int_documents in the CTE `documents`.
   A macro and not a table, so that quoted, privileged and erased text is never stored a second time. #}
{% macro lines_of(documents) %}
{%- set newline = topicshift.newline() -%}
{%- set spaces = [(9, "' '"), (160, "' '"), (8194, "' '"), (8195, "' '"), (8201, "' '"), (8239, "' '")] -%}
{%- set invisible = [(0, "''"), (173, "''"), (8203, "''"), (8204, "''"), (8206, "''"), (8207, "''"), (65279, "''")] -%}
{%- set punctuation = [(8216, 39), (8217, 39), (8220, 34), (8221, 34), (8230, "'...'"), (8211, "'-'"), (8212, "' - '"), (8226, "'* '"), (61623, "'* '")] -%}
{%- set breaks = [('concat(%s, %s)' % (topicshift.character(13), newline), 10), (13, 10), (11, 10), (12, 10), (8232, 10)] -%}
{%- set markers = [(topicshift.marker(0), "''"), (topicshift.marker(1), "''"), (topicshift.marker(2), "''")] -%}

bodies as (
    select
        wanted.document_id,
        wanted.version,
        {{ topicshift.replace_each('max(staged.body)', breaks + markers) }} as body
    from {{ documents }} as wanted
    inner join {{ ref('stg_documents') }} as staged
        on wanted.source = staged.source and wanted.source_key = staged.source_key and wanted.source_version = staged.version
    group by wanted.document_id, wanted.version
),

{{ topicshift.html_to_text('bodies') }},

raw_lines as (
    {{ topicshift.split_rows(
        'plain_bodies', ['document_id', 'version'],
        topicshift.replace_each(
            topicshift.squeeze(topicshift.replace_each("concat(%s, body, %s)" % (newline, newline), spaces + invisible + punctuation)),
            [("concat(' ', %s)" % newline, 10), ("concat(%s, ' ')" % newline, 10)]
        ),
        newline
    ) }}
),

lines as (
    select document_id, version, cast(piece_number - 1 as int) as line_number, piece as text
    from raw_lines
    where piece <> ''
)
{% endmacro %}
