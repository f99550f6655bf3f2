{# What Babelfish 4.4 lacks, made good in the test workspace. No model or test is changed. #}

{% macro get_query_options(parse_options=False) %};{% endmacro %}


{# A view cannot be altered or refreshed, and holds on to what it reads. #}
{% macro sqlserver__get_view_skip_check_sql(relation, compiled_sql) %}
    select 'changed' as definition, 0 as needs_refresh
{% endmacro %}


{% macro sqlserver__create_view_as(relation, sql) %}
    {% do run_query(get_drop_sql(relation.incorporate(type='view'))) %}
    exec('create view {{ relation.include(database=False) }} as {{ escape_single_quotes(sql) }}');
{% endmacro %}


{% macro sqlserver__get_drop_sql(relation) %}
    {% set views = run_query(
        "select object_schema_name(referencing_id) as view_schema, object_name(referencing_id) as name"
        ~ " from sys.sql_expression_dependencies where referenced_schema_name = '" ~ relation.schema
        ~ "' and referenced_entity_name = '" ~ relation.identifier ~ "'"
    ) %}
    {% for schema, name in views.rows %}
        {% do adapter.drop_relation(api.Relation.create(relation.database, schema, name, 'view')) %}
    {% endfor %}
    drop {{ relation.type }} if exists {{ relation.include(database=False) }};
{% endmacro %}


{# A renamed table keeps its indexes' names from its successor, so a backup is dropped at once. #}
{% macro sqlserver__rename_relation(from_relation, to_relation) %}
    {% call statement('rename_relation') %}
        {% if to_relation.identifier.endswith('__dbt_backup') %}
            {{ get_drop_sql(from_relation) }}
        {% else %}
            exec sp_rename '{{ from_relation.schema }}.{{ from_relation.identifier }}', '{{ to_relation.identifier }}', 'OBJECT'
        {% endif %}
    {% endcall %}
{% endmacro %}


{% macro sqlserver__reconcile_indexes(relation) %}{% endmacro %}


{# ALTER COLUMN takes no collation, so the table is copied. #}
{% macro sqlserver__collate_columns(relation) %}
    {% set columns = run_query(
        "select name, collation_name from sys.columns"
        ~ " where object_id = object_id('" ~ relation.schema ~ "." ~ relation.identifier ~ "')"
        ~ " order by column_id"
    ) %}
    {% if columns.columns[1] | select | reject('eq', 'bbf_unicode_bin2') | list %}
        {% set copy = make_temp_relation(relation.incorporate(type='table'), '__exact') %}
        {% call statement('collate_columns') %}
            select
                {% for name, collation in columns.rows %}
                    "{{ name }}" {{ 'collate ' ~ topicshift.exact_collation() if collation }} as "{{ name }}"{{ ',' if not loop.last }}
                {% endfor %}
            into {{ copy }} from {{ relation }};
            {{ get_drop_sql(relation.incorporate(type='table')) }}
        {% endcall %}
        {% do rename_relation(copy, relation) %}
    {% endif %}
{% endmacro %}


{# INDEXPROPERTY knows no index by its given name. #}
{% macro sqlserver__index_columns(relation, indexes) %}
    {% if indexes %}
        if not exists (select 1 from sys.indexes where object_id = object_id('{{ relation }}') and index_id > 0)
        begin
            {{ topicshift.sqlserver__index_columns(relation, indexes) }}
        end;
    {% endif %}
{% endmacro %}
