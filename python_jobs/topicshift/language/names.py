"""Which word forms are people's names. spaCy has a vote, and so do the known senders."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import log2
from typing import Any

from topicshift.language.reading import Sightings, read_entities, read_grammar
from topicshift.language.tokens import is_capitalised

# A capitalised form that is rarer than this is not worth asking about, and is left out.
MIN_MENTIONS = 3
WINDOW = 3
DETERMINERS = {"the", "a", "an", "our", "its", "their", "my", "your", "new"}
# Digits, symbols or capitals inside a word, McDonald and DeWitt aside, or no vowel at all.
_PRODUCT_SHAPE = re.compile(
    r"(?!(Ma?c|D[aeiu]|L[aeo]|Van)[A-Z]).+[A-Z\d&.]|[B-DF-HJ-MP-XZ][b-df-hj-np-tv-xz]+$"
)

FullName = tuple[str, ...]


@dataclass(frozen=True)
class Names:
    certain: set[str]
    doubtful: set[str]


def find_names(
    nlp: Any,
    sentences: list[list[str]],
    counts: Counter[str],
    people: Iterable[str],
    forms: Iterable[str],
) -> Names:
    """The names among `forms`."""
    senders = {_parts(name) for name in people}
    known = {part for name in senders for part in name}
    # Firms and mailing lists send mail too, under names such as "Acme" or "Acme Payroll".
    personal = {part for name in senders if _looks_personal(name, counts) for part in name}
    words = {form for form in forms if not nlp.vocab[form].is_stop}
    capitalised = {form for form in words if is_capitalised(form)}
    in_full, after_determiner = _neighbours(sentences, senders)
    suspects = {
        form
        for form in capitalised
        if counts[form] >= MIN_MENTIONS
        and not _PRODUCT_SHAPE.match(form)
        and after_determiner[form] < max(0.1 * counts[form], 3)
    }
    seen = read_entities(nlp, _windows(sentences, suspects, counts))

    certain, doubtful = set(), set()
    for form in capitalised:
        as_person = seen.get(form, Sightings()).as_person
        lower_share = counts[form.lower()] / (counts[form.lower()] + counts[form])
        is_thing = counts[form] >= 10 and as_person < 0.3 and in_full[form] < 0.1 * counts[form]
        is_known = form.lower() in (personal if is_thing and form in suspects else known)
        is_known &= form in suspects or not is_thing
        if as_person >= (0.5 if lower_share < 0.1 else 0.8) or (is_known and lower_share < 0.5):
            certain |= {form, form.upper()} | ({form.lower()} if lower_share < 0.2 else set())
        elif is_known or (as_person >= 0.34 and lower_share < 0.1):
            doubtful.add(form)

    # Some people write in lower case, or in capitals.
    unusual = {form for form in words - capitalised - certain if form.lower() in known}
    certain |= {form for form in unusual if in_full[form] >= 0.5 * counts[form]}
    lowered = {form for form in unusual if form.islower() and form.title() not in suspects}
    tagged = read_grammar(nlp, [words for words, _ in _windows(sentences, lowered, counts)])
    doubtful |= {form for form in lowered if tagged[form].as_proper_noun > 0.5}
    return Names(certain, doubtful)


def _parts(name: str) -> FullName:
    return tuple(re.findall(r"[^\W\d_]{2,}", name.partition("@")[0].lower()))


def _looks_personal(name: FullName, counts: Counter[str]) -> bool:
    return 1 < len(name) < 4 and all(counts[part] <= counts[part.title()] for part in name)


def _windows(
    sentences: list[list[str]], forms: set[str], counts: Counter[str]
) -> list[tuple[list[str], int]]:
    """A few mentions of each form with the tokens around them, and more of the common forms."""
    wanted = {form: round(1 + log2(counts[form]) ** 2 / 3) for form in forms}
    windows = []
    for sentence in sentences:
        for at, form in enumerate(sentence):
            if wanted.get(form):
                wanted[form] -= 1
                start = max(at - WINDOW, 0)
                windows.append((sentence[start : at + WINDOW + 1], at - start))
    return windows


def _neighbours(
    sentences: list[list[str]], names: set[FullName]
) -> tuple[Counter[str], Counter[str]]:
    """How often each form stands beside the rest of a known name, and after a determiner."""
    pairs = {(name[0], name[-1]) for name in names if len(name) > 1}
    pairs |= {(last, first) for first, last in pairs}
    in_full: Counter[str] = Counter()
    after_determiner: Counter[str] = Counter()
    for sentence in sentences:
        for first, second in pairwise(sentence):
            if (first.lower(), second.lower()) in pairs:
                in_full.update((first, second))
            if first.lower() in DETERMINERS:
                after_determiner[second] += 1
    return in_full, after_determiner
