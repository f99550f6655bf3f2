{# Months and periods are numbered from year 0, so that loading older data renumbers nothing. #}

{% macro months_per_period() %}
    {% do return({'month': 1, 'quarter': 3, 'year': 12}[var('period')]) %}
{% endmacro %}


{% macro periods_per_year() %}
    {% do return(12 // topicshift.months_per_period()) %}
{% endmacro %}


{# A fiscal year takes the name of the year in which it ends. #}
{% macro fiscal_months_ahead() %}
    {% do return(0 if var('period') == 'month' else (13 - var('fiscal_year_start_month')) % 12) %}
{% endmacro %}


{% macro month_number(moment) -%}
    cast(year({{ moment }}) * 12 + month({{ moment }}) - 1 as int)
{%- endmacro %}


{% macro period_number(moment) -%}
    {%- set month = topicshift.month_number(moment) ~ ' + ' ~ topicshift.fiscal_months_ahead() -%}
    {{ topicshift.whole_times(month, topicshift.months_per_period()) }}
{%- endmacro %}


{% macro period_start(period_number) -%}
    {%- set month = '((%s) * %d - %d)' % (period_number, topicshift.months_per_period(), topicshift.fiscal_months_ahead()) -%}
    {{ adapter.dispatch('date_from_parts', 'topicshift')() }}({{ topicshift.whole_times(month, 12) }}, {{ month }} % 12 + 1, 1)
{%- endmacro %}

{% macro default__date_from_parts() -%} make_date {%- endmacro %}

{% macro sqlserver__date_from_parts() -%} datefromparts {%- endmacro %}


{# 2020Q2, 2020-04 or 2020, after FY where the fiscal year is not the calendar's. #}
{% macro period_label(period_number) -%}
    {%- set year = topicshift.whole_times(period_number, topicshift.periods_per_year()) -%}
    {%- set part = '(%s) %% %d + 1' % (period_number, topicshift.periods_per_year()) -%}
    concat('{{ 'FY' if topicshift.fiscal_months_ahead() }}', {{ year }}
    {%- if var('period') == 'quarter' %}, 'Q', {{ part }}
    {%- elif var('period') == 'month' %}, '-', right(concat('0', {{ part }}), 2)
    {%- endif %})
{%- endmacro %}


{# The user's date when the run began. #}
{% macro today() -%}
    cast('{{ run_started_at.astimezone(modules.pytz.timezone(var('time_zone'))).date() }}' as date)
{%- endmacro %}


{% macro whole_times(dividend, divisor) -%}
    cast(floor(({{ dividend }}) / {{ divisor }}e0) as int)
{%- endmacro %}
