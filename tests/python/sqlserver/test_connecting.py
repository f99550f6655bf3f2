"""The example profile, and the failures that need no server."""

import pytest
import yaml
from command_line import topicshift
from dbt.adapters.sqlserver.sqlserver_backend import build_pyodbc_connection_string

from topicshift import scaffold, warehouse
from topicshift.errors import TopicshiftError
from topicshift.warehouse.odbc import credentials_of
from topicshift.workspace import PACKAGE_DIR, Workspace

SECRET = "p;w}d-90210"
DRIVER = "ODBC Driver 18 for SQL Server"


@pytest.fixture
def example(tmp_path, monkeypatch):
    """Gives a workspace on one of the example's targets. Keywords change that target."""
    for name in ("HOST", "DATABASE", "USER", "CLIENT_ID"):
        monkeypatch.setenv(f"TOPICSHIFT_SQL_{name}", name.lower())
    for name in ("PASSWORD", "CLIENT_SECRET"):
        monkeypatch.setenv(f"DBT_ENV_SECRET_SQL_{name}", SECRET)
    scaffold.create(tmp_path)

    def on(target, **changes):
        profiles = yaml.safe_load((PACKAGE_DIR / "profiles.example.yml").read_bytes())
        profiles["topicshift"]["outputs"][target] |= changes
        (tmp_path / "profiles.yml").write_text(yaml.safe_dump(profiles))
        return Workspace(tmp_path, target=target)

    return on


def refusal(workspace):
    with pytest.raises(TopicshiftError) as raised, warehouse.reading(workspace):
        pass
    return str(raised.value)


@pytest.mark.parametrize(
    ("target", "login"),
    [
        ("sql_login", "UID={user};PWD={p;w}}d-90210}"),
        ("windows", "Trusted_Connection=yes"),
        ("entra", "=ActiveDirectoryServicePrincipal;UID={client_id};PWD={p;w}}d-90210}"),
    ],
)
def test_each_example_logs_in_its_own_way_and_verifies_the_server(example, target, login):
    as_written = example(target).connection
    by_default = {k: v for k, v in as_written.items() if k not in ("encrypt", "trust_cert")}
    for output in (as_written, by_default):
        asked = build_pyodbc_connection_string(credentials_of(output))
        assert f"{login};encrypt=Yes;TrustServerCertificate=No" in asked


def test_a_missing_driver_is_named_and_no_secret_is_shown_or_stored(example):
    workspace = example("sql_login", driver="No Such Driver")
    result = topicshift(workspace, "run", "--target", "sql_login")

    assert result.returncode == 1
    assert f"Microsoft's {DRIVER}" in result.stderr
    assert "Traceback" not in result.stderr
    stored = b"".join(path.read_bytes() for path in workspace.root.rglob("*") if path.is_file())
    assert "90210" not in result.stdout + result.stderr + stored.decode("latin-1")


@pytest.mark.parametrize("change", [{"password": 90210}, {"trust_cert": "false"}, {"port": "x"}])
def test_a_value_of_the_wrong_type_is_named_but_not_quoted(example, change):
    message = refusal(example("sql_login", driver="No Such Driver", **change))
    assert f"`{next(iter(change))}` in profiles.yml" in message
    assert "90210" not in message


def test_another_backend_is_refused(example):
    assert "pyodbc" in refusal(example("sql_login", backend="mssql-python"))
