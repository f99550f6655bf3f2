"""Holds any dbt target against DuckDB. It works in schemas of its own, and drops them after."""

import secrets
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml
from command_line import topicshift

from topicshift import scaffold, warehouse
from topicshift.workspace import Workspace

HERE = Path(__file__).parent


def pytest_addoption(parser):
    parser.addoption("--profiles-dir", type=Path, default=HERE, help="Where profiles.yml is.")
    parser.addoption("--target", help="The target of the profile `topicshift` to test.")
    parser.addoption("--babelfish", action="store_true", help="Adjust the adapter for Babelfish.")
    parser.addoption("--emails", type=Path, help="A Parquet file to load, in place of the demo's.")
    parser.addoption("--transcripts", type=Path, help="The same for transcripts.")
    parser.addoption("--keep", action="store_true", help="Leave the schemas in place.")


@pytest.fixture(scope="module")
def target(pytestconfig, tmp_path_factory):
    """An empty workspace on the target."""
    option = pytestconfig.option
    profile = yaml.safe_load((option.profiles_dir / "profiles.yml").read_bytes())["topicshift"]
    output = profile["outputs"][option.target or profile["target"]]
    output["schema"] = f"test_{secrets.token_hex(4)}"
    if output["type"] == "duckdb":
        output["path"] = "warehouse.duckdb"

    root = tmp_path_factory.mktemp("target")
    scaffold.create(root)
    _write_profile(root, output)
    if option.babelfish:
        (root / "macros").mkdir()
        shutil.copy(HERE / "babelfish" / "macros.sql", root / "macros")
    workspace = _initialised(root)
    yield workspace
    if output["type"] != "duckdb" and not option.keep:
        _drop_schemas(workspace)


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    """An empty workspace on DuckDB."""
    return _initialised(tmp_path_factory.mktemp("reference"))


@pytest.fixture
def server(target):
    if target.connection["type"] != "sqlserver":
        pytest.skip("The target has no server.")
    return target


@pytest.fixture
def reconfigured(server, tmp_path):
    """Gives a second workspace on the same schemas. Keywords change its connection."""

    @contextmanager
    def second(**changes):
        shutil.copytree(server.root, tmp_path, dirs_exist_ok=True)
        _write_profile(tmp_path, server.connection | changes)
        try:
            yield Workspace(tmp_path)
        finally:
            (tmp_path / "profiles.yml").unlink()  # It holds the secret itself.

    return second


def _write_profile(root, output):
    profiles = {"topicshift": {"target": "tested", "outputs": {"tested": output}}}
    (root / "profiles.yml").write_text(yaml.safe_dump(profiles))


def _initialised(root):
    result = topicshift(Workspace(root), "init", ".")
    assert result.returncode == 0, result.stderr
    return Workspace(root)


def _drop_schemas(workspace):
    base = workspace.connection["schema"]
    with warehouse.writing(workspace) as opened:
        schemas = [base, *opened.schemas.values()]
        for kind in ("view", "table"):
            newest_first = opened.rows(
                f"select schema_name(schema_id) as schema_name, name from sys.{kind}s"
                " order by object_id desc"
            )
            for row in newest_first:
                if row["schema_name"] in schemas:
                    opened.execute(f"drop {kind} {row['schema_name']}.{row['name']}")
        for schema in schemas:
            opened.execute(f"drop schema if exists {schema}")
