{#
    For each topic_id in `links`, the topic at which its chain of next_id ends.
    A chain that loops has no end, and so no row. SQL Server allows 100 steps.
#}
{% macro follow_links(links) %}
with {{ adapter.dispatch('recursive', 'topicshift')() }} chains (topic_id, end_id, steps) as (
    select topic_id, topic_id, 0
    from {{ links }}
    where next_id is null

    union all

    select links.topic_id, chains.end_id, chains.steps + 1
    from chains
    inner join {{ links }} as links on chains.topic_id = links.next_id
    where chains.steps < 99
)

select topic_id, end_id, steps
from chains
{% endmacro %}

{% macro default__recursive() -%} recursive {%- endmacro %}

{% macro sqlserver__recursive() -%} {%- endmacro %}
