"""Asking spaCy about each distinct word form, which costs far less than reading every sentence."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from topicshift.errors import TopicshiftError
from topicshift.language import downloads
from topicshift.language.lean import import_without_torch

PERSON_LABELS = {"PERSON", "PER", "persName", "PS", "PRS"}
NOUN_TAGS = {"NOUN", "PROPN", "X", ""}


@dataclass
class Sightings:
    """What spaCy said of one form, each time that it saw it."""

    lemmas: Counter[str] = field(default_factory=Counter)
    tags: Counter[str] = field(default_factory=Counter)
    entities: Counter[str] = field(default_factory=Counter)

    @property
    def lemma(self) -> str:
        return self.lemmas.most_common(1)[0][0]

    @property
    def as_person(self) -> float:
        return _share(self.entities, PERSON_LABELS)

    @property
    def as_proper_noun(self) -> float:
        return _share(self.tags, {"PROPN"})

    @property
    def as_noun(self) -> float:
        return _share(self.tags, NOUN_TAGS)


@cache
def load_spacy(name: str) -> Any:
    model = downloads.spacy_model(name)
    if name.endswith(("_sm", "_md", "_lg")):  # Others may be transformers.
        import_without_torch("spacy")

    import spacy
    from thinc.api import NumpyOps, set_current_ops

    set_current_ops(NumpyOps(use_blis=False))  # NumPy's BLAS is nearly twice as fast.
    try:
        return spacy.load(model, exclude=["parser", "senter"])
    except (OSError, ImportError, ValueError) as error:
        raise TopicshiftError(f"spaCy cannot load spacy_model '{name}': {error}") from None


def read_grammar(nlp: Any, passages: Iterable[Sequence[str]]) -> dict[str, Sightings]:
    seen: dict[str, Sightings] = defaultdict(Sightings)
    for doc in _pipe(nlp, passages, disable=["ner"]):
        for token in doc:
            seen[token.text].lemmas[(token.lemma_ or token.text).lower()] += 1
            seen[token.text].tags[token.pos_] += 1
    return dict(seen)


def read_entities(nlp: Any, windows: list[tuple[list[str], int]]) -> dict[str, Sightings]:
    """Each window is a few tokens, and the place among them of the one in question."""
    seen: dict[str, Sightings] = defaultdict(Sightings)
    grammar = [name for name in nlp.pipe_names if name not in ("ner", *_feeders_of_ner(nlp))]
    docs = _pipe(nlp, (words for words, _ in windows), disable=grammar)
    for doc, (words, at) in zip(docs, windows, strict=True):
        seen[words[at]].entities[doc[at].ent_type_] += 1
    return dict(seen)


def _feeders_of_ner(nlp: Any) -> list[str]:
    return [name for name, pipe in nlp.pipeline if "ner" in getattr(pipe, "listener_map", ())]


def _pipe(nlp: Any, passages: Iterable[Sequence[str]], disable: list[str]) -> Any:
    from spacy.tokens import Doc

    docs = (Doc(nlp.vocab, words=list(words)) for words in passages)
    return nlp.pipe(docs, disable=disable, batch_size=128)


def _share(counts: Counter[str], labels: set[str]) -> float:
    return sum(counts[label] for label in labels) / max(counts.total(), 1)
