"""One vector for each lemma, fitted so that a sentence's sum imitates the encoder."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from topicshift.language.encoder import unit

Lemmas = Collection[Sequence[str]]

RIDGE = 0.1
ITERATIONS = 12


@dataclass(frozen=True)
class LemmaVectors:
    lemmas: list[str]
    vectors: np.ndarray

    @cached_property
    def index(self) -> dict[str, int]:
        return {lemma: at for at, lemma in enumerate(self.lemmas)}

    def presence(self, sentences: Lemmas) -> sparse.csr_array:
        """A row for each sentence, with a 1 for each known lemma that it has."""
        index = self.index
        rows = [sorted({index[word] for word in lemmas if word in index}) for lemmas in sentences]
        ends = np.cumsum([0, *map(len, rows)])
        columns = np.fromiter((at for row in rows for at in row), np.int32, ends[-1])
        ones = np.ones(len(columns), np.float32)
        return sparse.csr_array((ones, columns, ends), shape=(len(rows), len(index)))

    def embed(self, sentences: Lemmas) -> np.ndarray:
        """Vectors of length 1, or less as far as a sentence has lemmas that are not known."""
        presence = self.presence(sentences)
        known = np.diff(presence.indptr) / [max(len(set(lemmas)), 1) for lemmas in sentences]
        return unit(presence @ self.vectors) * np.sqrt(known, dtype=np.float32)[:, None]

    def only(self, keep: Iterable[bool]) -> "LemmaVectors":
        rows = np.flatnonzero(list(keep))
        return LemmaVectors([self.lemmas[row] for row in rows], self.vectors[rows])


def fit_lemma_vectors(
    sentences: Lemmas, embeddings: np.ndarray, fixed: LemmaVectors | None = None
) -> LemmaVectors:
    """Fit the lemmas that are in two or more sentences, beside any that are fixed."""
    dimensions = embeddings.shape[1]
    fixed = fixed or LemmaVectors([], np.zeros((0, dimensions), np.float32))
    counts = Counter(lemma for lemmas in sentences for lemma in set(lemmas))
    free = sorted(lemma for lemma, n in counts.items() if n > 1 and lemma not in fixed.index)
    lemmas = fixed.lemmas + free

    presence = LemmaVectors(lemmas, np.empty(0)).presence(sentences)
    # The encoder's vectors have length 1, and a sum of n lemmas grows about this fast.
    scale = np.maximum(np.diff(presence.indptr), 1).astype(np.float32) ** -0.75
    design = sparse.diags_array(scale) @ presence
    remainder = embeddings - design[:, : len(fixed.lemmas)] @ fixed.vectors
    fitted = _ridge(design[:, len(fixed.lemmas) :], remainder)
    # They are stored in half precision, and must be the same after loading.
    vectors = np.vstack([fixed.vectors, fitted]).astype(np.float16).astype(np.float32)
    return LemmaVectors(lemmas, vectors)


def _ridge(design: sparse.csr_array, targets: np.ndarray) -> np.ndarray:
    """Conjugate gradients for all columns at once. scikit-learn would take them one at a time."""
    transposed = design.T.tocsr()
    diagonal = (transposed.power(2).sum(axis=1) + RIDGE)[:, None]
    residual = transposed @ targets
    solution, direction = np.zeros_like(residual), residual / diagonal
    size = (residual * direction).sum(axis=0)
    for _ in range(ITERATIONS):
        image = transposed @ (design @ direction) + RIDGE * direction
        step = size / ((direction * image).sum(axis=0) + 1e-20)
        solution += step * direction
        residual -= step * image
        last_size, size = size, (residual**2 / diagonal).sum(axis=0)
        direction = residual / diagonal + size / (last_size + 1e-20) * direction
    return solution
