{# The post-hook of every model and seed. Only SQL Server needs it. #}
{% macro finish_table() %}
    {%- if execute and model.config.materialized != 'view' -%}
        {{ adapter.dispatch('collate_columns', 'topicshift')(this) }}
        {{ adapter.dispatch('index_columns', 'topicshift')(this, model.config.meta.get('index_on', [])) }}
    {%- endif -%}
{% endmacro %}


{% macro exact_collation() %}{{ return('Latin1_General_100_BIN2') }}{% endmacro %}


{% macro default__collate_columns(relation) %}{% endmacro %}


{#
    Contracts, seeds and literals give a column the database's collation. That usually ignores
    case, and SQL Server refuses to compare columns of two collations.
#}
{% macro sqlserver__collate_columns(relation) %}
    {%- set inexact = run_query(
        "select COLUMN_NAME, CHARACTER_MAXIMUM_LENGTH, IS_NULLABLE"
        ~ " from INFORMATION_SCHEMA.COLUMNS where TABLE_SCHEMA = '" ~ relation.schema
        ~ "' and TABLE_NAME = '" ~ relation.identifier
        ~ "' and COLLATION_NAME <> '" ~ topicshift.exact_collation() ~ "'"
    ) -%}
    {%- for name, length, is_nullable in inexact.rows %}
        alter table {{ relation }} alter column {{ adapter.quote(name) }}
            nvarchar({{ length if 0 < length <= 4000 else 'max' }})
            collate {{ topicshift.exact_collation() }} {{ 'not' if is_nullable == 'NO' }} null;
    {%- endfor -%}
{% endmacro %}


{% macro default__index_columns(relation, indexes) %}{% endmacro %}


{# Each entry is a list of columns, such as `level, subject_id`. The first orders the table. #}
{% macro sqlserver__index_columns(relation, indexes) %}
    {%- for columns in indexes %}
        {%- set name = 'ix_' ~ columns | replace(', ', '_') %}
        if indexproperty(object_id('{{ relation }}'), '{{ name }}', 'IndexID') is null
            create {{ 'clustered' if loop.first }} index {{ name }} on {{ relation }} ({{ columns }});
    {%- endfor -%}
{% endmacro %}
