{# CTEs that end in `labelled_lines`: the CTE `lines` with the `name` that each line would give its speaker,
   judged by that line alone. `layout` is `inline` if speech follows from `speech_at`, else `alone`. #}
{% macro speaker_labels(lines) %}
{%- set titles = [] -%}
{%- for title in ['MR', 'MRS', 'MS', 'DR', 'Mr', 'Mrs', 'Ms', 'Dr'] -%}
    {%- do titles.append(("'%s. '" % title, "'%s~ '" % title)) -%}
{%- endfor -%}

{%- set particles = [] -%}
{%- for particle in ['van', 'von', 'de', 'der', 'den', 'da', 'di', 'del', 'la', 'le', 'bin', 'al'] -%}
    {%- do particles.append(("' %s '" % particle, "' '")) -%}
{%- endfor -%}
{%- set is_capitalised = 'not ' ~ topicshift.matches(topicshift.replace_each('candidate', particles), ['[a-z]%', '% [a-z]%']) -%}

{#- A time or a `Q - ` may come before the name. -#}
unstamped as (
    select
        document_id,
        version,
        line_number,
        case
            when {{ topicshift.matches('text', ['[[(][0-9]:[0-9][0-9]% %', '[[(][0-9][0-9]:[0-9][0-9]% %', '[0-9][0-9]:[0-9][0-9]:[0-9][0-9]% %', '[0-9][0-9]:[0-9][0-9] [A-Z]%: %', '>> %']) }}
                then {{ topicshift.text_from('text', topicshift.position_of("' '", 'text') ~ ' + 1') }}
            when {{ topicshift.matches('text', '[QA] - [A-Z]%') }} then {{ topicshift.text_from('text', 5) }}
            else text
        end as text
    from {{ lines }}
),

cut_lines as (
    select
        *,
        {{ topicshift.text_before_pattern(': ', "concat(left(text, 120), ' ')") }} as before_colon,
        {{ topicshift.text_before_pattern('. ', topicshift.replace_each("concat(left(text, 60), ' ')", titles)) }} as before_stop,
        case
            when {{ topicshift.matches('text', ['% [a-z]% [a-z]% [a-z]% [a-z]%', '% [a-z]%[.?!]', '%[?!]', '[a-z]% [a-z]%', '%[^ -~][^ -~][^ -~][^ -~][^ -~]%']) }} then 1
            when {{ topicshift.matches('text', '%.') }} and text not like '% % % %' and text not like '% - %' then 1
            when {{ topicshift.matches('text', '% % % % % % % %') }} and not {{ topicshift.matches('text', '%[a-z]%') }} then 1
            else 0
        end as is_prose
    from unstamped
),

{#- "Name, role: text", "NAME. text", or a line that holds only "Name - role". -#}
labels as (
    select
        *,
        case
            when before_stop not like '%:%' and {{ topicshift.matches('before_stop', ['%[A-Z][A-Z][A-Z]', '%~ %[A-Za-z][A-Za-z]']) }}
                then replace(before_stop, '~', '.')
            when not {{ topicshift.matches('before_colon', ['% [a-z]% [a-z]% [a-z]%', '%[a-z][a-z][a-z][a-z][.?!] %']) }} then before_colon
            when is_prose = 0 and {{ topicshift.length_of('text') }} <= 200 then text
        end as label
    from cut_lines
),

split_labels as (
    select
        *,
        {{ topicshift.length_of('label') }} + 3 as speech_at,
        {{ topicshift.text_before_pattern('[|([;]', topicshift.replace_each("concat(replace(label, '*', ''), '|')", [("' - '", "'|'"), ("' -- '", "'|'")])) }} as lead_in
    from labels
),

{#- "Doe, Jane" is a name, and "Jane Doe, Acme" has more than a name. -#}
names as (
    select
        *,
        trim(case
            when lead_in like '% %,%' then {{ topicshift.text_before("','", 'lead_in') }}
            when {{ topicshift.matches('lead_in', '% [0-9]%:[0-9][0-9]%') }}
                then left(lead_in, {{ topicshift.length_of('rtrim(lead_in)') }} - {{ topicshift.length_of(topicshift.last_word('rtrim(lead_in)')) }})
            else lead_in
        end) as candidate
    from split_labels
),

named_lines as (
    select
        *,
        case
            when candidate is null or candidate like '% % % % % %' or {{ topicshift.length_of('candidate') }} > 60 then null
            when {{ topicshift.matches('candidate', ['', '[ -@]%', '%[?!:/&%$]%', '%[a-z][a-z][a-z].%', '%[A-Z][A-Z][A-Z][A-Z].%', '%[0-9][0-9][0-9]%', '%,']) }} then null
            when {{ topicshift.fits_rule("concat(' ', replace(candidate, ',', ' '), ' ')", 'not a name') }} then null
            when label = before_colon or {{ is_capitalised }} then candidate
        end as name,
        case when {{ is_capitalised }} then 1 else 0 end as is_capitalised,
        case
            when {{ topicshift.fits_rule('text', 'drop line') }} then 'drop line'
            when is_prose = 0 and not {{ topicshift.matches('text', '[a-z]%') }}
                then {{ topicshift.first_rule('text', ['unspoken part', 'page number', 'heading']) }}
        end as rule_name
    from names
),

labelled_lines as (
    select
        document_id,
        version,
        line_number,
        text,
        rule_name,
        is_prose,
        speech_at,
        is_capitalised,
        case when rule_name is null then name end as name,
        case
            when name is null or rule_name is not null then null
            when speech_at <= {{ topicshift.length_of('text') }} then 'inline'
            else 'alone'
        end as layout,
        case when label = before_colon then 1 else 0 end as has_colon,
        case when {{ topicshift.fits_rule('name', 'operator') }} then 1 else 0 end as is_operator,
        case when {{ topicshift.matches('label', ['%[0-9]:[0-9][0-9]%', '%[[][0-9]%]']) }} then 1 else 0 end as has_time,
        case when {{ topicshift.matches('text', ['%[a-zA-Z]%', '%[^ -~]%', '%[0-9][.%]', '%[0-9][%].']) }} then 1 else 0 end as has_words,
        case when {{ topicshift.is_finished('text') }} then 1 else 0 end as is_finished,
        case when {{ topicshift.matches('text', '[a-z]%') }} then 1 else 0 end as starts_lower,
        case
            when {{ topicshift.length_of('text') }} <= 120 and not {{ topicshift.matches('text', ['%[.?!,-]', '[a-z]%']) }}
                then {{ topicshift.replace_characters('text', '0123456789') }}
        end as page_header
    from named_lines
)
{% endmacro %}
