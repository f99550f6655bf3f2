"""Topics for the sentences of surging words, where a rule has none like them.

A subject of one quarter is a small part of the corpus, and is mostly mentioned beside others, as in
"the virus cut demand". It forms a cluster only when its sentences are looked at apart.
"""

from collections.abc import Collection

import numpy as np
import pandas as pd

from topicshift.settings.topics import TopicSettings
from topicshift.topics.clustering import build_rule, cluster, merge, narrow_clusters, reduce_sample
from topicshift.topics.rule import Rule, centred

CANDIDATES = 3_000
# Ordinary sentences, so that a candidate has somewhere else to go.
BACKGROUND = 2_000
MIN_CONVERSATIONS = 4


def with_background(sentences: pd.DataFrame, surging: Collection[str]) -> pd.DataFrame:
    """The sentences to cluster. `is_candidate` marks those that have a surging word."""
    marked = sentences.assign(is_candidate=~sentences.words.map(set(surging).isdisjoint))
    is_candidate = marked.is_candidate.to_numpy(bool)
    return pd.concat(
        [marked[is_candidate].head(CANDIDATES), marked[~is_candidate].head(BACKGROUND)]
    )


def novel_topics(
    rule: Rule,
    sample: pd.DataFrame,
    embeddings: np.ndarray,
    vectors: np.ndarray,
    settings: TopicSettings,
) -> Rule:
    """A rule of the candidates' clusters that are like none of `rule`'s, from the largest."""
    reduced = reduce_sample(embeddings, settings)
    labels = cluster(sample.document, embeddings, reduced, settings)
    points = centred(vectors, rule.centre)
    labels = merge(points, labels, settings.merge_similarity, settings.max_topics)
    found = build_rule(vectors, reduced, labels, rule.centre, settings.topic_seed)

    likeness = (found.centroids @ rule.centroids.T).max(axis=1)
    assigned, _ = found.assign(vectors, settings.min_similarity)
    return found.only(
        [
            label
            for label in sorted(set(found.topic_ids.tolist()) - narrow_clusters(sample, assigned))
            if likeness[label] < settings.merge_similarity
            and sample.is_candidate[labels == label].mean() >= 0.8
            and sample.conversation_id[labels == label].nunique() >= MIN_CONVERSATIONS
        ]
    )
