{# Words that keep SQL Server from a slow plan. Elsewhere they are left out. #}

{#
    After `select`. SQL Server writes a CTE's expression out again wherever its column is used, so
    a chain of CTEs grows exponentially. TOP stops that, and also keeps later filters out.
#}
{% macro computed_once() -%}
    {{ 'top (9223372036854775807)' if target.type == 'sqlserver' }}
{%- endmacro %}


{# Before `join`. Expecting few new documents, SQL Server would read every body once for each. #}
{% macro in_one_pass() -%}
    {{ 'hash' if target.type == 'sqlserver' }}
{%- endmacro %}
