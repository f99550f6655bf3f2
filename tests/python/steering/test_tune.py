"""One search on the demo, interrupted and resumed."""

import hashlib
import shutil
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import yaml
from click.testing import CliRunner
from mlflow import MlflowClient

from topicshift import warehouse
from topicshift.cli import cli
from topicshift.errors import TopicshiftError
from topicshift.tuning import bench, search
from topicshift.tuning.space import Plan

SAMPLE = {"sample_size": 700}
# One topic is too few, so the second trial fails.
GRID = ("--search", "grid", "--try", "max_topics=1,4,8", "--challenger", "lda")


def tune(workspace, *args):
    common = ["--project-dir", str(workspace.root), "--vars", str(SAMPLE)]
    expected = ["--expected", str(workspace.root / "expected.txt")]
    return CliRunner().invoke(cli, ["tune", *common, *expected, *args], catch_exceptions=False)


def digests(workspace):
    files = [*workspace.root.glob("*.duckdb"), workspace.report_file]
    return [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]


@pytest.fixture(scope="module")
def tuned(demo_workspace, copy_workspace):
    workspace = copy_workspace(demo_workspace.root, **SAMPLE)
    (workspace.root / "expected.txt").write_text("tariffs, customs\n\nlawsuit court\ndividend\n")
    before, fitted, real = digests(workspace), [], bench.Bench.bertopic

    def interrupted_once(self, point):
        # Another connection with other options would be refused, were the warehouse held.
        with warehouse.writing(workspace):
            fitted.append(point["max_topics"])
        if len(fitted) == 3:
            raise KeyboardInterrupt
        return real(self, point)

    with (
        patch.object(bench.Bench, "bertopic", interrupted_once),
        patch.object(bench, "reduce_sample", wraps=bench.reduce_sample) as reductions,
    ):
        assert tune(workspace, *GRID).exit_code == 1
        reductions.reset_mock()
        result = tune(workspace, *GRID)
    client = MlflowClient(f"sqlite:///{workspace.cache_dir / 'tuning' / 'mlflow.db'}")
    experiments = [experiment.experiment_id for experiment in client.search_experiments()]
    runs = client.search_runs(experiments, order_by=["attributes.start_time"])
    return SimpleNamespace(**locals())


def test_an_interrupted_search_runs_only_what_is_left(tuned):
    assert tuned.fitted == [tuned.workspace.settings.max_topics, 1, 4, 4, 8]
    assert tuned.reductions.call_count == 2, "one for each seed"


def test_each_trial_is_one_run(tuned):
    assert [run.data.tags["model"] for run in tuned.runs] == ["bertopic"] * 4 + ["lda"]
    current, failed, four, eight, lda = tuned.runs
    assert (failed.info.status, failed.data.metrics) == ("FAILED", {})
    assert "fewer than two topics" in failed.data.tags["failure"]
    assert (four.data.params["max_topics"], four.data.metrics["topics"]) == ("4", 4)
    assert lda.data.metrics.keys() == current.data.metrics.keys()
    assert [file.path for file in tuned.client.list_artifacts(eight.info.run_id)] == ["topics.png"]


def test_the_metrics_prefer_the_true_subjects_to_four_lumps(tuned):
    true, lumps = tuned.runs[0].data.metrics, tuned.runs[2].data.metrics
    for name in ("quality", "c_v", "npmi", "cosine"):
        assert true[name] > lumps[name], name
    assert true["ts_ss"] < lumps["ts_ss"]
    assert true["stability"] > 0.8


def test_the_chosen_settings_can_be_pasted(tuned):
    pasted = yaml.safe_load(tuned.result.stdout[tuned.result.stdout.index("vars:") :])
    best = max(tuned.runs[:4], key=lambda run: run.data.metrics.get("quality", 0))
    settings = replace(tuned.workspace, overrides=pasted["vars"]["topicshift"]).settings
    assert str(settings.max_topics) == best.data.params["max_topics"]
    for name in ("convergence.png", "pareto.png"):
        assert (tuned.workspace.reports_dir / "tuning" / name).read_bytes()[1:4] == b"PNG"


def test_nothing_published_changes_and_no_text_is_stored(tuned):
    assert digests(tuned.workspace) == tuned.before
    stored = (tuned.workspace.cache_dir / "tuning" / "mlflow.db").read_bytes().lower()
    assert not [word for word in (b"tariff", b"lawsuit", b"dividend") if word in stored]


def test_neural_challengers_find_coherent_topics(tuned):
    result = tune(
        tuned.workspace,
        "--trials",
        "1",
        "--seeds",
        "1",
        *(f"--challenger={name}" for name in ("prodlda", "ctm")),
    )
    header, *rows = (line.split() for line in result.stdout.splitlines() if line)
    c_v = {row[0]: float(row[header.index("c_v")]) for row in rows if row[0] in ("prodlda", "ctm")}
    assert len(c_v) == 2
    assert min(c_v.values()) > 0.5


def test_a_search_stops_when_forget_has_removed_its_store(demo_copy):
    workspace = replace(demo_copy, overrides={"sample_size": 200})

    def erased_meanwhile(*_):
        shutil.rmtree(workspace.cache_dir)
        return bench.Outcome({"quality": 1, "topics": 1}, [(1, ["secret"])])

    with (
        patch.object(bench.Bench, "bertopic", erased_meanwhile),
        pytest.raises(TopicshiftError, match="store was removed"),
    ):
        search.Search(workspace, 1, []).run(Plan.of(workspace, {}), "grid", 2, "quality", [])
    assert not workspace.cache_dir.exists()
