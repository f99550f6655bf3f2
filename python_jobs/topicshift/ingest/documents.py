"""What every reader gives back, and how it says no."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from topicshift.errors import TopicshiftError

Kind = Literal["emails", "transcripts"]
DateOrder = Literal["dmy", "mdy"]


class UnreadableError(TopicshiftError):
    """One file, row or message cannot be loaded. The others can."""


class NeedsOptionError(UnreadableError):
    """The input may be sound, but only the user can say how to read it."""


@dataclass(frozen=True)
class Options:
    kind: Kind
    columns: Mapping[str, str] = field(default_factory=dict)
    date: datetime | None = None
    date_wins: bool = False
    date_order: DateOrder | None = None
    encoding: str | None = None


@dataclass(slots=True)
class Document:
    """An email or a transcript. A `moment` with no zone is local time."""

    body: str
    moment: datetime | None = None
    key: str | None = None
    cohort: str | None = None
    title: str | None = None
    thread_id: str | None = None
    sender: str | None = None
    sender_name: str | None = None
    headers: str | None = None
    # Set when the key is a file's name, which is unique only within this folder.
    folder: str | None = None


class Entry(NamedTuple):
    """One document of a file, not yet parsed, so that its faults stay its own."""

    position: str
    content: Any
    parse: Callable[[Any], Document]


def refused(position: str, reason: str | UnreadableError, content: Any = None) -> Entry:
    def refuse(_: Any) -> Document:
        raise UnreadableError(reason) if isinstance(reason, str) else reason

    return Entry(position, content, refuse)


def as_unreadable(error: Exception) -> UnreadableError:
    """Parsers raise anything on a damaged file, and their messages may quote its text."""
    if isinstance(error, UnreadableError):
        return error
    if isinstance(error, OSError) and error.strerror:
        return UnreadableError(f"It cannot be read: {error.strerror}.")
    return UnreadableError(f"It is damaged, or not what its name says ({type(error).__name__}).")
