"""A whole search. It reads the warehouse once, at the start, and writes nothing to it."""

import hashlib
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from math import inf
from pathlib import Path

from filelock import FileLock, Timeout

from topicshift import __version__, progress
from topicshift.errors import BusyError, TopicshiftError
from topicshift.files import replacing
from topicshift.settings.topics import FitSettings, TopicSettings
from topicshift.topics.fitting import prepare
from topicshift.topics.job import read_pool
from topicshift.tuning import plots
from topicshift.tuning.bench import Bench, Outcome
from topicshift.tuning.records import Records, Trial
from topicshift.tuning.space import TUNABLE, Plan, Point
from topicshift.warehouse import reading
from topicshift.workspace import Workspace

LOWER_IS_BETTER = ("ts_ss",)


@dataclass(frozen=True)
class Result:
    """The first trial has the current settings."""

    trials: list[Trial]
    challengers: list[Trial]
    chosen: Trial
    plots: list[Path]
    store: str


class Search:
    def __init__(self, workspace: Workspace, seeds: int, expected: list[str]) -> None:
        self.workspace = workspace
        self.settings = TopicSettings.model_validate_json(workspace.settings.of(TopicSettings))
        self.seeds, self.expected = seeds, expected
        with reading(workspace) as warehouse:
            if "stop_words" not in warehouse.tables("work"):
                raise TopicshiftError("There are no sentences to tune on. Run `topicshift run`.")
            self._pool = read_pool(warehouse, self.settings)

    def run(
        self, plan: Plan, method: str, count: int, objective: str, challengers: list[str]
    ) -> Result:
        sign = -1 if objective in LOWER_IS_BETTER else 1
        trials: list[Trial] = []

        def score(point: Point) -> float:
            trials.append(self._trial("bertopic", point, lambda bench: bench.bertopic(point)))
            _report(f"Trial {len(trials)} of {min(count, plan.size)}", trials[-1], objective)
            return -inf if trials[-1].failure else sign * trials[-1].metrics[objective]

        with _only_search(self.workspace):
            getattr(plan, method)(score, count)
            finished = [trial for trial in trials if not trial.failure]
            if not finished:
                raise TopicshiftError(f"Every trial failed. The last: {trials[-1].failure}")
            chosen = max(finished, key=lambda trial: sign * trial.metrics[objective])
            rivals = [self._challenge(name, chosen, objective) for name in challengers]
            figures = {
                "convergence.png": plots.convergence(trials, objective, sign),
                "pareto.png": plots.pareto(trials, rivals, chosen),
            }
            self._records.attach(chosen, figures)
        paths = [self.workspace.reports_dir / "tuning" / name for name in figures]
        for path, figure in zip(paths, figures.values(), strict=True):
            with replacing(path) as draft:
                figure.savefig(draft, format="png")
        return Result(trials, rivals, chosen, paths, self._records.uri)

    def _challenge(self, name: str, chosen: Trial, objective: str) -> Trial:
        topics = int(chosen.metrics["topics"])
        trial = self._trial(name, {"topics": topics}, lambda bench: bench.challenger(name, topics))
        _report(plots.CHALLENGERS[name], trial, objective)
        return trial

    def _trial(self, model: str, point: Point, fit: Callable[[Bench], Outcome]) -> Trial:
        """A trial that is on record is not run again, which is how a search resumes."""
        if trial := self._records.find(model, point):
            return trial
        bench, started = self._bench, time.time()
        try:
            outcome = fit(bench)
        except (TopicshiftError, ValueError, RuntimeError, ArithmeticError, MemoryError) as error:
            # A library's message may quote the text.
            cause = str(error) if isinstance(error, TopicshiftError) else type(error).__name__
            trial, figures = Trial(model, point, {}, cause), {}
        else:
            trial = Trial(model, point, outcome.metrics)
            figures = {"topics.png": plots.topic_sizes(outcome.topics)}
        self._records.add(trial, started, figures)
        return trial

    @cached_property
    def _bench(self) -> Bench:
        return Bench(prepare(*self._pool, self.settings), self.settings, self.seeds, self.expected)

    @cached_property
    def _records(self) -> Records:
        """Trials are comparable, and so of one experiment, while all of this stays the same."""
        pool, size, people, stop_words = self._pool
        fixed = self.settings.model_dump_json(include=FitSettings.model_fields.keys() - TUNABLE)
        given = __version__, fixed, size, sorted(people), stop_words, self.seeds, self.expected
        digest = hashlib.sha256(repr(given).encode() + pool.sentence_id.to_numpy().tobytes())
        return Records(self.workspace.cache_dir / "tuning", f"topicshift-{digest.hexdigest()[:12]}")


@contextmanager
def _only_search(workspace: Workspace) -> Iterator[None]:
    try:
        held = FileLock(workspace.state_dir / "tuning.lock", mode=0o600).acquire(blocking=False)
    except Timeout:
        raise BusyError("Another search is running in this workspace.") from None
    with held:
        yield


def _report(name: str, trial: Trial, objective: str) -> None:
    if trial.failure:
        progress.say(f"{name} failed, and is skipped: {trial.failure}")
    else:
        found = trial.metrics
        progress.say(f"{name}: {objective} {found[objective]:.3f}, {found['topics']:.0f} topics")
