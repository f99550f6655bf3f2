with pulls as (
    select pulls.*
    from {{ ref('int_pulls') }} as pulls
    inner join {{ ref('int_flags') }} as flags on pulls.candidate_id = flags.candidate_id
    where flags.flag is not null
),

parts as (
    select
        candidate_id,
        'cohort' as driver_type,
        cohort as driver,
        is_current,
        growth,
        sentences,
        pull
    from pulls

    union all

    select
        pulls.candidate_id,
        'author' as driver_type,
        mentions.author as driver,
        pulls.is_current,
        pulls.growth,
        1 as sentences,
        pulls.pull / pulls.sentences as pull
    from pulls
    inner join {{ ref('int_mentions') }} as mentions
        on pulls.document_id = mentions.document_id and pulls.subject_key = mentions.subject_key
    where mentions.author is not null
),

drivers as (
    select
        candidate_id,
        driver_type,
        driver,
        sum(is_current * sentences) as sentences,
        sum((1 - is_current) * sentences * growth) as expected_sentences,
        round(sum(pull), 6) as contribution,
        row_number() over (
            partition by candidate_id, driver_type order by round(sum(pull), 6) desc, driver asc
        ) as driver_rank
    from parts
    group by candidate_id, driver_type, driver
)

select
    cast(subjects.level as nvarchar(40)) as level,
    subjects.subject_id,
    cast(flags.scope as nvarchar(40)) as scope,
    periods.period,
    cast(drivers.driver_type as nvarchar(40)) as driver_type,
    drivers.driver,
    cast(drivers.sentences as bigint) as sentences,
    drivers.expected_sentences,
    drivers.contribution,
    cast(drivers.driver_rank as int) as driver_rank
from drivers
inner join {{ ref('int_flags') }} as flags on drivers.candidate_id = flags.candidate_id
inner join {{ ref('int_subjects') }} as subjects on flags.subject_key = subjects.subject_key
inner join {{ ref('dim_periods') }} as periods on flags.period_number = periods.period_number
where drivers.driver_rank <= 10 and drivers.contribution > 0
