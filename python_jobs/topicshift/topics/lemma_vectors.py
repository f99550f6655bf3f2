"""One vector for each lemma, fitted so that a sentence's sum imitates the encoder."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from topicshift.language.encoder import unit
from topicshift.language.word_lists import Lists, bags

RIDGE = 0.1
ITERATIONS = 12


@dataclass(frozen=True)
class LemmaVectors:
    lemmas: list[str]
    vectors: np.ndarray

    @cached_property
    def index(self) -> dict[str, int]:
        return {lemma: at for at, lemma in enumerate(self.lemmas)}

    def presence(self, sentences: Lists) -> sparse.csr_array:
        """A row for each sentence, with a 1 for each known lemma that it has."""
        return self._known(*bags(sentences))

    def embed(self, sentences: Lists) -> np.ndarray:
        """Vectors of length 1, or less as far as a sentence has lemmas that are not known."""
        every, words = bags(sentences)
        presence = self._known(every, words)
        known = np.diff(presence.indptr) / np.maximum(np.diff(every.indptr), 1)
        return unit(presence @ self.vectors) * np.sqrt(known, dtype=np.float32)[:, None]

    def _known(self, presence: sparse.csr_array, words: list[str]) -> sparse.csr_array:
        """The columns in the lemmas' order, so that no batch changes the order of a sum."""
        columns = np.array([self.index.get(word, len(self.lemmas)) for word in words], np.int32)
        moved = presence.data, columns[presence.indices], presence.indptr
        shape = presence.shape[0], len(self.lemmas) + 1
        return sparse.csr_array(moved, shape)[:, :-1].sorted_indices()

    def only(self, keep: Iterable[bool]) -> "LemmaVectors":
        rows = np.flatnonzero(list(keep))
        return LemmaVectors([self.lemmas[row] for row in rows], self.vectors[rows])


def fit_lemma_vectors(
    sentences: Lists, embeddings: np.ndarray, fixed: LemmaVectors | None = None
) -> LemmaVectors:
    """Fit the lemmas that are in two or more sentences, beside any that are fixed."""
    dimensions = embeddings.shape[1]
    fixed = fixed or LemmaVectors([], np.zeros((0, dimensions), np.float32))
    every, words = bags(sentences)
    free = sorted({words[at] for at in np.flatnonzero(every.sum(axis=0) > 1)} - fixed.index.keys())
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
