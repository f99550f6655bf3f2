"""How fresh the data is, how the last run went, and what is waiting."""

from typing import Any

from topicshift import ledger
from topicshift.stages import TITLES, Stages
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace

RAW_TABLES = ("emails", "transcripts")


def status(workspace: Workspace, warehouse: Warehouse) -> dict[str, Any]:
    publication = ledger.last_run(warehouse, "published")
    published_at = publication["finished_at"] if publication else None
    return {
        "loaded": {table: _loaded(warehouse, table) for table in RAW_TABLES},
        "last_run": ledger.last_run(warehouse),
        "published_at": published_at,
        "published": ledger.published_counts(warehouse),
        "freshness": _freshness(warehouse) if publication else {},
        "waiting": Stages(workspace, warehouse).waiting(),
    }


def describe(state: dict[str, Any]) -> str:
    lines = [
        f"{table.capitalize()} loaded: {loaded['documents']:,}"
        + (f", last at {loaded['last_loaded_at']} UTC" if loaded["documents"] else "")
        + (f"; {loaded['unpublished']:,} not yet published" if loaded["unpublished"] else "")
        for table, loaded in state["loaded"].items()
    ]
    lines += [f"Newest published {name}: {at}" for name, at in state["freshness"].items()]
    run = state["last_run"]
    lines.append(
        f"Last run: {run['started_at']} UTC, {run['outcome']}" if run else "Last run: none"
    )
    counts = ", ".join(f"{count:,} {name}" for name, count in state["published"].items())
    lines.append(
        f"Published: {state['published_at']} UTC; {counts}" if counts else "Published: nothing"
    )
    waiting = "; ".join(TITLES[stage].lower() for stage in state["waiting"])
    lines.append(f"Waiting for `topicshift run`: {waiting}" if waiting else "Waiting: nothing")
    return "\n".join(lines)


def _loaded(warehouse: Warehouse, table: str) -> dict[str, Any]:
    return warehouse.rows(
        "select count(*) as documents, max(loaded_at) as last_loaded_at,"
        " count(*) - count(case when loaded_at <= runs.started_at then 1 end) as unpublished"
        f" from {{raw}}.{table} cross join"
        " (select max(started_at) as started_at from {store}.runs where outcome = 'published')"
        " as runs"
    )[0]


def _freshness(warehouse: Warehouse) -> dict[str, Any]:
    """Each source's newest document, junk dates beyond the calendar aside."""
    newest = warehouse.rows(
        "select source, max(occurred_at) as newest from {text}.fct_documents"
        " where cast(occurred_at as date) <= (select max(period_end) from {marts}.dim_periods)"
        " group by source order by source"
    )
    return {row["source"]: row["newest"] for row in newest}
