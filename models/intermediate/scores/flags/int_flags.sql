with judged as (
    select
        candidates.candidate_id,
        candidates.period_number,
        candidates.scope,
        candidates.subject_key,
        candidates.direction,
        candidates.z,
        case
            when crowding.still_stands = 0 and candidates.direction = 1 then 'others fell'
            when crowding.still_stands = 0 and crowding.part_explained >= 0.5 then 'crowded out'
            when crowding.still_stands = 0 then 'partly crowded out'
            -- Where only a handful of people write at all, most of them is enough.
            when
                authors.echo * {{ var('min_voices') }} > 1 and authors.echo * authors.writers > 1.5
                then 'few authors'
            when texts.echo * {{ var('min_voices') }} > 1 then 'few texts'
            when sign(shares.share - shares.baseline_share) <> candidates.direction then 'mixed'
        end as withheld_reason
    from {{ ref('int_candidates') }} as candidates
    inner join {{ ref('int_subjects') }} as subjects
        on candidates.subject_key = subjects.subject_key
    inner join {{ ref('int_crowding') }} as crowding
        on candidates.candidate_id = crowding.candidate_id
    left join {{ ref('int_author_echoes') }} as authors
        on candidates.candidate_id = authors.candidate_id
    left join {{ ref('int_text_echoes') }} as texts on candidates.candidate_id = texts.candidate_id
    inner join {{ ref('int_shares') }} as shares
        on
            candidates.period_number = shares.period_number
            and candidates.scope = shares.scope
            and candidates.subject_key = shares.subject_key
    where subjects.is_hidden = 0
)

select
    *,
    case
        when withheld_reason is null and direction = 1 then 'rise'
        when withheld_reason is null then 'fall'
    end as flag
from judged
