{# Reads the user's own table that a setting names. Returns its `relation`, `is_utc`, and an expression for
   each of our columns: theirs under `columns`, else one of the same name, else null. #}
{% macro own_table(setting, time_column, optional_columns) %}
    {% set table = var(setting) %}
    {% set relation = api.Relation.create(table.get('database') or target.database, table['schema'], table['table']) %}
    {% set mapped = table.get('columns') or {} %}
    {% set required = [time_column, 'body'] %}
    {% set can_look = execute and var('compile_incremental', none) is none %}

    {% set found = {} %}
    {% for column in (adapter.get_columns_in_relation(relation) if can_look else []) %}
        {% do found.update({column.name | lower: column}) %}
    {% endfor %}
    {% if can_look and not found %}
        {% do exceptions.raise_compiler_error("The setting '%s' names %s, which does not exist or cannot be read." % (setting, relation)) %}
    {% endif %}

    {% set result = {'relation': relation} %}
    {% for ours in required + optional_columns %}
        {% set theirs = mapped.get(ours, ours) %}
        {% set column = found.get(theirs | lower) %}
        {% set is_needed = ours in required or ours in mapped %}
        {% if can_look and is_needed and not column %}
            {% do exceptions.raise_compiler_error(
                "%s has no column '%s'. Under `columns` in the setting '%s', set `%s` to one of: %s."
                % (relation, theirs, setting, ours, found.values() | map(attribute='name') | join(', '))
            ) %}
        {% endif %}
        {% set name = adapter.quote(column.name if column else theirs) if column or is_needed else 'null' %}
        {% if ours == time_column %}
            {% set has_zone = column and column.dtype | lower in ('datetimeoffset', 'timestamp with time zone') %}
            {% do result.update({ours: topicshift.as_datetime(name, has_zone), 'is_utc': 1 if has_zone or table.get('is_utc') else 0}) %}
        {% else %}
            {% set size = {'body': 'max', 'subject': 4000, 'title': 4000, 'headers': 4000}.get(ours, 400) %}
            {% do result.update({ours: topicshift.as_text(name, size)}) %}
        {% endif %}
    {% endfor %}
    {{ return(result) }}
{% endmacro %}
