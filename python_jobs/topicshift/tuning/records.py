"""The local MLflow store, in which each trial is one run. It is all that a search remembers."""

import json
import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mlflow import MlflowClient
from mlflow.entities import Metric, Param

from topicshift.errors import TopicshiftError
from topicshift.tuning.space import Point


@dataclass(frozen=True)
class Trial:
    model: str
    point: Point
    metrics: dict[str, float]
    failure: str | None = None


class Records:
    """The trials of one experiment, which all had the same sample and were measured alike."""

    def __init__(self, folder: Path, experiment: str) -> None:
        logging.getLogger("mlflow").setLevel(logging.WARNING)
        folder.mkdir(parents=True, exist_ok=True)
        self._file = folder / "mlflow.db"
        self.uri = f"sqlite:///{self._file.as_posix()}"
        self._client = MlflowClient(self.uri, self.uri)
        found = self._client.get_experiment_by_name(experiment)
        if found and found.lifecycle_stage == "deleted":
            self._client.restore_experiment(found.experiment_id)
        self._experiment = (
            found.experiment_id
            if found
            else self._client.create_experiment(experiment, (folder / "artifacts").as_uri())
        )
        self._runs: dict[str, Any] = {}
        for run in self._client.search_runs([self._experiment], max_results=50_000):
            if run.info.status == "RUNNING":  # Its process died while writing it.
                self._client.delete_run(run.info.run_id)
            else:
                self._runs[run.data.tags.get("trial")] = run

    def find(self, model: str, point: Point) -> Trial | None:
        run = self._runs.get(_key(model, point))
        return run and Trial(model, point, run.data.metrics, run.data.tags.get("failure"))

    def add(self, trial: Trial, started: float, figures: dict[str, Any]) -> None:
        self._require_store()
        key, start = _key(trial.model, trial.point), int(started * 1000)
        tags = {"trial": key, "model": trial.model}
        tags |= {"failure": trial.failure} if trial.failure else {}
        name = f"{trial.model}-{len(self._runs) + 1}"
        run_id = self._client.create_run(self._experiment, start, tags, name).info.run_id
        self._client.log_batch(
            run_id,
            metrics=[Metric(name, value, start, 0) for name, value in trial.metrics.items()],
            params=[Param(name, json.dumps(value)) for name, value in trial.point.items()],
        )
        self._runs[key] = self._client.get_run(run_id)
        self.attach(trial, figures)
        self._client.set_terminated(run_id, "FAILED" if trial.failure else "FINISHED")

    def attach(self, trial: Trial, figures: dict[str, Any]) -> None:
        self._require_store()
        for name, figure in figures.items():
            run = self._runs[_key(trial.model, trial.point)]
            self._client.log_figure(run.info.run_id, figure, name)

    def _require_store(self) -> None:
        """After an erasure, the sample in memory may hold text that must not be written again."""
        if not self._file.exists():
            raise TopicshiftError(
                "The tuning store was removed, as `topicshift forget` does. Tune again."
            )


def _key(model: str, point: Point) -> str:
    return json.dumps([model, point], sort_keys=True)
