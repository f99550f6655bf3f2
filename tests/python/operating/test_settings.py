import pytest
import yaml

from topicshift.errors import TopicshiftError
from topicshift.workspace import Workspace


def settings(root, variables, name="topicshift_workspace", **overrides):
    (root / "dbt_project.yml").write_text(yaml.safe_dump({"name": name, "vars": variables}))
    return Workspace(root, overrides=overrides).settings


def test_precedence_is_dbts(tmp_path):
    variables = {"period": "year", "baseline_periods": 2, "topicshift": {"period": "month"}}
    assert settings(tmp_path, {}).period == "quarter"
    assert settings(tmp_path, variables).period == "month"
    assert settings(tmp_path, variables).baseline_periods == 2
    assert settings(tmp_path, variables, period="year").period == "year"


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"topicshift": {"perod": "month"}}, "Unknown setting 'perod'. Did you mean 'period'"),
        ({"perod": "month"}, "Unknown setting 'perod'"),
        ({"topicshift": {"period": "week"}}, "'period' cannot be 'week'"),
        ({"topicshift": {"baseline_periods": "four"}}, "'baseline_periods' cannot be 'four'"),
        ({"topicshift": {"start_date": "31/12/2020"}}, "'start_date' cannot be"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, variables, message):
    with pytest.raises(TopicshiftError, match=message):
        settings(tmp_path, variables)


def test_a_host_projects_own_vars_are_left_alone(tmp_path):
    assert settings(tmp_path, {"currency": "EUR"}, name="finance").period == "quarter"


def test_broken_yaml_is_reported_without_its_text(tmp_path):
    (tmp_path / "dbt_project.yml").write_text("name: x\nprofile: x\n")
    (tmp_path / "profiles.yml").write_text("x:\n  password: hunter2: [\n")
    with pytest.raises(TopicshiftError, match="not valid YAML at line 2") as refusal:
        Workspace(tmp_path).connection  # noqa: B018
    assert "hunter2" not in str(refusal.value)
