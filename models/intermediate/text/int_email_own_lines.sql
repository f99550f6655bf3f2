{% set in_order = 'partition by document_id order by line_number' %}
{% set so_far = in_order ~ ' rows between unbounded preceding and current row' %}

with lines as (
    select * from {{ ref('int_email_lines') }} as email_lines
    where reason is null and {{ topicshift.is_missing_here('email_lines.document_id') }}
),

fitted as (
    select
        document_id,
        version,
        line_number,
        text,
        {{ topicshift.length_of('text') }} as width,
        {{ topicshift.first_rule('text', [
            'drop line', 'signature mark', 'footer', 'postscript', 'sign-off', 'greeting', 'contact'
        ]) }} as rule_name,
        case when {{ topicshift.fits_rule('text', 'bulk sign') }} then 1 else 0 end as is_bulk_sign,
        case when {{ topicshift.matches('text', ['%http%://%', '%www.%']) }} then 1 else 0 end
            as has_link,
        case when {{ topicshift.matches('text', ['%[a-z][a-z]%', '%[A-Z][A-Z]%', '%[^ -~]%']) }} then 1 else 0 end
            as has_words,
        line_number - lag(line_number) over ({{ in_order }}) as lines_since_text,
        lag(text) over ({{ in_order }}) as previous_text
    from lines
),

shaped as (
    select
        *,
        case
            when rule_name in ('signature mark', 'footer', 'sign-off', 'greeting') then 0
            when {{ topicshift.matches('text', '% [a-z]% [a-z]% [a-z]% [a-z]%') }} then 1
            when rule_name = 'contact' then 0
            when {{ topicshift.matches('text', [
                '% [a-z]% [a-z]%', '[a-z]% [a-z]%', '% [a-z]%[.?!:]', '[a-z]%[.?!:]', '%[?!]'
            ]) }} then 1
            when width > 60 and not {{ topicshift.matches('text', '%[|]%') }} then has_words
            else 0
        end as is_prose,
        {{ topicshift.continues_line('text', 'previous_text', 'lines_since_text') }} as is_wrapped
    from fitted
),

-- A run is a line of prose and the other lines that follow it.
runs as (
    select
        *,
        sum(is_prose) over ({{ so_far }}) as run_number,
        max(case when rule_name = 'postscript' then line_number end) over ({{ so_far }})
            as postscript_at,
        lead(case when is_prose = 0 and rule_name is null then has_words end) over ({{ in_order }})
            as next_is_name,
        row_number() over (partition by document_id order by line_number desc) as lines_to_end
    from shaped
),

signed as (
    select
        *,
        max(case
            when rule_name = 'signature mark' and lines_to_end <= 25 then line_number
            when rule_name = 'sign-off' and next_is_name = 1 and run_number > 0 and lines_to_end <= 40
                then line_number
        end) over ({{ so_far }}) as signed_at,
        max(case when rule_name = 'contact' and is_prose = 0 then line_number end)
            over (partition by document_id, run_number) as contact_at
    from runs
),

judged as (
    select
        *,
        case
            when rule_name = 'drop line' then 'dropped by a rule'
            when rule_name = 'footer' then 'footer'
            when rule_name = 'greeting' and run_number = 0 then 'greeting'
            when rule_name = 'sign-off' and is_wrapped = 0 then 'sign-off'
            when signed_at > coalesce(postscript_at, 0) then 'signature'
            when has_words = 0 and is_wrapped = 0 then 'no words'
            when is_prose = 1 or is_wrapped = 1 then null
            when rule_name = 'contact' then 'signature'
            when
                contact_at between line_number - 3 and line_number + 10
                and previous_text is not null
                then 'signature'
            when
                lines_to_end = 1 and run_number > 0 and text not like '% % %'
                and not {{ topicshift.matches('text', ['%[0-9]%', '[-*] % %']) }}
                and {{ topicshift.matches('previous_text', '%[.?!)]') }}
                then 'signature'
        end as reason
    from signed
)

select
    document_id,
    version,
    line_number,
    is_bulk_sign,
    has_link,
    {{ topicshift.as_text('reason', 40) }} as reason,
    case when reason is null then text end as text,
    case when lag(reason) over ({{ in_order }}) is null then is_wrapped else 0 end as is_wrapped
from judged
