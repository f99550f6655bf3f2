{#
    The test statistic, for the real dates and for every shuffle. docs/method.md derives it.

    excess / sqrt(variance) is the plain z-score. The second term is Bernstein's allowance for skew:
    without it, two or three mentions of a rare topic would set the threshold for all the others.
    Rounding hides the order in which a warehouse adds floats, so a tie with a shuffle stays a tie.
#}
{% macro corrected_z(excess, variance, skew) -%}
    case
        when {{ variance }} < 1e-9 then 0e0
        when {{ excess }} * {{ skew }} < -{{ variance }} * {{ variance }}
            then round({{ excess }} / sqrt({{ variance }} * 2 / 3), 6)
        else round({{ excess }} / sqrt({{ variance }} + {{ excess }} * {{ skew }} / {{ variance }} / 3), 6)
    end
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
