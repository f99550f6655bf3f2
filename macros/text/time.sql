{# A UTC time on the clock of the setting `time_zone`. #}
{% macro local_time(utc) %}{{ return(adapter.dispatch('local_time', 'topicshift')(utc, var('time_zone') | replace("'", "''"))) }}{% endmacro %}
{% macro default__local_time(utc, zone) -%}
    timezone('{{ zone }}', timezone('UTC', {{ utc }}))
{%- endmacro %}
{% macro sqlserver__local_time(utc, zone) -%}
    cast({{ utc }} at time zone 'UTC' at time zone (
        select windows_name from {{ ref('windows_time_zones') }} where iana_name = N'{{ zone }}'
    ) as datetime)
{%- endmacro %}


{# A column of any type as a datetime: in UTC if the type has a zone, and null if it is no time at all. #}
{% macro as_datetime(value, has_zone) %}{{ return(adapter.dispatch('as_datetime', 'topicshift')(value, has_zone)) }}{% endmacro %}
{% macro default__as_datetime(value, has_zone) -%}
    try_cast({{ "timezone('UTC', %s)" % value if has_zone else value }} as datetime)
{%- endmacro %}
{% macro sqlserver__as_datetime(value, has_zone) -%}
    {#- Only datetime2 reads ISO text alike in every language, and to any precision. #}
    try_cast(try_cast({{ "switchoffset(%s, '+00:00')" % value if has_zone else value }} as datetime2) as datetime)
{%- endmacro %}


{# `2024-03-31 17:05:00`. #}
{% macro time_as_text(value) %}{{ return(adapter.dispatch('time_as_text', 'topicshift')(value)) }}{% endmacro %}
{% macro default__time_as_text(value) %}strftime({{ value }}, '%Y-%m-%d %H:%M:%S'){% endmacro %}
{% macro sqlserver__time_as_text(value) %}convert(nvarchar(19), {{ value }}, 120){% endmacro %}
