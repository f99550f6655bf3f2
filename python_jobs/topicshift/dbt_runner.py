"""Runs dbt inside this process, so that a killed run leaves no child holding the warehouse."""

import json
from contextlib import chdir
from functools import cached_property
from graphlib import TopologicalSorter
from typing import Any

from topicshift import scaffold
from topicshift.errors import TopicshiftError
from topicshift.workspace import Workspace

SOURCE_MODELS = "+topicshift.staging.stg_documents"
CLEANING_SEEDS = "+int_sentences,resource_type:seed"
TEXT_MODELS = "+tag:topicshift_text"
SCORE_MODELS = ("--select", "+package:topicshift", "--exclude", TEXT_MODELS)


class Dbt:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace

    @cached_property
    def manifest(self) -> Any:
        scaffold.install_package(self.workspace)
        return self._invoke(["parse"], manifest=None)

    def build_sources(self) -> None:
        self.build("--select", SOURCE_MODELS, CLEANING_SEEDS)

    def build_topic_seeds(self) -> None:
        self.build("--select", "+stg_stop_words", "+stg_watch_list")

    def build_scores(self) -> None:
        self.build(*SCORE_MODELS)

    def score_relations(self) -> list[tuple[str, str]]:
        """`table` or `view`, and the name, of each score model, before those that it reads."""
        selection = (*SCORE_MODELS, "topicshift.staging", "--resource-type", "model")
        names = self.invoke("list", *selection, "--output", "name")
        found = (self.manifest.nodes.get(f"model.topicshift.{name}") for name in names)
        models = {m.unique_id: m for m in found if m and m.config.materialized in ("table", "view")}
        order = TopologicalSorter({key: m.depends_on.nodes for key, m in models.items()})
        built = [models[key] for key in order.static_order() if key in models]
        return [(model.config.materialized, model.name) for model in reversed(built)]

    def build(self, *selection: str, **variables: Any) -> None:
        self.invoke("build", *selection, "--exclude-resource-type", "unit_test", **variables)

    def invoke(self, *args: str, **variables: Any) -> Any:
        return self._invoke(list(args), self.manifest, **variables)

    def _invoke(self, args: list[str], manifest: Any, **variables: Any) -> Any:
        from dbt.adapters.duckdb.connections import DuckDBConnectionManager
        from dbt.cli.main import dbtRunner

        workspace = self.workspace
        args += ["--project-dir", str(workspace.root)]
        args += ["--profiles-dir", str(workspace.profiles_file.parent)]
        args += ["--target", workspace.target] if workspace.target else []
        args += ["--vars", json.dumps({**workspace.overrides, **variables}, default=str)]
        args += ["--log-level", "none", "--log-level-file", "info", "--no-write-json"]
        # dbt-duckdb finds a relative database path from the current directory.
        with chdir(workspace.root):
            try:
                outcome = dbtRunner(manifest).invoke(args)
            finally:
                DuckDBConnectionManager.close_all_connections()
        if isinstance(outcome.exception, KeyboardInterrupt):
            raise outcome.exception
        if not outcome.success:
            raise TopicshiftError(
                f"dbt failed. Its log is {workspace.log_file}.\n"
                + str(outcome.exception or "\n".join(_failures(outcome.result)))
            )
        return outcome.result


def _failures(results: Any) -> list[str]:
    """A data test's description, where it has one, tells the user what to mend."""
    failures = []
    for result in results:
        node = getattr(result, "node", None)
        if result.status in ("error", "fail"):
            advice = node.description if node and result.status == "fail" else ""
            failures.append(f"{node.name if node else 'dbt'}: {advice or result.message}")
    return failures
