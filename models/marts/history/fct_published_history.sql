{% set cell = ['level', 'subject_id', 'scope', 'period', 'period_start'] %}
{% set figures = [
    'sentences', 'share', 'baseline_share', 'log_odds', 'z', 'threshold', 'is_provisional'
] %}
{% set columns = (cell + ['label', 'flag'] + figures) | join(', ') %}

with today as (
    select * from {{ ref('fct_changes') }}
),

recorded as (
    select
        *,
        row_number() over (partition by {{ cell | join(', ') }} order by publication desc) as age
    from {{ source('ledger', 'published') }}
),

changed as (
    select * from today
    where not exists (
        select 1 from recorded
        where
            recorded.age = 1
            {% for column in cell %}
                and recorded.{{ column }} = today.{{ column }}
            {% endfor %}
            and recorded.label = today.label
            and coalesce(recorded.flag, '') = coalesce(today.flag, '')
            {% for figure in figures %}
                and abs(coalesce(recorded.{{ figure }}, 1e9) - coalesce(today.{{ figure }}, 1e9))
                < 1e-9
            {% endfor %}
    )
),

history as (
    select
        publication,
        published_at,
        {{ columns }}
    from recorded

    union all

    select
        (
            select coalesce(max(recorded.publication), 0) + 1 from recorded
        ) as publication,  -- noqa: RF04
        (select max(runs.started_at) from {{ source('ledger', 'runs') }} as runs) as published_at,
        {{ columns }}
    from changed
)

select
    history.*,
    today.label as restated_label,
    today.share as restated_share,
    today.z as restated_z,
    today.flag as restated_flag
from history
left join today
    on {% for column in cell %}
        {{ 'and' if not loop.first }} history.{{ column }} = today.{{ column }}
    {% endfor %}
