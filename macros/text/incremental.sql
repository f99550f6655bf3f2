{# The text models hold rows per document and `version`. A run deletes the rows of versions that are gone,
   in a pre-hook, and inserts those of the documents that are then missing. #}

{# The var lets both forms of a model be compiled without a server. #}
{% macro is_incremental_run() %}
    {% set forced = var('compile_incremental', none) %}
    {{ return(is_incremental() if forced is none else forced) }}
{% endmacro %}


{% macro delete_outdated(documents) %}
    {% if topicshift.is_incremental_run() %}
        delete from {{ this }}
        where not exists (
            select 1 from {{ documents }} as documents
            where documents.document_id = {{ this }}.document_id and documents.version = {{ this }}.version
        )
    {% endif %}
{% endmacro %}


{# `topicshift run` sets `cleaning_slice` to [k, n] to take only the first k of n parts. #}
{% macro is_missing_here() -%}
    {%- set part = var('cleaning_slice', none) -%}
    {%- if part -%} document_id % {{ part[1] | int }} < {{ part[0] | int }} and {% endif -%}
    {%- if topicshift.is_incremental_run() -%}
        document_id not in (select built.document_id from {{ this }} as built)
    {%- else -%}
        1 = 1
    {%- endif -%}
{%- endmacro %}


{# A digest of the cleaning SQL, so that an upgrade cleans every document again. #}
{% macro cleaning_code_digest() %}
    {% set code = [] %}
    {% if execute %}
        {% for node in graph.nodes.values() if node.resource_type == 'model' and node.fqn[:3] == ['topicshift', 'intermediate', 'text'] %}
            {% do code.append(node.raw_code) %}
        {% endfor %}
        {% for entry in topicshift.values() if 'text' in modules.re.split('\\W', entry.macro.path) %}
            {% do code.append(entry.macro.macro_sql) %}
        {% endfor %}
    {% endif %}
    {{ return(local_md5(code | sort | join)) }}
{% endmacro %}
