import pytest
from command_line import topicshift

from topicshift import warehouse
from topicshift.stages import Stages
from topicshift.workspace import Workspace


def first_due(workspace):
    with warehouse.reading(workspace) as opened:
        return next(iter(Stages(workspace, opened).waiting()), None)


@pytest.mark.parametrize(
    ("setting", "stage"),
    [
        ({}, None),
        ({"start_date": "2024-01-01"}, "sources"),
        ({"min_email_lemmas": 3}, "topics"),
        ({"false_flag_rate": 0.01}, "results"),
        ({"report_title": "Another"}, "report"),
    ],
)
def test_a_setting_redoes_the_stages_that_it_affects(demo_workspace, setting, stage):
    assert first_due(Workspace(demo_workspace.root, overrides=setting)) == stage


@pytest.mark.parametrize(
    ("seed", "row", "stage"),
    [
        ("exclusions", "sender,someone@example.com", "sources"),
        ("stop_words", "synergy", "topics"),
        ("watch_list", "Weather,storm damage", "topics"),
        ("topic_decisions", "0,hide,", "results"),
    ],
)
def test_a_seed_redoes_the_stages_that_it_affects(demo_copy, seed, row, stage):
    with demo_copy.seed_file(seed).open("a") as file:
        file.write(f"{row}\n")
    assert first_due(demo_copy) == stage


def test_a_run_with_nothing_new_does_no_stage(demo_copy):
    result = topicshift(demo_copy, "run")
    assert (result.returncode, result.stderr) == (0, "")
    assert "tariff" in result.stdout.lower()


def test_an_empty_warehouse_says_what_to_do(workspace):
    for command, advice in [("run", "topicshift load"), ("report", "topicshift run")]:
        result = topicshift(workspace, command)
        assert result.returncode == 1
        assert advice in result.stderr
        assert "Traceback" not in result.stderr


def test_a_newer_format_is_refused(workspace):
    with warehouse.writing(workspace) as opened:
        opened.execute("update {store}.format set version = version + 1")
    result = topicshift(workspace, "status")
    assert result.returncode == 1
    assert "Upgrade topicshift" in result.stderr
