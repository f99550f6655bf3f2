"""Decides whether a document is new, known already, or a correction of a stored one.

An id alone does not settle it: exports restart their numbering, and every folder has its
`transcript.vtt`. A correction also keeps either its text or its occasion (its date, and its title
or sender). Anything else that shares an id is stored beside the first, as another `occurrence`.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from enum import Enum
from itertools import groupby
from typing import NamedTuple


class Outcome(Enum):
    ADDED = "added"
    BESIDE = "added beside another document with the same id"
    REPLACED = "replaced"
    UNCHANGED = "unchanged"
    SUPERSEDED = "superseded by a later file"
    ERASED = "kept out as erased"
    REJECTED = "rejected"


class Version(NamedTuple):
    key: str
    cohort: str | None
    digest: int
    text_digest: int
    occasion_digest: int
    origin: str
    occurrence: int = 0


class Decision(NamedTuple):
    outcome: Outcome
    namesake: Version | None = None
    occurrence: int | None = None
    obsolete: tuple[Version, ...] = ()


class Matcher:
    """`vouched` has, for each digest met in this load, the file that held it."""

    def __init__(self, stored: Iterable[Version], vouched: dict[int, str], by_id: bool) -> None:
        self._vouched = vouched
        self._by_id = by_id
        self._digests: set[int] = set()
        self._in_batch: set[int] = set()
        self._last: dict[Hashable, Version] = {}
        self._open: dict[Hashable, dict[int, Version]] = defaultdict(dict)
        self._settled: dict[Hashable, Version] = {}
        for version in sorted(stored, key=lambda version: version.occurrence):
            self._remember(version)

    def decide(self, batch: list[Version], files: list[str]) -> Iterator[Decision]:
        self._in_batch = {new.digest for new in batch}
        for file, pairs in groupby(zip(batch, files, strict=True), key=lambda pair: pair[1]):
            versions = [new for new, _ in pairs]
            # A document that is still in its file is not what a neighbouring row corrects.
            for new in versions:
                if new.digest in self._digests:
                    self._vouched.setdefault(new.digest, file)
            yield from (self._decide(new, file) for new in versions)

    def _decide(self, new: Version, file: str) -> Decision:
        namesakes = self._take(_id(new), everything=True) if self._by_id else ()
        if new.digest in self._digests:
            return Decision(
                Outcome.REPLACED if namesakes else Outcome.UNCHANGED, None, None, namesakes
            )
        obsolete = namesakes or next(filter(None, map(self._take, _sought(new))), ())
        for sign in () if obsolete else _signs(new)[1:]:
            later = self._settled.get(sign)
            if later and self._vouched[later.digest] != file:
                return Decision(Outcome.SUPERSEDED, later)
        last = self._last.get(_id(new))
        if obsolete and obsolete[0].cohort == new.cohort:
            occurrence = obsolete[0].occurrence
        else:
            occurrence = last.occurrence + 1 if last else 1
        self._vouched[new.digest] = file
        self._remember(new._replace(occurrence=occurrence))
        if obsolete:
            return Decision(Outcome.REPLACED, None, occurrence, obsolete)
        return Decision(Outcome.BESIDE if last else Outcome.ADDED, last, occurrence)

    def _remember(self, version: Version) -> None:
        self._digests.add(version.digest)
        last = self._last.get(_id(version), version)
        self._last[_id(version)] = max(last, version, key=lambda one: one.occurrence)
        for sign in _signs(version):
            if version.digest in self._vouched:
                self._settled[sign] = version
            else:
                self._open[sign][version.digest] = version

    def _take(self, sign: Hashable, everything: bool = False) -> tuple[Version, ...]:
        """Stored versions with this sign that nothing in this load has vouched for."""
        taken: list[Version] = []
        waiting = self._open.get(sign, {})
        spared = self._in_batch if everything else ()
        while waiting and (everything or not taken):
            _, version = waiting.popitem()
            if version.digest in self._vouched:
                self._settled[sign] = version
            elif version.digest in self._digests and version.digest not in spared:
                self._digests.remove(version.digest)
                taken.append(version)
        return tuple(taken)


def _id(version: Version) -> Hashable:
    return version.key, version.cohort


def _signs(version: Version) -> list[Hashable]:
    name = _id(version)
    return [name, (name, "text", version.text_digest), (name, "occasion", version.occasion_digest)]


def _sought(new: Version) -> list[Hashable]:
    """The last finds the same text as it was loaded before it was given a mailbox or company."""
    return [*_signs(new)[1:], ((new.key, None), "text", new.text_digest)]
