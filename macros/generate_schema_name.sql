{# dbt applies this to topicshift's own nodes only, so the jobs find them whatever a host project's rule is. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ target.schema }}_{{ custom_schema_name or 'work' }}
{%- endmacro %}
