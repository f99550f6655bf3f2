"""What people see of a model: its topics' labels, words, themes and places on the map."""

from dataclasses import dataclass, field

UNNAMED = "Topic {}"
PLEASANTRIES = "Pleasantries and procedure"


@dataclass(frozen=True)
class Topic:
    topic_id: int
    kind: str
    label: str
    words: list[tuple[str, float]] = field(default_factory=list)
    theme: str | None = None
    x: float | None = None
    y: float | None = None
    status: str = "active"
    successor_id: int | None = None


@dataclass(frozen=True)
class Event:
    event: str
    topic_id: int
    related_topic_id: int | None = None


Catalogue = dict[int, Topic]


def active_topics(catalogue: Catalogue) -> list[Topic]:
    """Those that the model assigns, which leaves out the watch list's."""
    return [t for t in catalogue.values() if t.status == "active" and t.kind != "watch"]


def next_id(catalogue: Catalogue) -> int:
    return max(catalogue, default=-1) + 1
