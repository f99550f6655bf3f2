"""The published figures, arranged for drawing. None of them holds a sentence or a name."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from topicshift.publish import require_published
from topicshift.warehouse import Warehouse

Row = dict[str, Any]

CELLS = """
    select changes.*
    from {marts}.fct_changes as changes
    left join {marts}.dim_topics as topics on changes.subject_id = topics.topic_id
    where changes.scope = :scope
        and (changes.level = 'theme' or (topics.is_hidden = 0 and topics.kind <> 'pleasantry'))
    order by changes.period_start, changes.level, changes.subject_id
"""
RANKS = "select distinct level, subject_id, scope, row_rank from {marts}.topic_heatmap"
COVERAGE = "select * from {marts}.fct_coverage order by source, is_in_calendar desc, period_start"
TOPICS = "select * from {marts}.dim_topics order by sentences desc, topic_id"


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
    def sentences(self) -> int:
        return sum(cell["sentences"] for cell in self.cells)

    @cached_property
    def changes(self) -> list[Row]:
        return [cell for cell in self.cells if cell["flag"]]

    @property
    def withheld(self) -> list[Row]:
        """Cells that moved beyond chance, for a reason that makes it no news."""
        return [cell for cell in self.cells if cell["withheld_reason"]]

    def cell(self, period: str | None) -> Row | None:
        return self._by_period.get(period)

    @cached_property
    def _by_period(self) -> dict[str | None, Row]:
        return {cell["period"]: cell for cell in self.cells}


@dataclass(frozen=True)
class Results:
    periods: list[Row]
    coverage: list[Row]
    scopes: list[str]
    subjects: dict[str, Subject]
    topics: dict[int, Row]
    words: dict[int, list[Row]]

    def rows(self, scope: str, level: str) -> list[Subject]:
        """Subjects in the heatmap's order, then by size; none is hidden or a mere pleasantry."""
        return [row for row in self.subjects.values() if (row.scope, row.level) == (scope, level)]

    def members(self, theme: Subject) -> list[Subject]:
        return self._members.get((theme.scope, theme.subject_id), [])

    def topic(self, topic_id: int) -> Subject | None:
        level = "watch" if self.topics[topic_id]["kind"] == "watch" else "topic"
        return self.subjects.get(f"all-{level}-{topic_id}")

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
        """Those that are neither hidden, watched nor mere pleasantries, largest first."""
        return [
            row for row in self.topics.values() if row["kind"] == "topic" and not row["is_hidden"]
        ]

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
    coverage = warehouse.rows(COVERAGE)
    sources = sorted({r["source"] for r in coverage if r["period"] and r["modelled_sentences"]})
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
    subjects = [Subject(scope, level, number, row) for (level, number), row in cells.items()]
    ranks = {subject_key(row): row["row_rank"] for row in warehouse.rows(RANKS)}
    return sorted(subjects, key=lambda row: (ranks.get(row.key, math.inf), -row.sentences))
