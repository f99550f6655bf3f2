"""The frozen rule that gives every sentence its topic, whether it was sampled or not."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import sparse

from topicshift.language.encoder import unit

UNASSIGNED = -1
ROWS_AT_ONCE = 4_096


@dataclass(frozen=True)
class Rule:
    """A sentence goes to the topic of its nearest prototype, if it is like that topic as a whole.

    `owners` holds each prototype's row of `centroids` and `topic_ids`. A row's id is UNASSIGNED
    where its cluster was one author's or one conversation's.
    """

    centre: np.ndarray
    prototypes: np.ndarray
    owners: np.ndarray
    centroids: np.ndarray
    topic_ids: np.ndarray

    def assign(self, vectors: np.ndarray, min_similarity: float) -> tuple[np.ndarray, np.ndarray]:
        """Each vector's topic id, and its similarity to the nearest topic."""
        prototypes = _on_grid(self.prototypes).T
        rows, similarity = np.empty(len(vectors), int), np.empty(len(vectors))
        for start in range(0, len(vectors), ROWS_AT_ONCE):
            part = slice(start, start + ROWS_AT_ONCE)
            points = centred(vectors[part], self.centre)
            rows[part] = self.owners[(_on_grid(points) @ prototypes).argmax(axis=1)]
            similarity[part] = (points * self.centroids[rows[part]]).sum(axis=1)
        similarity = similarity.clip(0, 1).round(4)
        is_near = (similarity >= min_similarity) & (similarity > 0)
        return np.where(is_near, self.topic_ids[rows], UNASSIGNED), similarity

    def centroids_of(self, topic_ids: list[int]) -> np.ndarray:
        rows = {topic_id: row for row, topic_id in enumerate(self.topic_ids)}
        return self.centroids[[rows[topic_id] for topic_id in topic_ids]]

    def only(self, rows: list[int]) -> "Rule":
        owners = pd.Index(rows).get_indexer(self.owners)
        kept = owners >= 0
        return Rule(
            self.centre,
            self.prototypes[kept],
            owners[kept],
            self.centroids[rows],
            self.topic_ids[rows],
        )

    def numbered_from(self, first: int) -> "Rule":
        return replace(self, topic_ids=first + np.arange(len(self.topic_ids)))

    def joined(self, other: "Rule") -> "Rule":
        return Rule(
            self.centre,
            np.vstack([self.prototypes, other.prototypes]),
            np.concatenate([self.owners, other.owners + len(self.centroids)]),
            np.vstack([self.centroids, other.centroids]),
            np.concatenate([self.topic_ids, other.topic_ids]),
        )


def centre_of(vectors: np.ndarray) -> np.ndarray:
    """What all sentences share. Removing it makes finer distinctions, which need enough text."""
    return unit(vectors).sum(axis=0) / (len(vectors) + 1_500)


def centred(vectors: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """The vectors less what all sentences share, each at the length that it had."""
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return unit(vectors - lengths * centre) * lengths


def means(vectors: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """The mean vector of each group, counting from 0. Group -1 is left out."""
    rows = np.flatnonzero(groups >= 0)
    shape = groups.max() + 1, len(vectors)
    members = sparse.csr_array((np.ones(len(rows), np.float32), (groups[rows], rows)), shape)
    return members @ vectors / np.maximum(members.sum(axis=1), 1)[:, None]


def prototypes_of(parts: np.ndarray, centroids: np.ndarray) -> np.ndarray:
    """The mean of each part of a topic, drawn a little towards the topic's centroid."""
    return (unit(parts) + 0.3 * centroids) / 1.3


def _on_grid(vectors: np.ndarray) -> np.ndarray:
    """Whole numbers, whose products sum exactly: no batch size or CPU can change the winner."""
    return np.rint(vectors * 2048)
