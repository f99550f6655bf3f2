"""Other kinds of topic model, to measure beside ours. Each takes sentences' lemma counts."""

import io
from contextlib import redirect_stdout
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.preprocessing import FunctionTransformer

# The neural models have weights for every word, and train poorly on many rare ones.
VOCABULARY = 2_000
EPOCHS = 50
BATCH = 200


class Found(NamedTuple):
    """Each sentence's likeliest topic, and each topic's weight for each word."""

    labels: np.ndarray
    weights: np.ndarray


def vocabulary(presence: sparse.csc_array) -> np.ndarray:
    return np.argsort(-presence.sum(axis=0), kind="stable")[:VOCABULARY]


def lda(counts: sparse.csr_array, embeddings: np.ndarray, topics: int, seed: int) -> Found:
    model = LatentDirichletAllocation(topics, max_iter=20, random_state=seed)
    return Found(model.fit_transform(counts).argmax(axis=1), model.components_)


def prodlda(counts: sparse.csr_array, embeddings: np.ndarray, topics: int, seed: int) -> Found:
    """Srivastava and Sutton (2017): the autoencoder reads the words alone."""
    return _autoencoder(counts, counts.toarray(), topics, seed, combined=False)


def ctm(counts: sparse.csr_array, embeddings: np.ndarray, topics: int, seed: int) -> Found:
    """Bianchi, Terragni and Hovy (2021): it reads the sentence's embedding as well."""
    return _autoencoder(counts, embeddings, topics, seed, combined=True)


def _autoencoder(
    counts: sparse.csr_array, inputs: np.ndarray, topics: int, seed: int, combined: bool
) -> Found:
    from turftopic import AutoEncodingTopicModel

    model = AutoEncodingTopicModel(
        topics,
        encoder=SimpleNamespace(encode=None),  # Or it downloads a model.
        vectorizer=FunctionTransformer(lambda _: counts),
        combined=combined,
        batch_size=BATCH,
        n_epochs=EPOCHS,
        random_state=seed + 1,  # It takes 0 for no seed.
    )
    with redirect_stdout(io.StringIO()):
        shares = model.fit_transform([""] * len(inputs), embeddings=inputs)
    return Found(shares.argmax(axis=1), model.components_)
