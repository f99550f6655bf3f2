"""Publication: readers get dbt's finished marts all at once, or keep the last ones."""

from typing import Any

from topicshift.errors import TopicshiftError
from topicshift.warehouse import Warehouse


def publish(warehouse: Warehouse, manifest: Any) -> None:
    """Copy each model with `meta.publish` to the layer that it names, `marts` or `text`."""
    with warehouse.transaction():
        for node in manifest.nodes.values():
            if node.package_name == "topicshift" and "publish" in node.config.meta:
                warehouse.copy_table(node.name, "work", node.config.meta["publish"])


def require_published(warehouse: Warehouse) -> None:
    if not warehouse.tables("marts"):
        raise TopicshiftError("Nothing is published yet. Run `topicshift run` first.")
