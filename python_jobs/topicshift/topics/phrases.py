"""The short phrases that a group of sentences uses, in its own spelling."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import pandas as pd
from scipy import sparse

from topicshift.language.fillers import FILLERS, WEAK_NOUNS
from topicshift.language.lexicon import Lexicon
from topicshift.language.tokens import tokens

Phrase = tuple[str, ...]

LONGEST = 3
LINKS = {"-": "-", "/": "/", "of": " of "}


@dataclass(frozen=True)
class Phrases:
    """`counts` has a row for each group and a column for each phrase, which is known by lemmas."""

    lemmas: list[Phrase]
    spellings: list[str]
    counts: sparse.csr_array

    @cached_property
    def totals(self) -> np.ndarray:
        return self.counts.sum(axis=0)


@dataclass(frozen=True)
class Mentions:
    """The phrases that occur twice or more, with a row for each sentence and phrase."""

    lemmas: list[Phrase]
    spellings: list[str]
    rows: pd.DataFrame

    def count(self, groups: np.ndarray, size: int) -> Phrases:
        """By each sentence's group. Repeats within one conversation count for less."""
        rows = self.rows.assign(group=groups[self.rows.sentence])
        cells = rows.groupby(["group", "phrase", "conversation"]).size().reset_index(name="n")
        weights = np.sqrt(cells.n), (cells.group, cells.phrase)
        counts = sparse.csr_array(weights, (size, len(self.lemmas)))
        return Phrases(self.lemmas, self.spellings, counts)


def find_phrases(sample: pd.DataFrame, lexicon: Lexicon, vocabulary: Container[str]) -> Mentions:
    spellings: dict[Phrase, Counter[str]] = defaultdict(Counter)
    mentions = []

    @cache
    def lemma(form: str) -> str:
        found = "" if form in lexicon.doubtful else lexicon.lemma(form)
        is_usable = found in FILLERS or (found in vocabulary and found not in WEAK_NOUNS)
        return found if is_usable else ""

    for sentence, text in enumerate(sample.text):
        forms = tokens(text)
        for phrase, spelling in dict(_phrases(forms, list(map(lemma, forms)))).items():
            spellings[phrase][spelling] += 1
            mentions.append((sentence, phrase))

    kept = sorted(phrase for phrase, found in spellings.items() if found.total() > 1)
    column = {phrase: at for at, phrase in enumerate(kept)}
    cells = [(sentence, column[phrase]) for sentence, phrase in mentions if phrase in column]
    rows = pd.DataFrame(cells, columns=["sentence", "phrase"], dtype=int)
    rows["conversation"] = sample.conversation_id.to_numpy()[rows.sentence]
    return Mentions(kept, [_usual(spellings[phrase]) for phrase in kept], rows)


def _phrases(forms: list[str], lemmas: list[str]) -> Iterator[tuple[Phrase, str]]:
    for start, first in enumerate(lemmas):
        if not first or first in FILLERS or _cuts_a_name(forms, start):
            continue
        phrase: Phrase = (first,)
        spelling, at = forms[start], start + 1
        if not _cuts_a_name(forms, at):
            yield phrase, spelling
        while len(phrase) < LONGEST and at < len(forms):
            link = LINKS.get(forms[at], " ")
            at += link != " "
            if at == len(forms) or not lemmas[at] or lemmas[at] in phrase:
                break
            phrase, spelling, at = (*phrase, lemmas[at]), spelling + link + forms[at], at + 1
            if phrase[-1] not in FILLERS and not _cuts_a_name(forms, at):
                yield phrase, spelling


def _cuts_a_name(forms: list[str], at: int) -> bool:
    """As between "San" and "Diego". A sentence's first word is capitalised whatever it is."""
    return 1 < at < len(forms) and all(len(f) > 2 and f.istitle() for f in forms[at - 1 : at + 1])


def _usual(spellings: Counter[str]) -> str:
    """Capitals come from titles and the starts of sentences too, so lower case is favoured."""
    return max(sorted(spellings), key=lambda text: spellings[text] * (3 if text.islower() else 1))
