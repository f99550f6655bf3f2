"""The published figures, arranged for drawing. None of them holds a sentence or a name."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from topicshift.publish import require_published
from topicshift.warehouse import Warehouse

Row = dict[str, Any]

CELLS = """
    select level, subject_id, scope, period, label, sentences, conversations, authors, share,
        baseline_share, log_odds, log_odds_low, log_odds_high, z, threshold, flag,
        no_score_reason, is_provisional, is_seasonal, is_new, is_crowded_out, headline_rank
    from {marts}.fct_changes
    where scope = :scope
    order by period_start
"""
ROWS = """
    select distinct level, subject_id, row_rank
    from {marts}.topic_heatmap
    where scope = :scope
    order by row_rank, subject_id
"""
TOPICS = """
    select topic_id, label, words, theme_id, theme, kind, is_hidden, sentences, x, y
    from {marts}.dim_topics
    order by sentences desc, topic_id
"""


@dataclass(frozen=True)
class Subject:
    """A topic, theme or watched theme within one scope: a row of the heatmap."""

    scope: str
    level: str
    subject_id: int
    cells: list[Row]

    @property
    def key(self) -> str:
        return subject_key(self.cells[0])

    @property
    def label(self) -> str:
        return self.cells[0]["label"]

    @property
    def changes(self) -> list[Row]:
        return [cell for cell in self.cells if cell["flag"]]

    def cell(self, period: str) -> Row | None:
        return next((cell for cell in self.cells if cell["period"] == period), None)


@dataclass(frozen=True)
class Results:
    periods: list[Row]
    coverage: list[Row]
    scopes: list[str]
    subjects: dict[str, Subject]
    topics: dict[int, Row]
    words: dict[int, list[Row]]

    def rows(self, scope: str, level: str) -> list[Subject]:
        """Subjects in the heatmap's order."""
        return [row for row in self.subjects.values() if (row.scope, row.level) == (scope, level)]

    def members(self, theme: Subject) -> list[Subject]:
        return self._members.get((theme.scope, theme.subject_id), [])

    def topic(self, topic_id: int) -> Subject | None:
        return self.subjects.get(f"all-topic-{topic_id}")

    def cells(self, scope: str, period: str) -> list[Row]:
        return self._cells.get((scope, period), [])

    def is_scored(self, scope: str, period: str) -> bool:
        return any(cell["z"] is not None for cell in self.cells(scope, period))

    def columns(self, scope: str) -> list[Row]:
        """The periods from the first score to the last."""
        scored = [at for at, row in enumerate(self.periods) if self.is_scored(scope, row["period"])]
        return self.periods[scored[0] : scored[-1] + 1] if scored else self.periods

    @cached_property
    def shown_topics(self) -> list[Row]:
        """Topics that are neither hidden nor mere pleasantries, largest first."""
        return [row for topic_id, row in self.topics.items() if self.topic(topic_id)]

    @cached_property
    def _cells(self) -> dict[tuple[str, str], list[Row]]:
        cells = (cell for subject in self.subjects.values() for cell in subject.cells)
        return grouped(cells, lambda cell: (cell["scope"], cell["period"]))

    @cached_property
    def _members(self) -> dict[tuple[str, int], list[Subject]]:
        topics = (row for row in self.subjects.values() if row.level == "topic")
        return grouped(topics, lambda row: (row.scope, self.topics[row.subject_id]["theme_id"]))


def read_results(warehouse: Warehouse) -> Results:
    require_published(warehouse)
    coverage = warehouse.rows("select * from {marts}.fct_coverage order by source, period_start")
    sources = sorted({row["source"] for row in coverage if row["modelled_sentences"]})
    scopes = ["all", *sources] if len(sources) > 1 else ["all"]
    words = warehouse.rows("select * from {marts}.dim_topic_words order by word_rank")
    return Results(
        periods=warehouse.rows("select * from {marts}.dim_periods order by period_start"),
        coverage=coverage,
        scopes=scopes,
        subjects={row.key: row for scope in scopes for row in _subjects(warehouse, scope)},
        topics={row["topic_id"]: row for row in warehouse.rows(TOPICS)},
        words=grouped(words, lambda row: row["topic_id"]),
    )


def subject_key(row: Row) -> str:
    return f"{row['scope']}-{row['level']}-{row['subject_id']}"


def cell_key(row: Row) -> str:
    return f"{subject_key(row)}.{row['period']}"


def grouped(items: Iterable[Any], key: Callable[[Any], Hashable]) -> dict[Any, list[Any]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def _subjects(warehouse: Warehouse, scope: str) -> list[Subject]:
    cells = grouped(warehouse.rows(CELLS, scope=scope), lambda c: (c["level"], c["subject_id"]))
    return [
        Subject(scope, row["level"], row["subject_id"], cells[row["level"], row["subject_id"]])
        for row in warehouse.rows(ROWS, scope=scope)
    ]
