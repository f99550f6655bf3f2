{% set in_order = 'partition by document_id order by line_number' %}
{% set run = 'over (partition by document_id, run_number)' %}
{% set so_far = in_order ~ ' rows between unbounded preceding and current row' %}

with lines as (
    select * from {{ ref('int_email_lines') }}
    where reason is null and {{ topicshift.is_missing_here() }}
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
        case when {{ topicshift.matches('text', ['%[a-zA-Z][a-zA-Z]%', '%[^ -~]%']) }} then 1 else 0
        end as has_words,
        line_number - lag(line_number) over ({{ in_order }}) as lines_since_text,
        lag(text) over ({{ in_order }}) as previous_text
    from lines
),

shaped as (
    select
        *,
        case
            when rule_name in ('signature mark', 'footer', 'sign-off') then 0
            when rule_name = 'greeting' and width <= 30 then 0
            when {{ topicshift.matches('text', [
                '% [a-z]% [a-z]% [a-z]% [a-z]%', '% [a-z]% [a-z]%[.?!]'
            ]) }} then 1
            when rule_name = 'contact' then 0
            when {{ topicshift.matches('text', [
                '% [a-z]% [a-z]%', '[a-z]% [a-z]%', '% [a-z]%[.?!:]', '[a-z]%[.?!:]', '%[?!]',
                '%[^ -~][^ -~][^ -~][^ -~]%'
            ]) }} then 1
            when width > 60 and not {{ topicshift.matches('text', '%[|]%') }} then has_words
            else 0
        end as is_prose,
        case
            when lag(rule_name) over ({{ in_order }}) in ('sign-off', 'footer') then 0
            else {{ topicshift.continues_line('text', 'previous_text', 'lines_since_text') }}
        end as is_wrapped
    from fitted
),

-- A run is a line of prose and the other lines that follow it.
runs as (
    select
        *,
        sum(is_prose) over ({{ so_far }}) as run_number,
        max(case when rule_name = 'postscript' then line_number end) over ({{ so_far }})
            as postscript_at,
        {% for ahead in [1, 2] %}
            lead(1 - is_prose, {{ ahead }}) over ({{ in_order }}) as plain_{{ ahead }}_ahead,
        {% endfor %}
        lead(rule_name) over ({{ in_order }}) as next_rule,
        row_number() over (partition by document_id order by line_number desc) as lines_to_end
    from shaped
),

signed as (
    select
        *,
        max(case
            when lines_to_end > 25 then null
            when rule_name = 'signature mark' then line_number
            when
                rule_name = 'sign-off' and run_number > 0 and next_rule is null
                and plain_1_ahead = 1 and plain_2_ahead = 1
                then line_number
        end) over ({{ so_far }}) as signed_at,
        max(case when rule_name = 'signature mark' then line_number end) over ({{ so_far }})
            as marked_at,
        max(case when rule_name = 'contact' and is_prose = 0 then line_number end) {{ run }}
            as contact_at,
        max(case when rule_name = 'sign-off' then line_number end) {{ run }} as sign_off_at,
        max(case when is_prose = 1 and text like '%:' then 1 else 0 end) {{ run }} as is_list,
        count(*) {{ run }} as run_lines,
        max(run_number) over (partition by document_id) as last_run
    from runs
),

judged as (
    select
        *,
        case
            when rule_name = 'drop line' then 'dropped by a rule'
            when rule_name = 'footer' then 'footer'
            when rule_name = 'greeting' and is_prose = 0 and run_number = 0 then 'greeting'
            when rule_name = 'sign-off' and is_wrapped = 0 then 'sign-off'
            -- People put an advertisement or a draft below their name.
            when is_prose = 1 and width > 200 and marked_at is null then null
            when signed_at > coalesce(postscript_at, 0) then 'signature'
            when has_words = 0 and is_wrapped = 0 then 'no words'
            when is_prose = 1 or is_wrapped = 1 then null
            when line_number > sign_off_at and run_number > 0 and run_lines <= 8 then 'signature'
            when run_number = 0 and run_lines < 4 then null
            when contact_at between line_number - 3 and line_number + 8 then 'signature'
            when
                run_number = last_run and run_number > 0 and run_lines <= 4 and is_list = 0
                and not {{ topicshift.matches('text', ['%[0-9.]', '% [a-z]%', '% % % % %']) }}
                and not {{ topicshift.is_list_item('text') }}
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
