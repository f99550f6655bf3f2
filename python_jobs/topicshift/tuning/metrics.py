"""How good a set of topics is, judged by each topic's top words."""

from itertools import combinations

import numpy as np
from scipy import sparse

from topicshift.language.encoder import unit

# As in gensim, so that words that never meet have a logarithm.
EPSILON = 1e-12


def coherence(topics: list[list[int]], presence: sparse.csc_array) -> dict[str, float]:
    """C_V and NPMI (Roeder, Both and Hinneburg, 2015), with the sentence as the window.

    `presence` has a row for each sentence and a column for each word. Topics list columns.
    """
    c_v, npmi = [], []
    for words in topics:
        columns = presence[:, words].astype(float)
        together = (columns.T @ columns).toarray() / presence.shape[0]
        alone = together.diagonal()
        pairs = np.log((together + EPSILON) / np.outer(alone, alone)) / -np.log(together + EPSILON)
        npmi.append(pairs[~np.eye(len(words), dtype=bool)].mean())
        c_v.append((unit(pairs) @ unit(pairs.sum(axis=0))).mean())
    return {"c_v": float(np.mean(c_v)), "npmi": float(np.mean(npmi))}


def diversity(topics: list[list[int]]) -> dict[str, float]:
    """The share of top words that are distinct, and the mean Jaccard distance between topics."""
    sets = [set(words) for words in topics]
    distances = [1 - len(a & b) / len(a | b) for a, b in combinations(sets, 2)]
    return {
        "unique_words": len(set.union(*sets)) / sum(map(len, sets)),
        "jaccard": float(np.mean(distances)),
    }


def nearness(expected: np.ndarray, found: np.ndarray) -> dict[str, float]:
    """For each expected topic's vector, the nearest found one, by cosine and by TS-SS."""
    return {
        "cosine": float((unit(expected) @ unit(found).T).max(axis=1).mean()),
        "ts_ss": float(ts_ss(expected, found).min(axis=1).mean()),
    }


def ts_ss(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Triangle area times sector area (Heidarian and Dinneen, 2016) of each pair. 0 is the same."""
    a, b = np.linalg.norm(first, axis=1)[:, None], np.linalg.norm(second, axis=1)[None]
    cosine = (unit(first) @ unit(second).T).clip(-1, 1)
    angle = np.arccos(cosine) + np.radians(10)
    distance = np.sqrt(np.maximum(a**2 + b**2 - 2 * a * b * cosine, 0))
    triangle = a * b * np.abs(np.sin(angle)) / 2
    return triangle * (distance + np.abs(a - b)) ** 2 * angle / 2


def pareto_front(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """From left to right, the points that no other matches on one axis and beats on the other."""
    front: list[tuple[float, float]] = []
    for point in sorted(set(points), reverse=True):
        if not front or point[1] > front[-1][1]:
            front.append(point)
    return front[::-1]
