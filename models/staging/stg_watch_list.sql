select
    theme,
    example
from {{ ref('watch_list') }}
