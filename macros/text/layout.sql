{% macro is_list_item(text) -%}
    {{ topicshift.matches(text, ['[-*+o] %', '[0-9][.)] %', '[0-9][0-9][.)] %', '[a-z][.)] %', '([0-9a-z]) %', '-- %']) }}
{%- endmacro %}


{% macro is_finished(text) -%}
    {{ topicshift.matches(text, ['%[.?!:]', '%[.?!][")]', '%]']) }}
{%- endmacro %}


{# 1 if a line goes on from the one before it, which was wrapped at no fewer than `narrowest` characters. #}
{% macro continues_line(text, previous, lines_between, narrowest=50) -%}
    {%- set width = topicshift.length_of(previous) -%}
    {%- set last_word = topicshift.last_word(previous) -%}
    {%- set starts_lower = topicshift.matches(text, '[a-z]%') -%}
    case
        when {{ previous }} is null or {{ topicshift.is_list_item(text) }} then 0
        when {{ topicshift.is_finished(previous) }} then
            case when {{ lines_between }} = 1 and {{ width }} >= {{ narrowest }} and {{ topicshift.first_rule(last_word, ['title', 'abbreviation']) }} is not null then 1 else 0 end
        when {{ lines_between }} > 1 then case when {{ lines_between }} = 2 and {{ width }} between 55 and 130 and {{ starts_lower }} then 1 else 0 end
        when {{ width }} between {{ narrowest }} and 130 or {{ starts_lower }} then 1
        when {{ topicshift.fits_rule(last_word, 'linking word') }} then 1
        else 0
    end
{%- endmacro %}
