{# Python fills these tables and dbt only reads them, so no refresh can lose them. Their source YAML is their DDL. #}
{% macro create_stored_tables() %}
    {% if execute %}
        {% set stored = graph.sources.values()
            | selectattr('package_name', 'eq', 'topicshift')
            | selectattr('loader', 'eq', 'topicshift') | list %}
        {% set statements = [] %}
        {% for schema in stored | map(attribute='schema') | unique %}
            {% do adapter.create_schema(api.Relation.create(target.database, schema)) %}
        {% endfor %}
        {% for table in stored %}
            {% do statements.append(adapter.dispatch('create_stored_table', 'topicshift')(table)) %}
        {% endfor %}
        {% call statement('create_stored_tables') %}{{ statements | join('\n') }}{% endcall %}
        {% do adapter.commit() %}
    {% endif %}
{% endmacro %}


{% macro default__create_stored_table(table) %}
    create table if not exists {{ table.relation_name }} ({{ topicshift.stored_columns(table, {}) }});
{% endmacro %}


{% macro sqlserver__create_stored_table(table) %}
    {% set exact = ' collate ' ~ topicshift.exact_collation() %}
    {% set types = {'text': 'nvarchar(max)', 'blob': 'varbinary(max)'} %}
    if object_id('{{ table.relation_name }}') is null
    begin
        create table {{ table.relation_name }} ({{ topicshift.stored_columns(table, types, exact) }});
        {% for columns in table.config.meta.get('indexes', []) %}
            create index ix_{{ table.name }}_{{ loop.index }} on {{ table.relation_name }} ({{ columns }});
        {% endfor %}
    end;
{% endmacro %}


{% macro stored_columns(table, types, collation='') %}
    {%- for column in table.columns.values() -%}
        {%- set type = types.get(column.data_type, column.data_type) -%}
        {{ adapter.quote(column.name) }} {{ type }}{{ collation if 'varchar' in type }}{{ ', ' if not loop.last }}
    {%- endfor -%}
{% endmacro %}
