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

{# How often one character occurs. #}
{% macro count_of(character, value) -%}
    ({{ topicshift.length_of(value) }} - {{ topicshift.length_of("replace(%s, %s, '')" % (value, character)) }})
{%- endmacro %}


{% macro last_word(value) %}{{ return(adapter.dispatch('last_word', 'topicshift')(value)) }}{% endmacro %}
{% macro default__last_word(value) %}split_part({{ value }}, ' ', -1){% endmacro %}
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
{% macro replace_each(value, pairs) -%}
    {{ 'replace(' * pairs | length }}{{ value }}
    {%- for pair in pairs -%}
        {%- for side in pair %}, {{ topicshift.character(side) if side is number else side }}{% endfor -%}
    ){%- endfor -%}
{%- endmacro %}


{% macro remove_characters(value, characters) %}{{ return(adapter.dispatch('remove_characters', 'topicshift')(value, characters | replace("'", "''"))) }}{% endmacro %}
{% macro default__remove_characters(value, characters) -%}
    regexp_replace({{ value }}, '[{{ modules.re.escape(characters) }}]+', '', 'g')
{%- endmacro %}
{% macro sqlserver__remove_characters(value, characters) -%}
    {%- set mark = topicshift.marker(0) -%}
    replace(translate({{ value }}, N'{{ characters }}', replicate({{ mark }}, {{ characters | replace("''", "'") | length }})), {{ mark }}, N'')
{%- endmacro %}


{# 63 bits of the MD5 of the values' UTF-8, so ids are the same on every warehouse. #}
{% macro hash_of(values) -%}
    {%- set text = values[0] if values | length == 1 else 'concat(%s)' % values | join(", '|', ") -%}
    {{ adapter.dispatch('hash_of', 'topicshift')(text) }}
{%- endmacro %}
{% macro default__hash_of(text) -%}
    cast(cast(concat('0x', md5({{ text }})[:16]) as ubigint) & 9223372036854775807 as bigint)
{%- endmacro %}
{% macro sqlserver__hash_of(text) -%}
    {%- set utf8 = 'cast(cast(%s as nvarchar(max)) collate Latin1_General_100_BIN2_UTF8 as varchar(max))' % text -%}
    (cast(cast(hashbytes('MD5', {{ utf8 }}) as binary(8)) as bigint) & cast(9223372036854775807 as bigint))
{%- endmacro %}
