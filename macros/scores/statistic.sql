{#
    The test statistic, for the real dates and for every shuffle. docs/method.md derives it.

    excess / sqrt(variance) is the plain z-score. The second term is Bernstein's allowance for skew:
    without it, two or three mentions of a rare topic would set the threshold for all the others.
    Rounding hides the order in which a warehouse adds floats, so a tie with a shuffle stays a tie.
#}
{% macro corrected_z(excess, variance, skew) -%}
    {%- set allowance = topicshift.larger(excess ~ ' * ' ~ skew, '-' ~ variance) -%}
    coalesce(round({{ excess }} / sqrt(nullif({{ variance }} + {{ allowance }} / 3, 0)), 6), 0)
{%- endmacro %}


{# One integer for a level and an id, because the largest joins are on it. #}
{% macro subject_key(level, subject_id) -%}
    (3 * ({{ subject_id }} + 1) + {{ ['topic', 'theme', 'watch'].index(level) }})
{%- endmacro %}


{% macro same_cell(a, b) -%}
    {{ a }}.period_number = {{ b }}.period_number
    and {{ a }}.scope = {{ b }}.scope
    and {{ a }}.subject_key = {{ b }}.subject_key
{%- endmacro %}


{# An aggregate: the products of all pairs of different parts. Parts that add up to 1 give nearly 1. #}
{% macro echo(part) -%}
    (sum({{ part }}) * sum({{ part }}) - sum({{ part }} * {{ part }}))
{%- endmacro %}
