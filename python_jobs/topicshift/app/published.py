"""The published tables, read in short visits so that a run is never kept waiting."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, TypeVar

from topicshift import ledger
from topicshift.api import TopicModel
from topicshift.errors import BusyError
from topicshift.report.details import Details, read_details
from topicshift.report.results import Results, read_results
from topicshift.warehouse import reading
from topicshift.workspace import Workspace

T = TypeVar("T")
REMEMBERED = 16


class Published:
    """Answers are remembered, in memory only, until something new is published or erased."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._edition: object = None
        self._remembered = lru_cache(REMEMBERED)(self._visit)
        self.model = cache(lambda: TopicModel.load(workspace))

    def refresh(self) -> bool:
        """Forget what is out of date. False while a run holds the warehouse."""
        try:
            with reading(self.workspace) as warehouse:
                edition = ledger.last_run(warehouse), ledger.published_counts(warehouse)
        except BusyError:
            return False
        if edition != self._edition:
            self._edition = edition
            self._remembered.cache_clear()
            self.model.cache_clear()
        return True

    def read(self, reader: Callable[..., T], *arguments: Any) -> T:
        """The answer of `reader(warehouse, *arguments)`."""
        return self._remembered(reader, *arguments)

    def results(self) -> Results:
        return self.read(read_results)

    def details(self) -> Details:
        return self.read(read_details)

    def _visit(self, reader: Callable[..., Any], *arguments: Any) -> Any:
        with reading(self.workspace) as warehouse, warehouse.transaction():
            return reader(warehouse, *arguments)
