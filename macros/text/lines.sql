{# CTEs that end in `lines`: one row per line with text, for each row of int_documents in the CTE `documents`.
   A macro and not a table, so that quoted, privileged and erased text is never stored a second time. #}
{% macro lines_of(documents) %}
{%- set newline = topicshift.newline() -%}
{#- Carriage returns, page breaks and the like, and any stray marker. -#}
{%- set breaks = [11, 12, 13, 133, 8232, 8233, 57344, 57345, 57346] -%}
{%- set plain = namespace(line='piece') -%}
{%- for codes, replacement in [
    ([9, 160, 8194, 8195, 8199, 8201, 8239, 12288], "' '"),
    ([173, 8203, 8204, 8206, 8207, 8288, 65279], "''"),
    ([8216, 8217], topicshift.character(39)),
    ([8220, 8221], topicshift.character(34)),
    ([8208, 8209, 8211], "'-'"),
    ([8212], "' - '"),
    ([8230], "'...'"),
    ([183, 8226, 9642, 9679, 61607, 61623], "'* '"),
] -%}
    {%- set plain.line = topicshift.replace_characters(plain.line, codes, replacement) -%}
{%- endfor -%}

bodies as (
    select
        wanted.document_id,
        wanted.version,
        {{ topicshift.replace_characters(
            topicshift.replace_each('max(staged.body)', [('concat(%s, %s)' % (topicshift.character(13), newline), 10)]),
            breaks, newline
        ) }} as body
    from {{ documents }} as wanted
    inner join {{ ref('stg_documents') }} as staged
        on wanted.source = staged.source and wanted.source_key = staged.source_key and wanted.source_version = staged.version
    group by wanted.document_id, wanted.version
),

{{ topicshift.html_to_text('bodies') }},

raw_lines as (
    {{ topicshift.split_rows('plain_bodies', ['document_id', 'version'], 'body', newline) }}
),

tidy_lines as (
    select
        document_id,
        version,
        cast(piece_number as int) as line_number,
        {{ topicshift.trim_spaces(topicshift.squeeze(
            'case when %s then %s else piece end' % (topicshift.matches('piece', '%[^ -~]%'), plain.line)
        )) }} as text
    from raw_lines
    where piece <> ''
),

lines as (
    select * from tidy_lines
    where text <> ''
)
{% endmacro %}
