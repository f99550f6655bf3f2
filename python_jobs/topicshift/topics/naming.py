"""Each topic's words, by c-TF-IDF and MMR, and its label."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from topicshift.language.encoder import unit
from topicshift.language.fillers import without_fillers
from topicshift.language.lean import import_bertopic
from topicshift.topics.model import TopicModel
from topicshift.topics.phrases import Mentions, Phrases
from topicshift.topics.rule import centred

CANDIDATES = 60


@dataclass(frozen=True)
class Name:
    # From the best, so that a label that is taken has others to fall back on.
    labels: list[str]
    words: list[tuple[str, float]]


def name_groups(
    model: TopicModel, mentions: Mentions, groups: np.ndarray, centroids: np.ndarray
) -> list[Name]:
    """A name for each centroid. `groups` holds each sentence's row among them, or -1."""
    import_bertopic()
    from bertopic.vectorizers import ClassTfidfTransformer

    rest = len(centroids)
    groups = np.where(groups < 0, rest, groups)
    if not mentions.lemmas:
        return [Name([], [])] * rest
    phrases = mentions.count(groups, rest + 1)
    matrix = sparse.csr_matrix(phrases.counts, copy=True)
    weights = ClassTfidfTransformer(reduce_frequent_words=True).fit_transform(matrix)
    sizes = np.bincount(groups, minlength=rest)

    names = []
    for group, centroid in enumerate(centroids):
        found = _candidates(phrases, group, sizes[group])
        if found.empty:
            names.append(Name([], []))
            continue
        lemmas = [without_fillers(phrases.lemmas[column]) for column in found.column]
        vectors = unit(centred(model.lemma_vectors.embed(lemmas), model.rule.centre))
        found["weight"] = weights[[group]].toarray()[0, found.column]
        found["similarity"] = vectors @ centroid
        names.append(Name(list(_labels(model, found)), _words(model, found, vectors, centroid)))
    return names


def free_label(name: Name, taken: set[str], otherwise: str) -> str:
    """The best label that is not in `taken`, which holds lower case and gains this one."""
    label = next((label for label in name.labels if label.lower() not in taken), otherwise)
    taken.add(label.lower())
    return label


def _candidates(phrases: Phrases, group: int, size: int) -> pd.DataFrame:
    """The phrases that are common in a group and rare outside it."""
    counts = phrases.counts[[group]].toarray()[0]
    exclusivity = counts / phrases.totals
    columns = np.argsort(-counts * np.sqrt(exclusivity), kind="stable")[:CANDIDATES]
    columns = columns[counts[columns] > min(max(2, 0.012 * size), counts.max() / 3)]
    lemmas = {column: frozenset(phrases.lemmas[column]) for column in columns}
    # "Cash" and "cash flow" add nothing where it is nearly always "free cash flow".
    whole = [
        part
        for part in columns
        if not any(lemmas[part] < lemmas[at] and counts[at] > 0.7 * counts[part] for at in columns)
    ]
    return pd.DataFrame(
        {
            "column": whole,
            "lemmas": [lemmas[column] for column in whole],
            "spelling": [phrases.spellings[column] for column in whole],
            "coverage": counts[whole] / max(size, 1),
            "exclusivity": exclusivity[whole],
        }
    )


def _words(
    model: TopicModel, found: pd.DataFrame, vectors: np.ndarray, centroid: np.ndarray
) -> list[tuple[str, float]]:
    from bertopic.representation._mmr import mmr

    count = min(model.settings.topic_words, len(found))
    candidates = found.nlargest(2 * count, "weight").index.tolist()
    if model.settings.word_method == "keybert":
        best = found.loc[candidates].nlargest(count, "similarity")
        return list(zip(best.spelling, best.similarity.tolist(), strict=True))
    diversity = model.settings.word_diversity
    chosen = set(mmr(centroid[None], vectors[candidates], candidates, diversity, count))
    return [(found.spelling[at], float(found.weight[at])) for at in candidates if at in chosen]


def _labels(model: TopicModel, found: pd.DataFrame) -> Iterator[str]:
    """A phrase that is typical, common and particular, with a second where it says too little."""
    last_words = found.spelling.str.lower().str.split(r"[ /]|-(?=\D)").str[-1]
    score = (
        found.similarity.clip(0.01)
        * found.coverage**0.3
        * found.exclusivity**0.15
        * np.where(found.lemmas.map(len) > 1, 1.25, 1)
        * np.where(last_words.isin(model.lexicon.not_nouns), 0.4, 1)
    )
    ranked = list(found.assign(score=score).nlargest(12, "score").itertuples())
    for first in ranked[:3]:
        others = [other for other in ranked if _are_unrelated(first.lemmas, other.lemmas)]
        is_enough = first.coverage >= (0.25 if len(first.lemmas) > 1 else 0.6)
        if is_enough or not others or others[0].score < 0.5 * first.score:
            yield _sentence_case(first.spelling)
        for other in others[:3]:
            yield _sentence_case(f"{first.spelling} and {other.spelling}")


def _are_unrelated(*phrases: frozenset[str]) -> bool:
    """Neither repeats a word of the other, even as "prices" does "pricing"."""
    first, second = ({lemma.replace("-", "") for lemma in lemmas} for lemmas in phrases)
    return not any(a[:4] == b[:4] or a in b or b in a for a in first for b in second)


def _sentence_case(label: str) -> str:
    return label[0].upper() + label[1:] if label.split()[0].islower() else label
