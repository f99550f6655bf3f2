"""The record of runs, and of the inputs that each stage last finished with."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from topicshift import __version__
from topicshift.errors import FailedChecksError
from topicshift.settings import Settings
from topicshift.warehouse import Warehouse, utc_now

LIBRARIES = ("dbt-core", "bertopic", "umap-learn", "hdbscan", "spacy", "sentence-transformers")


@contextmanager
def recording(warehouse: Warehouse, settings: Settings) -> Iterator[None]:
    """Record a run. The block calls `finish`, unless it fails."""
    versions = {"topicshift": __version__} | {name: version(name) for name in LIBRARIES}
    with warehouse.transaction():
        warehouse.execute(
            "update {store}.runs set outcome = 'interrupted' where outcome = 'running'"
        )
        warehouse.execute(
            "insert into {store}.runs (run_id, started_at, outcome, settings, versions) "
            "select coalesce(max(run_id), 0) + 1, :now, 'running', :settings, :versions "
            "from {store}.runs",
            now=utc_now(),
            settings=settings.model_dump_json(),
            versions=json.dumps(versions),
        )
    try:
        yield
    except Exception as error:
        # A full disk or a lost connection must not hide the first error behind a second.
        with suppress(SQLAlchemyError):
            finish(warehouse, "failed checks" if isinstance(error, FailedChecksError) else "error")
        raise


def finish(warehouse: Warehouse, outcome: str) -> None:
    warehouse.execute(
        "update {store}.runs set outcome = :outcome, finished_at = :now, counts = :counts "
        "where outcome = 'running'",
        outcome=outcome,
        now=utc_now(),
        counts=json.dumps(published_counts(warehouse)),
    )


def published_counts(warehouse: Warehouse) -> dict[str, int]:
    if not warehouse.tables("marts"):
        return {}
    return warehouse.rows(
        "select (select count(*) from {text}.fct_documents) as documents,"
        " (select count(*) from {text}.fct_sentences) as sentences,"
        " (select count(*) from {marts}.dim_topics) as topics,"
        " (select count(flag) from {marts}.fct_topic_periods) as flags"
    )[0]


def last_run(warehouse: Warehouse, *outcomes: str) -> dict[str, Any] | None:
    runs = warehouse.rows(
        "select run_id, started_at, finished_at, outcome from {store}.runs order by run_id desc"
    )
    return next((run for run in runs if not outcomes or run["outcome"] in outcomes), None)


def stopped_at_sentences(warehouse: Warehouse) -> bool:
    run = last_run(warehouse, "sentences", "published", "unchanged")
    return run is not None and run["outcome"] == "sentences"


def finished_stages(warehouse: Warehouse) -> dict[str, str]:
    rows = warehouse.rows("select stage, fingerprint from {store}.stages")
    return {row["stage"]: row["fingerprint"] for row in rows}


def begin_stage(warehouse: Warehouse, stage: str) -> None:
    """Until the stage ends, what it wrote before cannot be trusted."""
    warehouse.execute("delete from {store}.stages where stage = :stage", stage=stage)


def end_stage(warehouse: Warehouse, stage: str, fingerprint: str) -> None:
    with warehouse.transaction():
        begin_stage(warehouse, stage)
        warehouse.execute(
            "insert into {store}.stages (stage, fingerprint) values (:stage, :fingerprint)",
            stage=stage,
            fingerprint=fingerprint,
        )
