{# Patterns are those of T-SQL's LIKE: `%`, `_`, `[a-z]` and `[^a-z]`. DuckDB gets them as regular expressions. #}

{# Whether the value fits any of the patterns. Letter case counts. #}
{% macro matches(value, patterns) %}{{ return(adapter.dispatch('matches', 'topicshift')(value, [patterns] if patterns is string else patterns)) }}{% endmacro %}
{% macro default__matches(value, patterns, flags='s') -%}
    {#- Apart, those tied to the start or to the end are tried there alone. -#}
    {%- set groups = {} -%}
    {%- for pattern in patterns -%}
        {%- set anchors = ('' if pattern.startswith('%') else '^', '' if pattern.endswith('%') else '$') -%}
        {%- do groups.setdefault(anchors, []).append(topicshift.as_regex(pattern)) -%}
    {%- endfor -%}
    ({% for (start, end), group in groups.items() -%}
        regexp_matches({{ value }}, '(?{{ flags }}){{ start }}(?:{{ group | join('|') }}){{ end }}'){{ ' or ' if not loop.last }}
    {%- else %}1 = 0{% endfor %})
{%- endmacro %}
{% macro sqlserver__matches(value, patterns) -%}
    ({% for pattern in patterns %}{{ value }} like N'{{ pattern | replace("'", "''") }}'{{ ' or ' if not loop.last }}{% endfor %})
{%- endmacro %}


{# Whether the value, in lower case, fits a pattern that int_cleaning_rules holds for the rule. #}
{% macro fits_rule(value, rule) %}{{ return(adapter.dispatch('fits_rule', 'topicshift')(value, rule, ref('int_cleaning_rules'))) }}{% endmacro %}
{% macro default__fits_rule(value, rule, rules) -%}
    {#- Read while compiling, because DuckDB compiles a pattern that is not a constant again for every row. -#}
    {%- set query = "select pattern from %s where rule_name = '%s' order by pattern" % (rules, rule) -%}
    {%- set patterns = run_query(query).columns[0].values() if execute and load_relation(rules) else [] -%}
    {{ topicshift.default__matches(value, patterns, flags='si') }}
{%- endmacro %}
{% macro sqlserver__fits_rule(value, rule, rules) -%}
    exists (select 1 from {{ rules }} as known where known.rule_name = N'{{ rule }}' and lower({{ value }}) like known.pattern)
{%- endmacro %}


{# The name of the first of the rules that the value fits, or null. #}
{% macro first_rule(value, rules) -%}
    case {% for rule in rules %} when {{ topicshift.fits_rule(value, rule) }} then '{{ rule }}' {% endfor %} end
{%- endmacro %}


{# The text before the first place where the pattern fits, or null. #}
{% macro text_before_pattern(pattern, value) %}{{ return(adapter.dispatch('text_before_pattern', 'topicshift')(pattern, value)) }}{% endmacro %}
{% macro default__text_before_pattern(pattern, value) -%}
    case when {{ topicshift.matches(value, '%' ~ pattern ~ '%') }}
        then regexp_replace({{ value }}, '(?s){{ topicshift.as_regex(pattern) }}.*', '') end
{%- endmacro %}
{% macro sqlserver__text_before_pattern(pattern, value) -%}
    left({{ value }}, nullif(patindex(N'%{{ pattern }}%', {{ value }}), 0) - 1)
{%- endmacro %}


{% macro as_regex(pattern) %}
    {% set parts = [] %}
    {% for token in modules.re.findall('(?s)\\[[^\\]]+\\]|[^[%_]+|.', pattern.strip('%')) %}
        {% if token[0] == '[' and token | length > 1 %}
            {% do parts.append('[' ~ token[1:] | replace('\\', '\\\\') | replace('[', '\\[')) %}
        {% else %}
            {% do parts.append({'%': '.*?', '_': '.'}.get(token) or modules.re.escape(token)) %}
        {% endif %}
    {% endfor %}
    {{ return(parts | join | replace("'", "''")) }}
{% endmacro %}
