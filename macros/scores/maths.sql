{% macro natural_log(number) -%}
    {{ adapter.dispatch('natural_log', 'topicshift')() }}({{ number }})
{%- endmacro %}

{% macro default__natural_log() -%} ln {%- endmacro %}

{% macro sqlserver__natural_log() -%} log {%- endmacro %}


{# A true division on every warehouse, and null where the divisor is 0. #}
{% macro ratio(dividend, divisor) -%}
    (cast({{ dividend }} as double precision) / nullif({{ divisor }}, 0))
{%- endmacro %}


{% macro larger(a, b) -%}
    case when {{ a }} > {{ b }} then {{ a }} else {{ b }} end
{%- endmacro %}


{# A whole number below 2^31 - 1 that looks random. Integer arithmetic is the same everywhere. #}
{% macro scramble(number) -%}
    {%- set prime = 2147483647 -%}
    {%- set mixed = '((abs(cast(%s as bigint) %% %d) * 48271 + 1013904223) %% %d)' % (number, prime, prime) -%}
    ({{ mixed }} * {{ mixed }} % {{ prime }} * {{ mixed }} % {{ prime }})
{%- endmacro %}
