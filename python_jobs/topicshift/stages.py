"""Which stages have work to do. A stage is current while all that it reads is unchanged."""

import hashlib
from collections.abc import Callable
from datetime import datetime

from topicshift import __version__, ledger, progress, scaffold
from topicshift.settings import (
    CheckSettings,
    CleaningSettings,
    ReportSettings,
    ScoreSettings,
    TopicSettings,
)
from topicshift.warehouse import Warehouse
from topicshift.workspace import CUSTOM_SEEDS, PACKAGE_DIR, Workspace

TOPIC_SEEDS = ("stop_words", "watch_list")
SCORE_SEEDS = ("topic_decisions",)
TITLES = {
    "erasure": "Erasing",
    "sources": "Finding the documents",
    "sentences": "Cleaning and splitting the text",
    "topics": "Finding and assigning topics",
    "results": "Scoring, checking and publishing",
    "report": "Writing the report",
}
PRIME = 1_000_000_007


class Stages:
    def __init__(self, workspace: Workspace, warehouse: Warehouse) -> None:
        self.workspace = workspace
        self.warehouse = warehouse
        self._documents: str | None = None

    def is_due(self, stage: str) -> bool:
        if stage == "erasure" and not self._erasure():
            return False
        return ledger.finished_stages(self.warehouse).get(stage) != self._fingerprint(stage)

    def waiting(self) -> list[str]:
        """The first stage that is due, and all that follow from it."""
        names = list(TITLES)
        return next((names[at:] for at, name in enumerate(names) if self.is_due(name)), [])

    def run(self, stage: str, work: Callable[[], None], force: bool = False) -> None:
        if force or self.is_due(stage):
            with progress.stage(TITLES[stage]):
                ledger.begin_stage(self.warehouse, stage)
                work()
                ledger.end_stage(self.warehouse, stage, self._fingerprint(stage))

    def _fingerprint(self, stage: str) -> str:
        return hashlib.sha256(repr(getattr(self, f"_{stage}")()).encode()).hexdigest()

    def _erasure(self) -> object:
        return self.warehouse.scalar("select count(*) from {store}.erasures")

    def _sources(self) -> object:
        others = TOPIC_SEEDS + SCORE_SEEDS
        seeds = (self.workspace.root / CUSTOM_SEEDS).glob("*.csv")
        return (
            __version__,
            scaffold.package_digest(PACKAGE_DIR),
            scaffold.digest(sorted(seed for seed in seeds if seed.stem not in others)),
            self.workspace.settings.of(CleaningSettings),
            self._erasure(),
            "stg_documents" in self.warehouse.tables("work"),
        )

    def _sentences(self) -> object:
        # Taken once, before the build, so that a row that changes meanwhile is seen next time.
        self._documents = self._documents or self._checksum("work", "stg_documents", "version")
        built = self._checksum("work", "fct_sentences", "sentence_id")
        return self._sources(), self._documents, built

    def _topics(self) -> object:
        return (
            __version__,
            self._checksum("work", "fct_sentences", "sentence_id"),
            self._seeds(TOPIC_SEEDS),
            self.workspace.settings.of(TopicSettings),
        )

    def _results(self) -> object:
        settings = self.workspace.settings
        return (
            self._sentences(),
            self._topics(),
            self._checksum("store", "assignments", f"sentence_id % {PRIME} * (topic_id + 2)"),
            self.warehouse.rows("select * from {store}.topics order by topic_id"),
            self._seeds(SCORE_SEEDS),
            settings.of(ScoreSettings),
            settings.of(CheckSettings),
            self._clock(),
        )

    def _report(self) -> object:
        results = ledger.finished_stages(self.warehouse).get("results")
        settings = self.workspace.settings.of(ReportSettings)
        return results, settings, self.workspace.report_file.exists()

    def _clock(self) -> object:
        """Time alone ends a provisional period, and brings a future date into the calendar."""
        now = datetime.now()
        # No parameter, for the reason that `Warehouse.tables` gives.
        moment = now.isoformat(timespec="seconds")
        future = f"select count(*) from {{work}}.fct_documents where occurred_at > '{moment}'"
        return now.year, now.month, self.warehouse.scalar(future)

    def _seeds(self, names: tuple[str, ...]) -> str:
        return scaffold.digest(
            path for path in map(self.workspace.seed_file, names) if path.exists()
        )

    def _checksum(self, layer: str, table: str, value: str) -> str | None:
        if table not in self.warehouse.tables(layer):
            return None
        sql = f"select count(*) as n, sum(({value}) % {PRIME}) as total from {{{layer}}}.{table}"
        return repr(self.warehouse.rows(sql))
