"""UMAP, without its minutes of compilation."""

import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from os import cpu_count
from typing import Any
from unittest.mock import patch

import numpy as np
from threadpoolctl import threadpool_limits

from topicshift.language.encoder import unit
from topicshift.language.lean import import_without_torch

ROWS_PER_SEARCH = 256
PER_LANE = 16


def reduce(
    vectors: np.ndarray, components: int, neighbours: int, seed: int, min_dist: float = 0.0
) -> np.ndarray:
    vectors, neighbours = unit(vectors), min(neighbours, len(vectors) - 1)
    model = _import_umap().UMAP(
        n_neighbors=neighbours,
        n_components=components,
        min_dist=min_dist,
        metric="cosine",
        init="pca",
        n_epochs=200,
        random_state=seed,
        compatibility_layout=False,
        precomputed_knn=nearest_neighbours(vectors, neighbours),
        force_approximation_algorithm=True,  # Or it ignores the neighbours of a small sample.
    )
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        return model.fit_transform(vectors)


def nearest_neighbours(vectors: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Exact neighbours of unit vectors, each vector first among its own, and their distances."""

    lanes = -(-len(vectors) // PER_LANE) if len(vectors) >= PER_LANE * count else len(vectors)
    padded = np.pad(vectors, ((0, -len(vectors) % lanes), (0, 0)))

    def search(start: int) -> tuple[np.ndarray, np.ndarray]:
        similarity = vectors[start : start + ROWS_PER_SEARCH] @ padded.T
        np.fill_diagonal(similarity[:, start:], 2)
        similarity[:, len(vectors) :] = -2
        # The nearest vectors are in the lanes whose own nearest are nearest, so few are sorted.
        in_lanes = similarity.reshape(len(similarity), -1, lanes)
        best = np.argpartition(-in_lanes.max(axis=1), count - 1, axis=1)[:, :count]
        columns = np.sort(np.hstack([best + at for at in range(0, len(padded), lanes)]), axis=1)
        distance = -np.take_along_axis(similarity, columns, axis=1)
        order = np.argsort(distance, axis=1, kind="stable")[:, :count]
        return np.take_along_axis(columns, order, 1), np.take_along_axis(distance, order, 1)

    with threadpool_limits(1), ThreadPoolExecutor(min(cpu_count() or 1, 8)) as pool:
        rows, distances = zip(
            *pool.map(search, range(0, len(vectors), ROWS_PER_SEARCH)), strict=True
        )
    return np.vstack(rows).astype(np.int32), np.maximum(1 + np.vstack(distances), 0)


@cache
def _import_umap() -> Any:
    """Import UMAP so that numba compiles only the kernels that are called.

    A kernel that declares its types is compiled on import. That takes a minute after an install,
    and we use almost none of them.
    """
    import numba

    njit = numba.njit

    def lazy_njit(*args: Any, **options: Any) -> Callable:
        if not args or not isinstance(args[0], str | list | numba.core.typing.Signature):
            return njit(*args, **options)

        def decorate(function: Callable) -> Callable:
            # These helpers are quick to compile, and rely on their types to truncate results.
            is_helper = function.__module__ == "umap.utils" or function.__name__ == "rdist"
            return njit(*(args if is_helper else ()), **options)(function)

        return decorate

    with patch.object(numba, "njit", lazy_njit):
        return import_without_torch("umap")
