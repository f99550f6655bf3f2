{# A table of the CTE `lines`, with the speaker's `name` that each would give if judged by itself.
   `layout` is `inline` if speech follows it from `speech_at`, and `alone` if the line holds no more. #}
{% macro speaker_labels(lines) %}

{# A time or a `Q - ` may come before the name. #}
{% set unstamped %}
    select
        document_id,
        version,
        line_number,
        case
            when {{ topicshift.matches('text', [
                '[[(][0-9]:[0-9][0-9]% %', '[[(][0-9][0-9]:[0-9][0-9]% %', '[0-9][0-9]:[0-9][0-9]:[0-9][0-9]% %',
                '[0-9][0-9]:[0-9][0-9] [A-Z]%: %', '>> %',
            ]) }} then {{ topicshift.text_after("' '", 'text') }}
            when {{ topicshift.matches('text', '[QA] - [A-Z]%') }} then {{ topicshift.text_from('text', 5) }}
            else text
        end as text
    from {{ lines }}
{% endset %}

{% set hide_titles = [] %}
{% for title in ['MR', 'MRS', 'MS', 'DR', 'Mr', 'Mrs', 'Ms', 'Dr'] %}
    {% do hide_titles.append(("'%s. '" % title, "'%s~ '" % title)) %}
{% endfor %}
{% set cut %}
    select
        *,
        {{ topicshift.text_before_pattern(': ', "concat(left(text, 120), ' ')") }} as before_colon,
        case when {{ topicshift.matches('left(text, 60)', ['%[A-Z][A-Z][A-Z].%', '[DM]%[rsRS]. %']) }} then
            {{ topicshift.text_before_pattern('. ', topicshift.replace_each("concat(left(text, 60), ' ')", hide_titles)) }}
        end as before_stop,
        case
            when {{ topicshift.matches('text', [
                '% [a-z]% [a-z]% [a-z]% [a-z]%', '% [a-z]%[.?!]', '%[?!]', '[a-z]% [a-z]%', '%' ~ '[^ -~]' * 5 ~ '%'
            ]) }} then 1
            when text like '%.' and text not like '% % % %' and text not like '% - %' then 1
            when text like '% % % % % % % %' and text = upper(text) then 1
            else 0
        end as is_prose
    from {{ topicshift.computed_step(unstamped) }}
{% endset %}

{# "NAME. text", "Name, role: text", or a line that holds only "Name - role". #}
{% set labels %}
    select
        *,
        case
            when before_stop not like '%:%'
                and {{ topicshift.matches('before_stop', ['%[A-Z][A-Z][A-Z]', '%~ %[A-Za-z][A-Za-z]']) }}
                then replace(before_stop, '~', '.')
            when not {{ topicshift.matches('before_colon', ['% [a-z]% [a-z]% [a-z]%', '%[a-z][a-z][a-z][a-z][.?!] %']) }}
                then before_colon
            when is_prose = 0 and {{ topicshift.length_of('text') }} <= 200 then text
        end as label
    from {{ topicshift.computed_step(cut) }}
{% endset %}

{% set without_roles %}
    select
        *,
        {{ topicshift.length_of('label') }} + 3 as speech_at,
        case when label is not null then rtrim({{ topicshift.text_before_pattern('[|([;]', topicshift.replace_each(
            "concat(label, '|')", [("'*'", "''"), ("' - '", "'|'"), ("' -- '", "'|'")]
        )) }}) end as lead_in
    from {{ topicshift.computed_step(labels) }}
{% endset %}

{# "Doe, Jane" is a name, and "Jane Doe, Acme" and "Jane Doe 0:03" have more than a name. #}
{% set candidates %}
    select
        *,
        trim(case
            when lead_in like '% %,%' then {{ topicshift.text_before("','", 'lead_in') }}
            when {{ topicshift.matches('lead_in', '% [0-9]%:[0-9][0-9]%') }}
                then {{ topicshift.text_before_pattern(' [0-9:][0-9:][0-9:]', 'lead_in') }}
            else lead_in
        end) as candidate
    from {{ topicshift.computed_step(without_roles) }}
{% endset %}

{% set drop_particles = [] %}
{% for particle in ['van', 'von', 'de', 'der', 'den', 'da', 'di', 'del', 'la', 'le', 'bin', 'al'] %}
    {% do drop_particles.append(("' %s '" % particle, "' '")) %}
{% endfor %}
{% set judged %}
    select
        *,
        case
            when candidate is null or {{ topicshift.length_of('candidate') }} not between 1 and 60 then 0
            when {{ topicshift.matches('candidate', [
                '% % % % % %', '[ -@]%', '%,', '%[?!:/&%$]%', '%[0-9][0-9][0-9]%',
                '%[a-z][a-z][a-z].%', '%[A-Z][A-Z][A-Z][A-Z].%',
            ]) }} then 0
            when {{ topicshift.fits_rule("concat(' ', replace(candidate, ',', ' '), ' ')", 'not a name') }} then 0
            else 1
        end as may_be_name,
        case
            when {{ topicshift.matches(topicshift.replace_each('candidate', drop_particles), ['[a-z]%', '% [a-z]%']) }}
                then 0
            else 1
        end as is_capitalised,
        case when label = before_colon then 1 else 0 end as has_colon,
        case
            when {{ topicshift.fits_rule('text', 'drop line') }} then 'drop line'
            when is_prose = 0 and not {{ topicshift.matches('text', '[a-z]%') }}
                then {{ topicshift.first_rule('text', ['unspoken part', 'page number', 'heading']) }}
        end as rule_name
    from {{ topicshift.computed_step(candidates) }}
{% endset %}

{% set is_name = 'rule_name is null and may_be_name = 1 and is_capitalised + has_colon > 0' %}
(
    select {{ topicshift.computed_once() }}
        document_id,
        version,
        line_number,
        text,
        rule_name,
        is_prose,
        speech_at,
        is_capitalised,
        has_colon,
        case when {{ is_name }} then candidate end as name,
        case when {{ is_name }} then
            case when speech_at <= {{ topicshift.length_of('text') }} then 'inline' else 'alone' end
        end as layout,
        case when {{ topicshift.matches('label', ['%[0-9]:[0-9][0-9]%', '%[[][0-9]%]']) }} then 1 else 0 end as has_time
    from {{ topicshift.computed_step(judged) }}
) as labelled_lines
{% endmacro %}
