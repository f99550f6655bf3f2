"""Which settings a search tries, and in what order."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice, product
from math import prod
from random import Random
from typing import Any

from topicshift.errors import TopicshiftError
from topicshift.workspace import Workspace

Point = dict[str, Any]
Space = dict[str, list[Any]]
# Runs a trial, and gives a score to maximise: minus infinity if the trial failed.
Scorer = Callable[[Point], float]

# UMAP's come first, so that a grid finishes with one reduction before it needs the next.
REDUCTION = ("umap_neighbors", "umap_components", "umap_min_dist")
CLUSTERING = ("min_cluster_size", "min_samples", "merge_similarity", "max_topics")
TUNABLE = (*REDUCTION, *CLUSTERING, "min_similarity")
DEFAULT_SPACE: Space = {
    "umap_neighbors": [10, 15, 30],
    "min_cluster_size": [None, 10, 20, 40, 80],
    "min_samples": [1, 5, 10],
    "merge_similarity": [0.55, 0.65, 0.75, 0.85],
}
RANDOM_TRIALS = 6


@dataclass(frozen=True)
class Plan:
    """A search begins with `current`, so that it never chooses worse than the settings in use."""

    current: Point
    space: Space

    @classmethod
    def of(cls, workspace: Workspace, space: Space) -> "Plan":
        space = space or DEFAULT_SPACE
        for name in space.keys() - set(TUNABLE):
            raise TopicshiftError(f"'{name}' cannot be tuned. These can: {', '.join(TUNABLE)}.")
        checked = {
            name: list(dict.fromkeys(_checked(workspace, name, value) for value in space[name]))
            for name in TUNABLE
            if name in space
        }
        return cls({name: getattr(workspace.settings, name) for name in TUNABLE}, checked)

    def grid(self, score: Scorer, trials: int) -> None:
        rows = product(*self.space.values())
        points = (self.current | dict(zip(self.space, row, strict=True)) for row in rows)
        score(self.current)
        for point in islice((point for point in points if point != self.current), trials - 1):
            score(point)

    def optuna(self, score: Scorer, trials: int) -> None:
        """Seeded, so that a search that starts again asks for the same trials in the same order."""
        import optuna
        from optuna.distributions import CategoricalDistribution

        optuna.logging.set_verbosity(optuna.logging.WARNING)
        sampler = optuna.samplers.TPESampler(n_startup_trials=RANDOM_TRIALS, seed=0)
        study = optuna.create_study(direction="maximize", sampler=sampler)
        choices: Any = {name: CategoricalDistribution(self.space[name]) for name in self.space}
        tried, chance = [self.current], Random(0)
        while True:
            value, point = score(tried[-1]), tried[-1]
            if self._holds(point):
                params = {name: point[name] for name in self.space}
                study.add_trial(
                    optuna.create_trial(params=params, distributions=choices, value=value)
                )
            if len(tried) == min(trials, self.size):
                return
            asked = study.ask(choices)
            study.tell(asked, state=optuna.trial.TrialState.FAIL)  # It is added once it has run.
            point = self.current | asked.params
            while point in tried:  # TPE keeps asking for its favourite, so a neighbour is tried.
                name = chance.choice(list(self.space))
                point[name] = chance.choice(self.space[name])
            tried.append(point)

    @property
    def size(self) -> int:
        return prod(map(len, self.space.values())) + (not self._holds(self.current))

    def _holds(self, point: Point) -> bool:
        return all(point[name] in values for name, values in self.space.items())


def _checked(workspace: Workspace, name: str, value: Any) -> Any:
    return getattr(replace(workspace, overrides={name: value}).settings, name)
