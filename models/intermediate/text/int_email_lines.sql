{% set in_order = 'partition by document_id order by line_number' %}

with documents as (
    select * from {{ ref('int_documents') }}
    where source = 'email' and reason is null and {{ topicshift.is_missing_here() }}
),

bodies as (
    select * from {{ topicshift.bodies_of('documents') }}
),

lines as (
    select * from {{ topicshift.lines_of('bodies') }}
),

fitted as (
    select
        *,
        case
            -- An mbox file puts `>` before "From" at the start of a line.
            when {{ topicshift.matches('text', '>From [a-z]%') }} then null
            when {{ topicshift.matches('text', ['>%', ': %', ':']) }} then 'quote mark'
            else {{ topicshift.first_rule('left(text, 300)', [
                'forward', 'quote header', 'header field', 'attribution end',
                'attribution start', 'time stamp'
            ]) }}
        end as rule_name,
        case
            when {{ topicshift.length_of('text') }} > 120 then 0
            when {{ topicshift.fits_rule(
                "ltrim(%s)" % topicshift.replace_characters('text', '>*_=[]()!'), 'privilege mark'
            ) }} then 1
            else 0
        end as names_privilege
    from lines
),

neighboured as (
    select
        *,
        line_number - lag(line_number) over ({{ in_order }}) as lines_since_text,
        lag(text) over ({{ in_order }}) as previous_text,
        lead(text) over ({{ in_order }}) as next_text,
        lag(rule_name) over ({{ in_order }}) as previous_rule,
        lead(rule_name) over ({{ in_order }}) as rule_1_ahead,
        lead(rule_name, 2) over ({{ in_order }}) as rule_2_ahead,
        lead(rule_name, 3) over ({{ in_order }}) as rule_3_ahead
    from fitted
),

{% set previous_is_full = topicshift.length_of('previous_text') ~ ' > 55' %}
headed as (
    select
        document_id,
        version,
        line_number,
        text,
        rule_name,
        rule_1_ahead,
        case
            when rule_name in ('forward', 'quote header', 'attribution end') then 1
            when
                rule_name in ('header field', 'time stamp')
                and (
                    'header field' in (rule_1_ahead, rule_2_ahead)
                    or (rule_name = 'header field' and previous_rule = 'header field')
                )
                then 1
            when
                rule_name = 'attribution start'
                and (
                    rule_1_ahead in ('attribution end', 'quote mark')
                    or rule_2_ahead = 'attribution end'
                )
                then 1
            -- Lotus Notes puts the sender or their firm alone on the line above.
            when
                rule_1_ahead in ('time stamp', 'header field')
                and 'header field' in (rule_2_ahead, rule_3_ahead)
                and (lines_since_text > 2 or {{ topicshift.matches('next_text', '[0-9]%') }})
                and not {{ topicshift.matches('text', '% [a-z]%') }}
                then 1
            else 0
        end as is_header,
        -- Wrapping a quoted line again leaves its last words on a line without a mark.
        case
            when rule_name = 'quote mark' then 1
            when
                previous_rule = 'quote mark' and rule_1_ahead = 'quote mark'
                and lines_since_text = 1 and {{ previous_is_full }}
                and not {{ topicshift.matches('text', '[A-Z]% % % %') }}
                then 1
            else 0
        end as is_marked,
        -- A footer speaks of privilege too: in the middle of a sentence, or above a disclaimer.
        case
            when names_privilege = 0 or {{ 1 if var('keep_privileged') else 0 }} = 1 then 0
            when {{ topicshift.fits_rule('text', 'disclaimer') }} then 0
            when previous_text is null then 1
            when
                lines_since_text = 1
                and {{ topicshift.matches('previous_text', '% [a-z]% [a-z]%[a-z,]') }}
                then 0
            when {{ topicshift.fits_rule("concat(text, ' ', next_text)", 'disclaimer') }} then 0
            else 1
        end as marks_privilege
    from neighboured
),

followed as (
    select
        *,
        lead(is_header) over ({{ in_order }}) as next_is_header
    from headed
),

-- Below a header, only `>` marks can tell a reply from what it quotes.
bounded as (
    select
        *,
        min(case
            when rule_name = 'forward' then line_number
            when is_header = 0 or next_is_header = 1 then null
            when coalesce(rule_1_ahead, '') <> 'quote mark' then line_number
        end) over (partition by document_id) as quoted_from,
        max(marks_privilege) over (partition by document_id) as is_privileged
    from followed
),

zoned as (
    select
        *,
        case
            when is_privileged = 1 then 'privileged'
            when is_header = 1 then 'quote header'
            when is_marked = 1 or line_number > quoted_from then 'quoted'
        end as reason
    from bounded
)

select
    document_id,
    version,
    line_number,
    {{ topicshift.as_text('reason', 40) }} as reason,
    case when reason is null then text end as text
from zoned
