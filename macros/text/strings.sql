{# String functions that the two warehouses spell differently. #}

{% macro as_text(value, size='max') %}{{ return(adapter.dispatch('as_text', 'topicshift')(value, size)) }}{% endmacro %}
{% macro default__as_text(value, size) -%}
    cast({{ value }} as varchar){{ '[:%d]' % size if size != 'max' }}
{%- endmacro %}
{% macro sqlserver__as_text(value, size) -%}
    cast({{ value }} as nvarchar({{ size }})) collate {{ topicshift.exact_collation() }}
{%- endmacro %}


{% macro character(code) %}{{ return(adapter.dispatch('character', 'topicshift')(code)) }}{% endmacro %}
{% macro default__character(code) %}chr({{ code }}){% endmacro %}
{% macro sqlserver__character(code) %}nchar({{ code }}){% endmacro %}

{% macro newline() %}{{ topicshift.character(10) }}{% endmacro %}

{# Private-use characters that mark places in a text while a model works on it. #}
{% macro marker(number) %}{{ topicshift.character(57344 + number) }}{% endmacro %}


{% macro length_of(value) %}{{ return(adapter.dispatch('length_of', 'topicshift')(value)) }}{% endmacro %}
{% macro default__length_of(value) %}length({{ value }}){% endmacro %}
{% macro sqlserver__length_of(value) %}(len({{ value }} + N'.') - 1){% endmacro %}


{# Counts from 1, and is 0 if `part` is absent. #}
{% macro position_of(part, value) %}{{ return(adapter.dispatch('position_of', 'topicshift')(part, value)) }}{% endmacro %}
{% macro default__position_of(part, value) %}strpos({{ value }}, {{ part }}){% endmacro %}
{% macro sqlserver__position_of(part, value) %}charindex({{ part }}, {{ value }}){% endmacro %}


{% macro text_from(value, start) %}substring({{ value }}, {{ start }}, 1000000000){% endmacro %}

{# All of the value, if `part` is absent. #}
{% macro text_before(part, value) -%}
    left({{ value }}, {{ topicshift.position_of(part, 'concat(%s, %s)' % (value, part)) }} - 1)
{%- endmacro %}

{# All of the value, if the one `character` is absent. #}
{% macro text_after(character, value) -%}
    {{ topicshift.text_from(value, topicshift.position_of(character, value) ~ ' + 1') }}
{%- endmacro %}

{# How often one character occurs. #}
{% macro count_of(character, value) -%}
    ({{ topicshift.length_of(value) }} - {{ topicshift.length_of("replace(%s, %s, '')" % (value, character)) }})
{%- endmacro %}


{% macro last_word(value) %}{{ return(adapter.dispatch('last_word', 'topicshift')(value)) }}{% endmacro %}
{% macro default__last_word(value) %}regexp_extract({{ value }}, '[^ ]*$'){% endmacro %}
{% macro sqlserver__last_word(value) %}right({{ value }}, charindex(N' ', reverse({{ value }}) + N' ') - 1){% endmacro %}


{# One of `character` for each run of them. #}
{% macro squeeze(value, character="' '") %}{{ return(adapter.dispatch('squeeze', 'topicshift')(value, character)) }}{% endmacro %}
{% macro default__squeeze(value, character) -%}
    regexp_replace({{ value }}, concat({{ character }}, '{2,}'), {{ character }}, 'g')
{%- endmacro %}
{% macro sqlserver__squeeze(value, character) -%}
    {%- set mark = topicshift.marker(0) -%}
    replace(replace(replace({{ value }}, {{ character }}, {{ character }} + {{ mark }}), {{ mark }} + {{ character }}, N''), {{ mark }}, N'')
{%- endmacro %}


{# Applies each (old, new) pair in turn. A number stands for the character with that code. #}
{% macro replace_each(value, pairs) %}
    {% set replace_all = adapter.dispatch('replace_all', 'topicshift') %}
    {% set result = namespace(sql=value) %}
    {% for old, new in pairs %}
        {% set result.sql = replace_all(
            result.sql,
            topicshift.character(old) if old is number else old,
            topicshift.character(new) if new is number else new
        ) %}
    {% endfor %}
    {{ return(result.sql) }}
{% endmacro %}
{# Up to ten times as fast as DuckDB's replace. #}
{% macro default__replace_all(value, old, new) %}regexp_replace({{ value }}, regexp_escape({{ old }}), {{ new }}, 'g'){% endmacro %}
{% macro sqlserver__replace_all(value, old, new) %}replace({{ value }}, {{ old }}, {{ new }}){% endmacro %}


{% macro trim_spaces(value) %}{{ return(adapter.dispatch('trim_spaces', 'topicshift')(value)) }}{% endmacro %}
{% macro default__trim_spaces(value) %}regexp_replace(regexp_replace({{ value }}, '^ +', ''), ' +$', ''){% endmacro %}
{% macro sqlserver__trim_spaces(value) %}trim({{ value }}){% endmacro %}


{# Replaces each of the characters, given as a string or as codes. #}
{% macro replace_characters(value, characters, new="''") %}
    {% set codes = characters.encode() | list if characters is string else characters %}
    {{ return(adapter.dispatch('replace_characters', 'topicshift')(value, codes, new)) }}
{% endmacro %}
{% macro default__replace_characters(value, codes, new) -%}
    regexp_replace({{ value }}, '[{% for code in codes %}{{ '\\x{%x}' % code }}{% endfor %}]', {{ new }}, 'g')
{%- endmacro %}
{% macro sqlserver__replace_characters(value, codes, new) -%}
    {%- set mark = topicshift.marker(0) -%}
    replace(translate({{ value }}, N''{% for code in codes %} + nchar({{ code }}){% endfor %}, replicate({{ mark }}, {{ codes | length }})), {{ mark }}, {{ new }})
{%- endmacro %}


{# 63 bits of the MD5 of the values' UTF-8, so ids are the same on every warehouse. #}
{% macro hash_of(values) -%}
    {#- SQL Server's concat stops at 4,000 characters unless one of its parts has no limit. -#}
    {%- set text = values[0] if values | length == 1 else 'concat(%s, %s)' % (topicshift.as_text("''"), values | join(", '|', ")) -%}
    {{ adapter.dispatch('hash_of', 'topicshift')(text) }}
{%- endmacro %}
{% macro default__hash_of(text) -%}
    cast(cast(concat('0x', md5({{ text }})[:16]) as ubigint) & 9223372036854775807 as bigint)
{%- endmacro %}
{% macro sqlserver__hash_of(text) -%}
    {%- set utf8 = 'cast(cast(%s as nvarchar(max)) collate Latin1_General_100_BIN2_UTF8 as varchar(max))' % text -%}
    (cast(cast(hashbytes('MD5', {{ utf8 }}) as binary(8)) as bigint) & cast(9223372036854775807 as bigint))
{%- endmacro %}
