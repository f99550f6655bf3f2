"""The short phrases that a group of sentences uses, in its own spelling."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd
from scipy import sparse

from topicshift.language.fillers import FILLERS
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


def count_phrases(
    sample: pd.DataFrame, groups: np.ndarray, lexicon: Lexicon, vocabulary: Container[str]
) -> Phrases:
    """Phrases that occur twice or more. Repeats within one conversation count for less."""
    spellings: dict[Phrase, Counter[str]] = defaultdict(Counter)
    mentions: Counter[tuple[int, int, Phrase]] = Counter()

    @cache
    def lemma(form: str) -> str:
        found = "" if form in lexicon.doubtful else lexicon.lemma(form)
        return found if found in vocabulary or found in FILLERS else ""

    for text, conversation, group in zip(sample.text, sample.conversation_id, groups, strict=True):
        forms = tokens(text)
        for phrase, spelling in dict(_phrases(forms, list(map(lemma, forms)))).items():
            spellings[phrase][spelling] += 1
            mentions[group, conversation, phrase] += 1

    kept = sorted(phrase for phrase, found in spellings.items() if found.total() > 1)
    column = {phrase: at for at, phrase in enumerate(kept)}
    cells = [(g, column[p], n**0.5) for (g, _, p), n in mentions.items() if p in column]
    rows, columns, weights = np.array(cells).reshape(-1, 3).T
    shape = groups.max() + 1, len(kept)
    counts = sparse.csr_array((weights, (rows.astype(int), columns.astype(int))), shape)
    return Phrases(kept, [_usual(spellings[phrase]) for phrase in kept], counts)


def _phrases(forms: list[str], lemmas: list[str]) -> Iterator[tuple[Phrase, str]]:
    for start, first in enumerate(lemmas):
        if not first or first in FILLERS:
            continue
        phrase: Phrase = (first,)
        spelling, at = forms[start], start + 1
        yield phrase, spelling
        while len(phrase) < LONGEST and at < len(forms):
            link = LINKS.get(forms[at], " ")
            at += link != " "
            if at == len(forms) or not lemmas[at] or lemmas[at] in phrase:
                break
            phrase, spelling, at = (*phrase, lemmas[at]), spelling + link + forms[at], at + 1
            if phrase[-1] not in FILLERS:
                yield phrase, spelling


def _usual(spellings: Counter[str]) -> str:
    """Capitals come from titles and the starts of sentences too, so lower case is favoured."""
    return max(sorted(spellings), key=lambda text: spellings[text] * (3 if text.islower() else 1))
