{% set in_order = 'partition by document_id order by line_number' %}
{% set so_far = in_order ~ ' rows between unbounded preceding and current row' %}

with documents as (
    select * from {{ ref('int_documents') }}
    where source <> 'email' and reason is null and {{ topicshift.is_missing_here() }}
),

bodies as (
    select * from {{ topicshift.bodies_of('documents') }}
),

lines as (
    select * from {{ topicshift.lines_of('bodies') }}
    where {{ topicshift.matches('text', ['%[a-zA-Z]%', '%[^ -~]%', '%[0-9][.%]', '%[0-9][%].']) }}
),

shaped as (
    select
        *,
        {{ topicshift.length_of('text') }} as width,
        case when {{ topicshift.fits_rule('name', 'operator') }} then 1 else 0 end as is_operator,
        case when {{ topicshift.is_finished('text') }} then 1 else 0 end as is_finished,
        case when {{ topicshift.matches('text', '[a-z]%') }} then 1 else 0 end as starts_lower,
        case
            when name is not null then name
            when {{ topicshift.length_of('text') }} > 120 then null
            when not {{ topicshift.matches('text', ['%[-.?!,]', '[a-z]%']) }}
                then {{ topicshift.replace_characters('text', '0123456789') }}
        end as name_or_header
    from {{ topicshift.speaker_labels('lines') }}
),

neighboured as (
    select
        *,
        lag(is_finished) over ({{ in_order }}) as previous_is_finished,
        lag(case
            when is_prose = 1 and is_finished = 0 and width between 50 and 130 then line_number
        end) over ({{ in_order }}) as wrapped_line,
        lag(rule_name) over ({{ in_order }}) as previous_rule,
        lead(rule_name) over ({{ in_order }}) as next_rule,
        lead(is_prose) over ({{ in_order }}) as next_is_prose,
        lead(starts_lower) over ({{ in_order }}) as next_starts_lower
    from shaped
),

counted as (
    select
        *,
        count(*) over (partition by document_id) as line_count,
        sum(case when layout = 'inline' then 1 else 0 end)
            over (partition by document_id) as inline_labels,
        sum(case when layout = 'alone' then next_is_prose else 0 end)
            over (partition by document_id) as lone_labels,
        count(*) over (partition by document_id, name_or_header) as uses,
        sum(case when 'page number' in (previous_rule, next_rule) then 1 else next_starts_lower end)
            over (partition by document_id, name_or_header) as interruptions
    from neighboured
),

-- A transcript keeps to one layout and names most speakers more than once. A page header recurs
-- too, but beside a page number or in the middle of a sentence.
attributed as (
    select
        *,
        case
            when name is null then 0
            when layout = 'inline' and inline_labels * 3 < lone_labels then 0
            when layout = 'alone' and lone_labels * 3 < inline_labels then 0
            when has_time = 1 or is_operator = 1 then 1
            when layout = 'alone' and uses > 1 and interruptions * 2 > uses then 0
            when uses > 1 then 1
            when layout = 'inline' and inline_labels > 1 and inline_labels * 2 >= line_count then 1
            when is_capitalised = 0 or wrapped_line = line_number - 1 then 0
            when name like '% %' then 1
            when layout = 'inline' and inline_labels > 1 then has_colon
            when layout = 'alone' and lone_labels > 1 then has_colon
            else 0
        end as is_label
    from counted
),

turns as (
    select
        *,
        max(case when is_label = 1 or rule_name = 'unspoken part' then line_number end)
            over ({{ so_far }}) as turn_at,
        max(is_label) over (partition by document_id) as has_speakers,
        case
            when is_label = 1 and layout = 'inline' then 1
            when is_label = 0 and rule_name is null then is_prose
            else 0
        end as is_speech
    from attributed
),

spoken as (
    select
        *,
        max(case when is_label = 1 then name end)
            over (partition by document_id, turn_at) as speaker,
        max(is_label * is_operator) over (partition by document_id, turn_at) as by_operator,
        min(case when is_speech = 1 and (turn_at > 0 or has_speakers = 0) then line_number end)
            over (partition by document_id) as first_speech_at,
        max(case when is_speech = 1 then line_number end)
            over (partition by document_id) as last_speech_at
    from turns
),

erased_people as (
    select distinct identifier
    from {{ source('ledger', 'erasures') }}
    where kind = 'person'
),

judged as (
    select
        *,
        case
            when lower(speaker) in (select people.identifier from erased_people as people)
                then 'erased'
            when {{ topicshift.fits_rule("concat('from: ', speaker)", 'excluded') }} then 'excluded'
            when is_label = 1 and layout = 'alone' then 'speaker label'
            when by_operator = 1 then 'operator'
            when is_label = 1 then null
            when rule_name = 'drop line' then 'dropped by a rule'
            when rule_name = 'page number' then 'page header'
            when rule_name is not null then 'heading'
            when uses > 2 and name_or_header is not null and has_colon = 0 then 'page header'
            when
                line_number < first_speech_at and first_speech_at * 2 < last_speech_at + 100
                and (next_starts_lower = 0 or has_speakers = 1 and turn_at is null)
                then 'front matter'
            when has_speakers = 0 then null
            when speaker is null and turn_at is not null then 'not speech'
            when line_number > last_speech_at + 1 then 'not speech'
            when line_number > last_speech_at and previous_is_finished > is_finished
                then 'not speech'
        end as reason
    from spoken
)

select
    document_id,
    version,
    line_number,
    turn_at,
    {{ topicshift.as_text('reason', 40) }} as reason,
    case
        when reason is null or reason not in ('erased', 'excluded')
            then {{ topicshift.as_text('speaker', 400) }}
    end as speaker,
    case
        when reason is not null then null
        when is_label = 1 then {{ topicshift.text_from('text', 'speech_at') }}
        else text
    end as text
from judged
