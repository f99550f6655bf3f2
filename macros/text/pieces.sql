{# Cutting a text into pieces, and putting pieces together. #}

{# A table with `columns` of the table `rows`, once for each `piece` of `value`, whose `piece_number` counts from 1. #}
{% macro split_rows(rows, columns, value, separator) %}{{ return(adapter.dispatch('split_rows', 'topicshift')(rows, columns | join(', '), value, separator)) }}{% endmacro %}
{% macro default__split_rows(rows, columns, value, separator) -%}
    (select {{ columns }}, unnest(pieces) as piece, generate_subscripts(pieces, 1) as piece_number
    from (select {{ columns }}, string_split({{ value }}, {{ separator }}) as pieces from {{ rows }}) as lists) as split_rows
{%- endmacro %}
{% macro sqlserver__split_rows(rows, columns, value, separator) -%}
    (select {{ columns }}, pieces.piece, pieces.piece_number
    from (select {{ columns }}, {{ value }} as whole from {{ rows }}) as wholes
    cross apply ({{ topicshift.json_pieces('wholes.whole', separator) }}) as pieces) as split_rows
{%- endmacro %}


{# `value` with each `piece` replaced by the expression `rewritten`, and the separators left out.
   It stays as it is unless `only_if` holds. #}
{% macro rewrite_pieces(value, separator, rewritten, only_if=none) -%}
    {%- set result = adapter.dispatch('rewrite_pieces', 'topicshift')(value, separator, rewritten) -%}
    {%- if only_if -%}
        case when {{ only_if }} then {{ result }} else {{ value }} end
    {%- else -%}
        {{ result }}
    {%- endif -%}
{%- endmacro %}
{% macro default__rewrite_pieces(value, separator, rewritten) -%}
    list_aggregate(
        list_transform(string_split({{ value }}, {{ separator }}), lambda piece, piece_number: {{ rewritten }}),
        'string_agg', ''
    )
{%- endmacro %}
{% macro sqlserver__rewrite_pieces(value, separator, rewritten) -%}
    (
        select {{ topicshift.join_text('rewritten', "''", 'piece_number') }}
        from (
            select piece_number, {{ rewritten }} as rewritten
            from ({{ topicshift.json_pieces(value, separator) }}) as pieces
        ) as rewritten_pieces
    )
{%- endmacro %}


{# STRING_SPLIT gives no order before SQL Server 2022, and OPENJSON does. #}
{% macro json_pieces(value, separator) -%}
    {%- set mark = topicshift.marker(0) -%}
    select [value] collate {{ topicshift.exact_collation() }} as piece, cast([key] as int) + 1 as piece_number
    from openjson(N'["' + replace(
        string_escape(replace({{ topicshift.as_text(value) }}, {{ separator }}, {{ mark }}), 'json') collate {{ topicshift.exact_collation() }},
        {{ mark }}, N'","'
    ) + N'"]')
{%- endmacro %}


{# A select as a table. WITH cannot nest on SQL Server, so macros chain their steps with this. #}
{% macro step(query) %}({{ query }}) as step{% endmacro %}

{# The same, where later steps use its columns many times. #}
{% macro computed_step(query) -%}
    (select {{ topicshift.computed_once() }} * from {{ topicshift.step(query) }}) as computed_step
{%- endmacro %}

{# The same, where later steps are costly. DuckDB hands a core 120,000 of a table's rows at a time. #}
{% macro shared_step(query) %}{{ return(adapter.dispatch('shared_step', 'topicshift')(query)) }}{% endmacro %}
{% macro default__shared_step(query) -%}
    {{ topicshift.step('with shared as materialized (%s) select * from shared' % query) }}
{%- endmacro %}
{% macro sqlserver__shared_step(query) %}{{ topicshift.step(query) }}{% endmacro %}


{# An aggregate. #}
{% macro join_text(value, separator, order_by) %}{{ return(adapter.dispatch('join_text', 'topicshift')(value, separator, order_by)) }}{% endmacro %}
{% macro default__join_text(value, separator, order_by) -%}
    string_agg({{ value }}, {{ separator }} order by {{ order_by }})
{%- endmacro %}
{% macro sqlserver__join_text(value, separator, order_by) -%}
    string_agg(cast({{ value }} as nvarchar(max)), {{ separator }}) within group (order by {{ order_by }})
{%- endmacro %}
