"""Everything that dbt would send to SQL Server, compiled and checked without a server."""

import json
import re

import pytest
import tsql
from dbt.cli.main import dbtRunner
from tsql_inlining import largest_expression

from topicshift import scaffold
from topicshift.workspace import PACKAGE_DIR, Workspace

PROFILE = """
topicshift:
  target: offline
  outputs:
    offline: {type: sqlserver, driver: none, host: localhost, database: db, schema: topicshift}
"""
# dbt compiles no hooks, so each model is made to show its own.
HOOKS = "\n-- hooks\n"
SHOW_HOOKS = (
    HOOKS + "{% if execute %}{% for hook in pre_hooks + post_hooks %}"
    "{{ render(hook.sql) }}\n{% endfor %}{% endif %}"
)
STORED_TABLES = """
{% if execute %}{% for table in graph.sources.values() if table.loader == 'topicshift' %}
    {{ topicshift.sqlserver__create_stored_table(table) }}
{% endfor %}{% endif %}
"""
CATALOG = """
{% macro run_query(sql) %}
    {{ return({'rows': [('source', 40, 'NO'), ('text', -1, 'YES')]}) }}
{% endmacro %}
"""
OTHER_SETTINGS = {
    "email_table": {"schema": "mail", "table": "messages", "columns": {"sender": "From"}},
    "transcript_table": {"schema": "calls", "table": "calls"},
    "start_date": "2020-01-01",
    "end_date": "2024-12-31",
    "keep_privileged": True,
    "period": "month",
    "baseline": "seasonal",
}
FORMS = {
    "full": {"compile_incremental": False},
    "incremental": {"compile_incremental": True, "cleaning_slice": [1, 2], **OTHER_SETTINGS},
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    root = tmp_path_factory.mktemp("tsql")
    scaffold.create(root)
    (root / "profiles.yml").write_text(PROFILE)
    scaffold.install_package(Workspace(root))
    for model in (root / "dbt_packages" / "topicshift" / "models").rglob("*.sql"):
        model.write_text(model.read_text() + SHOW_HOOKS)
    for folder, text in (("analyses", STORED_TABLES), ("macros", CATALOG)):
        (root / folder).mkdir()
        (root / folder / "stored_tables.sql").write_text(text)
    return root


@pytest.fixture(scope="module")
def compiled(project):
    """Each form's nodes, by name."""

    def compile_with(settings):
        result = dbtRunner().invoke(
            [
                *("compile", "--no-populate-cache", "--no-introspect", "--no-write-json"),
                *("--exclude", "resource_type:unit_test", "resource_type:operation"),
                *("--project-dir", str(project), "--profiles-dir", str(project)),
                *("--vars", json.dumps(settings), "--log-level", "none"),
            ]
        )
        assert result.success, result.exception
        return {
            ran.node.name: ran.node for ran in result.result if ran.node.resource_type != "seed"
        }

    return {form: compile_with(settings) for form, settings in FORMS.items()}


@pytest.mark.parametrize("form", FORMS)
def test_every_model_hook_and_data_test_is_sound_tsql(compiled, form):
    statements = {}
    for name, node in compiled[form].items():
        query, _, hooks = node.compiled_code.partition(HOOKS)
        statements[name] = query if node.resource_type == "analysis" else tsql.as_view(query)
        statements[f"{name}'s hooks"] = hooks
    assert tsql.faults(statements) == {}


def test_no_expression_grows_out_of_bounds_when_ctes_are_written_out(compiled):
    for name, node in compiled["full"].items():
        if node.resource_type == "model":
            terms, column = largest_expression(node.compiled_code.partition(HOOKS)[0])
            assert terms < 10_000, f"{name}.{column} needs computed_once() in a CTE before it"


def test_nothing_escapes_the_check(compiled):
    full, incremental = compiled["full"], compiled["incremental"]
    files = [*PACKAGE_DIR.glob("models/**/*.sql"), *PACKAGE_DIR.glob("tests/data/*.sql")]
    assert {path.stem for path in files} <= set(full)
    assert "create table" in full["stored_tables"].compiled_code
    for name, node in full.items():
        if node.config.materialized == "incremental":
            assert node.relation_name in incremental[name].compiled_code.partition(HOOKS)[0]
        if node.config.materialized in ("table", "incremental"):
            assert "collate Latin1_General_100_BIN2" in node.compiled_code.partition(HOOKS)[2]


def test_contracts_use_types_that_hold_the_same_values_on_both_warehouses(compiled):
    allowed = r"int|bigint|date|datetime|double precision|nvarchar\(\d+\)"
    for node in compiled["full"].values():
        if node.resource_type == "model" and node.contract.enforced:
            for column in node.columns.values():
                assert re.fullmatch(allowed, column.data_type), (node.name, column.name)


BAD = [
    "select a from t limit 5",
    "select a from t order by a",
    "select a > 1 as b from t",
    "select a from t where is_kept",
    "select a from t inner join u using (a)",
    "select a from t where a is distinct from b",
    "select a from t qualify row_number() over (order by a) = 1",
    "with a as (with b as (select 1 as x) select * from b) select * from a",
    "select count(*) filter (where a > 1) as n from t",
    "select a::int as b from t",
    "select a || b as c from t",
    "select true as a",
    "select a from t group by 1",
    "select ln(a) as b from t",
    "select length(trim(a)) as b from t",
    "select greatest(a, b) as c from t",
    "select datetrunc(month, a) as b from t",
    "select round(a) as b from t",
    "select ltrim(a, 'x') as b from t",
    "select value from string_split('a,b', ',', 1)",
    "select row_number() over (partition by a) as n from t",
    "select cast(a as nvarchar) as b from t",
    "select cast(a as timestamp) as b from t",
    "select N'caf\xe9' as a",
    "select max(a) over (order by b rows between 1 following and unbounded following) as c from t",
]


def test_the_check_refuses_bad_tsql():
    assert set(tsql.faults({query: tsql.as_view(query) for query in BAD})) == set(BAD)


def test_the_check_reads_no_code_in_text_or_comments():
    query = "select concat('ln(a) || true, it''s', a) as \"b::c\" from t -- length(a)"
    assert tsql.faults({"query": tsql.as_view(query)}) == {}


def test_a_chain_of_ctes_is_seen_to_grow_unless_top_breaks_it():
    def chain(top):
        steps = (f"t{n + 1} as (select {top} a * a as a from t{n})" for n in range(20))
        return f"with {', '.join(steps)} select a from t20"

    assert largest_expression(chain(""))[0] > 2**20
    assert largest_expression(chain("top (9)"))[0] < 10
