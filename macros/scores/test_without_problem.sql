{% test without_problem(model, problems) %}
    select * from {{ model }} where problem in ('{{ problems | join("', '") }}')
{% endtest %}
