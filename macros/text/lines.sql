{# From a document to its lines. These are macros that give a table, and not models, so that quoted,
   privileged and erased text is never stored a second time. #}

{# One row per row of int_documents in the CTE `documents`, with its `body` and `is_html`. #}
{% macro bodies_of(documents, is_filtered_later=false) %}
{% set newline = topicshift.newline() %}
{% set windows_newline = 'concat(%s, %s)' % (topicshift.character(13), newline) %}
{# Carriage returns, page breaks and the like, and any stray marker. #}
{% set other_breaks = [11, 12, 13, 133, 8232, 8233, 57344, 57345, 57346] %}
(
    select {{ topicshift.computed_once() if not is_filtered_later }}
        document_id, version, body, {{ topicshift.is_html('body') }} as is_html
    from (
        select
            wanted.document_id,
            wanted.version,
            max({{ topicshift.replace_characters(
                topicshift.replace_each('staged.body', [(windows_newline, newline)]), other_breaks, newline
            ) }}) as body
        from {{ documents }} as wanted
        inner {{ topicshift.in_one_pass() }} join {{ ref('stg_documents') }} as staged
            on wanted.source_key = staged.source_key and wanted.source_version = staged.version
        group by wanted.document_id, wanted.version
    ) as found
) as found_bodies
{% endmacro %}


{# One row per line with `text` in the CTE `bodies`. Blank lines leave gaps in `line_number`. #}
{% macro lines_of(bodies, is_filtered_later=false) %}
{% set plain_bodies %}
    select document_id, version, body from {{ bodies }} where is_html = 0
    union all
    {{ topicshift.html_to_text('select * from %s where is_html = 1' % bodies) }}
{% endset %}
(
    select *
    from (
        select {{ topicshift.computed_once() if not is_filtered_later }}
            document_id,
            version,
            cast(piece_number as int) as line_number,
            {{ topicshift.trim_spaces(topicshift.squeeze(topicshift.plain_punctuation('piece'))) }} as text
        from {{ topicshift.split_rows(
            topicshift.step(plain_bodies), ['document_id', 'version'], 'body', topicshift.newline()
        ) }}
        where piece <> ''
    ) as tidied
    where text <> ''
) as found_lines
{% endmacro %}


{# Typographic spaces, quotes, dashes and bullets as a keyboard gives them. #}
{% macro plain_punctuation(text) %}
    {% set plain = namespace(sql=text) %}
    {% for codes, replacement in [
        ([9, 160, 8194, 8195, 8199, 8201, 8239, 12288], "' '"),
        ([173, 8203, 8204, 8206, 8207, 8288, 65279], "''"),
        ([8216, 8217], topicshift.character(39)),
        ([8220, 8221], topicshift.character(34)),
        ([8208, 8209, 8211], "'-'"),
        ([8212], "' - '"),
        ([8230], "'...'"),
        ([183, 8226, 9642, 9679, 61607, 61623], "'* '"),
    ] %}
        {% set plain.sql = topicshift.replace_characters(plain.sql, codes, replacement) %}
    {% endfor %}
    {{ return('case when %s then %s else %s end' % (topicshift.matches(text, '%[^ -~]%'), plain.sql, text)) }}
{% endmacro %}
