{# The post-hook of every model and seed. Only SQL Server needs it. #}
{% macro finish_table() %}
    {%- if execute and target.type == 'sqlserver' and model.config.materialized != 'view' -%}
        {{ topicshift.collate_columns(this) }}
        {{ topicshift.index_columns(this, model.config.meta.get('indexes', [])) }}
    {%- endif -%}
{% endmacro %}


{% macro exact_collation() %}{{ return('Latin1_General_100_BIN2') }}{% endmacro %}


{#
    Contracts, seeds and literals give a column the database's collation. That usually ignores
    case, and SQL Server refuses to compare columns of two collations.
#}
{% macro collate_columns(relation) %}
    {%- set inexact = run_query(
        "select COLUMN_NAME, DATA_TYPE, CHARACTER_MAXIMUM_LENGTH, IS_NULLABLE"
        ~ " from INFORMATION_SCHEMA.COLUMNS where TABLE_SCHEMA = '" ~ relation.schema
        ~ "' and TABLE_NAME = '" ~ relation.identifier
        ~ "' and COLLATION_NAME <> '" ~ topicshift.exact_collation() ~ "'"
    ) -%}
    {%- for name, type, length, is_nullable in inexact.rows %}
        alter table {{ relation }} alter column {{ adapter.quote(name) }}
            {{ type }}({{ 'max' if length < 0 else length }})
            collate {{ topicshift.exact_collation() }} {{ 'not null' if is_nullable == 'NO' }};
    {%- endfor -%}
{% endmacro %}


{# Each entry is a list of columns, such as `level, subject_id`. The first orders the table. #}
{% macro index_columns(relation, indexes) %}
    {%- for columns in indexes %}
        {%- set name = 'ix_' ~ columns | replace(', ', '_') %}
        if indexproperty(object_id('{{ relation }}'), '{{ name }}', 'IndexID') is null
            create {{ 'clustered' if loop.first }} index {{ name }} on {{ relation }} ({{ columns }});
    {%- endfor -%}
{% endmacro %}
