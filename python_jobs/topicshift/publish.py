"""Publication: readers get dbt's finished marts all at once, or keep the last ones."""

from typing import Any

from topicshift.errors import TopicshiftError
from topicshift.warehouse import Warehouse

RECORDED = (
    "publication, published_at, level, subject_id, scope, period, period_start,"
    " label, sentences, share, baseline_share, log_odds, z, threshold, flag, is_provisional"
)


def publish(warehouse: Warehouse, manifest: Any) -> None:
    """Copy each model with `meta.publish` to the layer that it names, `marts` or `text`,
    and put the figures that changed on record.
    """
    with warehouse.transaction():
        for node in manifest.nodes.values():
            if node.package_name == "topicshift" and "publish" in node.config.meta:
                meta = node.config.meta
                warehouse.copy_table(node.name, "work", meta["publish"], meta.get("equal_if", ()))
        warehouse.execute(
            f"insert into {{store}}.published ({RECORDED}) select {RECORDED}"
            " from {marts}.fct_published_history"
            " where publication > (select coalesce(max(publication), 0) from {store}.published)"
        )


def require_published(warehouse: Warehouse) -> None:
    if not warehouse.tables("marts"):
        raise TopicshiftError("Nothing is published yet. Run `topicshift run` first.")
