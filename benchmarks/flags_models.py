"""Runs the project's own score models, as dbt compiled them, on tables held in memory.

A `dbt build` costs seconds, and a benchmark needs hundreds.
"""

from copy import copy
from graphlib import TopologicalSorter
from typing import Any

import duckdb
import pandas as pd

from topicshift.dbt_runner import TEXT_MODELS, Dbt


class ScoreModels:
    """Tables are named as in dbt, without their schema."""

    def __init__(self, dbt: Dbt) -> None:
        selection = ("--select", "resource_type:model", "--exclude", TEXT_MODELS, "staging")
        compiled = dbt.invoke("compile", "--no-introspect", *selection)
        self._models = {result.node.name: copy(result.node) for result in compiled}
        nodes = [*dbt.manifest.nodes.values(), *dbt.manifest.sources.values()]
        self._relations = {node.name: node for node in nodes if node.relation_name}
        self.database = duckdb.connect(config={"perfect_ht_threshold": 20})
        for node in self._relations.values():
            self.database.execute(f"attach if not exists ':memory:' as \"{node.database}\"")
            self.database.execute(f'create schema if not exists "{node.database}"."{node.schema}"')

    def put(self, name: str, frame: Any) -> None:
        """Replace an input, or a model's result, with a pandas or Arrow table."""
        self.database.execute(f"create or replace table {self.relation(name)} as from frame")

    def get(self, name: str) -> pd.DataFrame:
        return self.database.sql(f"from {self.relation(name)}").df()

    def relation(self, name: str) -> str:
        return self._relations[name].relation_name

    def build(
        self, *targets: str, changed: tuple[str, ...] = (), keep: tuple[str, ...] = ()
    ) -> None:
        """Build the targets and what they need; given `changed`, only what depends on those."""
        stale = set(changed)
        for name in TopologicalSorter(self._lineage(targets)).static_order():
            is_built = name in self._models and name not in keep
            if is_built and (not changed or stale & self._parents(name)):
                stale.add(name)
                model = self._models[name]
                self.database.execute(
                    f"create or replace {model.config.materialized} {model.relation_name}"
                    f" as {model.compiled_code}"
                )

    def _lineage(self, targets: tuple[str, ...]) -> dict[str, set[str]]:
        lineage: dict[str, set[str]] = {}
        waiting = list(targets)
        while waiting:
            name = waiting.pop()
            if name in self._models and name not in lineage:
                lineage[name] = self._parents(name)
                waiting += lineage[name]
        return lineage

    def _parents(self, name: str) -> set[str]:
        return {parent.split(".")[-1] for parent in self._models[name].depends_on.nodes}
