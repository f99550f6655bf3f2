with sources as (
    select distinct source from {{ ref('int_units') }}
)

select
    source,
    source as scope
from sources

union all

select
    source,
    'all' as scope
from sources
