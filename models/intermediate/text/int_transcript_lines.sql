{% set in_order = 'partition by document_id order by line_number' %}
{% set so_far = in_order ~ ' rows between unbounded preceding and current row' %}
{% set everywhere = 'over (partition by document_id)' %}

with documents as (
    select * from {{ ref('int_documents') }} as documents
    where
        source <> 'email' and reason is null
        and {{ topicshift.is_missing_here('documents.document_id') }}
),

{{ topicshift.lines_of('documents') }},

{{ topicshift.speaker_labels('lines') }},

neighboured as (
    select
        *,
        lag(is_prose) over ({{ in_order }}) as previous_is_prose,
        lag(is_finished) over ({{ in_order }}) as previous_is_finished,
        lag({{ topicshift.length_of('text') }}) over ({{ in_order }}) as previous_width,
        line_number - lag(line_number) over ({{ in_order }}) as lines_since_text,
        lead(is_prose) over ({{ in_order }}) as next_is_prose,
        lead(starts_lower) over ({{ in_order }}) as next_starts_lower,
        lag(rule_name) over ({{ in_order }}) as previous_rule,
        lead(rule_name) over ({{ in_order }}) as next_rule
    from labelled_lines
    where has_words = 1
),

-- A transcript keeps to one way of naming speakers, and names most of them more than once.
counted as (
    select
        *,
        sum(case when layout = 'inline' then 1 else 0 end) {{ everywhere }} as inline_labels,
        sum(case when layout = 'alone' then next_is_prose else 0 end) {{ everywhere }} as lone_labels,
        count(*) {{ everywhere }} as line_count,
        count(*) over (partition by document_id, coalesce(name, page_header)) as uses,
        sum(case when 'page number' in (previous_rule, next_rule) then 1 else next_starts_lower end)
            over (partition by document_id, coalesce(name, page_header)) as interruptions
    from neighboured
),

attributed as (
    select
        *,
        case
            when name is null then 0
            when layout = 'inline' and inline_labels * 3 < lone_labels then 0
            when layout = 'alone' and lone_labels * 3 < inline_labels then 0
            when layout = 'alone' and has_time = 0 and uses > 1 and interruptions * 2 > uses then 0
            when uses > 1 or has_time = 1 or is_operator = 1 then 1
            when layout = 'inline' and inline_labels > 1 and inline_labels * 2 >= line_count then 1
            when is_capitalised = 0 then 0
            when previous_is_prose = 1 and previous_is_finished = 0 and lines_since_text = 1 and previous_width between 50 and 130 then 0
            when name like '% %' then 1
            when case when layout = 'inline' then inline_labels else lone_labels end > 1 then has_colon
            else 0
        end as is_label
    from counted
),

turns as (
    select
        *,
        max(case when is_label = 1 or rule_name = 'unspoken part' then line_number end)
            over ({{ so_far }}) as turn_at,
        max(is_label) {{ everywhere }} as has_speakers,
        case
            when is_label = 1 then case when layout = 'inline' then 1 else 0 end
            when rule_name is null then is_prose
            else 0
        end as is_speech
    from attributed
),

spoken as (
    select
        *,
        max(case when is_label = 1 then name end) over (partition by document_id, turn_at) as speaker,
        max(is_label * is_operator) over (partition by document_id, turn_at) as by_operator,
        min(case when is_speech = 1 and (turn_at > 0 or has_speakers = 0) then line_number end)
            {{ everywhere }} as first_speech_at,
        max(case when is_speech = 1 then line_number end) {{ everywhere }} as last_speech_at
    from turns
),

judged as (
    select
        *,
        case
            when
                lower(speaker) in (
                    select identifier from {{ source('ledger', 'erasures') }}
                    where kind = 'person'
                )
                then 'erased'
            when {{ topicshift.fits_rule("concat('from: ', speaker)", 'excluded') }} then 'excluded'
            when is_label = 1 and layout = 'alone' then 'speaker label'
            when by_operator = 1 then 'operator'
            when is_label = 1 then null
            when rule_name = 'drop line' then 'dropped by a rule'
            when rule_name = 'page number' then 'page header'
            when rule_name is not null then 'heading'
            when uses > 2 and page_header is not null then 'page header'
            when line_number < first_speech_at and next_starts_lower = 0 and first_speech_at * 2 < last_speech_at + 100
                then 'front matter'
            when has_speakers = 0 then null
            when speaker is null and turn_at is not null then 'not speech'
            when line_number > last_speech_at + 1 or (line_number > last_speech_at and previous_is_finished = 1 and is_finished = 0) then 'not speech'
        end as reason
    from spoken
)

select
    document_id,
    version,
    line_number,
    turn_at,
    {{ topicshift.as_text("case when coalesce(reason, '') not in ('erased', 'excluded') then speaker end", 400) }}
        as speaker,
    {{ topicshift.as_text('reason', 40) }} as reason,
    case
        when reason is not null then null
        when is_label = 1 then {{ topicshift.text_from('text', 'speech_at') }}
        else text
    end as text
from judged
