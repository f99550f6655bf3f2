"""Recognises erased sentences wherever they are repeated, without keeping them.

Only digests are stored. They are taken over words, so that a quotation matches whatever its line
breaks, `>` marks, markup and letter case.
"""

import hashlib
import html
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from topicshift.warehouse import Warehouse

# Anything shorter is said by everyone.
MIN_WORDS = 4
MARK = "[erased]"
TAG = re.compile(r"</?[a-zA-Z][\w:]*(?:\s[^<>]*)?/?>")
TOKEN = re.compile(rf"{TAG.pattern}|((?:[^\W_]|&#?\w+;)+)")
WORD = re.compile(r"[^\W_]+")


class Passage(NamedTuple):
    opening: int
    words: int
    digest: str


class Word(NamedTuple):
    text: str
    start: int
    end: int


def passage_of(sentence: str) -> Passage | None:
    words = _plain_words(sentence)
    if len(words) < MIN_WORDS:
        return None
    return Passage(_opening(words[:MIN_WORDS]), len(words), _digest(words))


class Redactor:
    """Called on a body, gives it back without the erased sentences."""

    def __init__(self, passages: Iterable[Passage]) -> None:
        self._digests: dict[int, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
        for passage in passages:
            self._digests[passage.opening][passage.words].add(passage.digest)

    @classmethod
    def of(cls, warehouse: Warehouse) -> "Redactor":
        rows = warehouse.rows("select opening, words, digest from {store}.erased_passages")
        return cls(Passage(**row) for row in rows)

    def __call__(self, body: str) -> str:
        # Finding where each word stands is slow, and few bodies need it.
        if not self._digests or not any(self._matches(_plain_words(body))):
            return body
        words = list(_words(body))
        pieces, copied = [], 0
        for first, last in self._matches([word.text for word in words]):
            start, end = max(words[first].start, copied), max(words[last].end, copied)
            # Line breaks and tags stay, since they tell quoted text and speakers apart.
            layout = "".join(re.findall(r"<[^<>]*>|\n[> ]*", body[start:end]))
            pieces += [body[copied:start], MARK, layout]
            copied = end
        return "".join(pieces) + body[copied:]

    def _matches(self, words: list[str]) -> Iterator[tuple[int, int]]:
        for at in range(len(words) - MIN_WORDS + 1):
            candidates = self._digests.get(_opening(words[at : at + MIN_WORDS]), {})
            for length, digests in candidates.items():
                if at + length <= len(words) and _digest(words[at : at + length]) in digests:
                    yield at, at + length - 1


def _plain_words(text: str) -> list[str]:
    return WORD.findall(html.unescape(TAG.sub(" ", text)).lower())


def _words(text: str) -> Iterator[Word]:
    for token in TOKEN.finditer(text):
        for word in _plain_words(token[1] or ""):
            yield Word(word, *token.span())


def _opening(words: Sequence[str]) -> int:
    return zlib.crc32(" ".join(words).encode())


def _digest(words: Sequence[str]) -> str:
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:32]
