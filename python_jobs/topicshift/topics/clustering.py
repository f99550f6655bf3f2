"""From a sample's embeddings to clusters, and from clusters to the rule that imitates them."""

from collections.abc import Iterator, Sequence
from math import sqrt

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fcluster, linkage, to_tree
from sklearn.cluster import KMeans
from sklearn.neighbors import KNeighborsClassifier
from threadpoolctl import threadpool_limits

from topicshift.language.encoder import unit
from topicshift.language.lean import import_bertopic
from topicshift.settings.topics import FitSettings
from topicshift.topics.layout import reduce
from topicshift.topics.rule import UNASSIGNED, Rule, centred, means, prototypes_of

# A cluster's members are on average at least this similar to it, or it is no single subject.
MIN_COHESION = 0.3
SMALLEST = 8
# Clusters are one subject, too, if they are this part of `merge_similarity` more like each other
# than like the rest. Otherwise a corpus of few subjects would be split by its wording.
ISOLATION = 0.2
SENTENCES_PER_PROTOTYPE = 25


def reduce_sample(embeddings: np.ndarray, settings: FitSettings) -> np.ndarray:
    return reduce(
        embeddings,
        settings.umap_components,
        settings.umap_neighbors,
        settings.topic_seed,
        settings.umap_min_dist,
    )


def cluster(
    documents: Sequence[str], embeddings: np.ndarray, reduced: np.ndarray, settings: FitSettings
) -> np.ndarray:
    """BERTopic's cluster for each document, counting from 0, or -1 for an outlier."""
    count = len(documents)
    size = min(settings.min_cluster_size or max(int(0.2 * sqrt(count)), SMALLEST), count)

    def of(rows: np.ndarray, smallest: int, largest: int) -> np.ndarray:
        chosen = np.array(documents, object)[rows]
        return _bertopic(chosen, embeddings[rows], reduced[rows], smallest, settings, largest)

    labels = of(np.arange(count), size, largest=0)
    if labels.max() < 0:
        return np.zeros(count, int)
    # Where subjects shade into each other, HDBSCAN takes them all for one.
    cohesion = np.linalg.norm(means(centred(embeddings, embeddings.mean(axis=0)), labels), axis=1)
    for loose in np.flatnonzero(cohesion < MIN_COHESION):
        rows = np.flatnonzero(labels == loose)
        smallest = settings.min_cluster_size or max(size // 2, SMALLEST)
        parts = of(rows, smallest, largest=max(min(len(rows) - 1, count // 40), 3 * size))
        if parts.max() > 0:
            labels[rows] = np.r_[loose, labels.max() + 1 + np.arange(parts.max()), -1][parts]
    return labels


def merge(points: np.ndarray, labels: np.ndarray, similarity: float, at_most: int) -> np.ndarray:
    """The labels with similar clusters joined, and numbered from the largest."""
    if labels.max() < 1:
        return labels
    centroids = unit(means(points, labels) + 1e-9)
    tree = linkage(centroids, "average", metric="cosine")
    groups = fcluster(tree, 1 - similarity, "distance")
    for family in _families(tree, centroids @ centroids.T, ISOLATION * similarity):
        groups[family] = groups[family].min()
    if len(set(groups)) > at_most:
        groups = fcluster(tree, at_most, "maxclust")
    sizes = np.bincount(groups[labels[labels >= 0]] - 1)
    numbers = np.argsort(np.argsort(-sizes, kind="stable"))
    return np.where(labels < 0, UNASSIGNED, numbers[groups[labels] - 1])


def build_rule(
    vectors: np.ndarray, reduced: np.ndarray, labels: np.ndarray, centre: np.ndarray, seed: int
) -> Rule:
    """A rule whose topic ids are the labels. Several prototypes follow each cluster's shape."""
    points = centred(vectors, centre)
    centroids = unit(means(points, labels))
    labels = _with_outskirts(points, reduced, labels, centroids)
    prototypes, owners = [], []
    with threadpool_limits(1):  # Threads would add in an order that varies.
        for label, centroid in enumerate(centroids):
            rows = np.flatnonzero(labels == label)
            count = max(min(len(rows) // SENTENCES_PER_PROTOTYPE, 40), 1)
            parts = KMeans(count, n_init=1, random_state=seed).fit_predict(reduced[rows])
            prototypes.append(prototypes_of(means(points[rows], parts), centroid))
            owners += [label] * len(prototypes[-1])
    topic_ids = np.arange(len(centroids))
    return Rule(centre, np.vstack(prototypes), np.array(owners), centroids, topic_ids)


def narrow_clusters(sample: pd.DataFrame, labels: np.ndarray) -> set[int]:
    """Clusters that are nearly all one author's or one conversation's, in a corpus that is not."""
    narrow = set()
    for column, limit in (("conversation_id", 0.6), ("author", 0.85)):
        overall = sample[column].value_counts() / len(sample)
        for label, members in sample[column].groupby(labels):
            shares = members.value_counts() / len(members)
            if len(shares) and shares.iloc[0] > limit and overall[shares.index[0]] < 0.2:
                narrow.add(label)
    return narrow - {UNASSIGNED}


def _families(tree: np.ndarray, likeness: np.ndarray, gap: float) -> Iterator[np.ndarray]:
    """Each branch whose clusters are more like each other, by `gap`, than any is like another."""
    for branch in to_tree(tree, rd=True)[1][len(likeness) :]:
        inside = np.isin(np.arange(len(likeness)), branch.pre_order())
        if 1 - branch.dist - likeness[inside][:, ~inside].max(initial=0) >= gap:
            yield inside


def _bertopic(
    documents: np.ndarray,
    embeddings: np.ndarray,
    reduced: np.ndarray,
    smallest: int,
    settings: FitSettings,
    largest: int,
) -> np.ndarray:
    from hdbscan import HDBSCAN
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.preprocessing import FunctionTransformer

    model = import_bertopic().BERTopic(
        language="multilingual",  # Or it strips accents and symbols.
        umap_model=FunctionTransformer(lambda _: reduced),  # Reduced once, clustered often.
        hdbscan_model=HDBSCAN(
            min_cluster_size=smallest,
            min_samples=min(settings.min_samples, len(documents) - 1),
            max_cluster_size=largest,
            core_dist_n_jobs=1,
        ),
        vectorizer_model=CountVectorizer(analyzer=str.split),
    )
    labels, _ = model.fit_transform(list(documents), embeddings)
    return np.array(labels)


def _with_outskirts(
    points: np.ndarray, reduced: np.ndarray, labels: np.ndarray, centroids: np.ndarray
) -> np.ndarray:
    """The labels, with each outlier that lies beside a cluster and resembles it taken in."""
    inside = labels >= 0
    if inside.all():
        return labels
    voters = KNeighborsClassifier(min(5, inside.sum())).fit(reduced[inside], labels[inside])
    nearest = voters.predict(reduced)
    resembles = (unit(points) * centroids[nearest]).sum(axis=1) >= MIN_COHESION
    return np.where(inside | ~resembles, labels, nearest)
