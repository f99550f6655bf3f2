"""Topics for the sentences of surging words, where a rule has none like them.

A subject of one quarter is a small part of the corpus, and is mostly mentioned beside others, as in
"the virus cut demand". It forms a cluster only when its sentences are looked at apart.
"""

from collections.abc import Collection

import numpy as np
import pandas as pd
import pyarrow as pa

from topicshift.settings.topics import TopicSettings
from topicshift.topics.clustering import build_rule, cluster, merge, narrow_clusters, reduce_sample
from topicshift.topics.rule import Rule, centred
from topicshift.topics.surges import (
    earliest_mention,
)

CANDIDATES = 4_000
# Ordinary sentences, so that a candidate has somewhere else to go.
BACKGROUND = 2_000
MIN_CONVERSATIONS = 4
# Seen apart, a subject falls into more clusters than it would in the whole corpus.
COARSER = 0.65


def with_background(
    sentences: pd.DataFrame, words: pa.ListArray, surging: Collection[str]
) -> pd.DataFrame:
    """The sentences to cluster. `is_candidate` marks those that have a surging word."""
    earliest = earliest_mention(words, surging)
    marked = sentences.assign(is_candidate=np.isfinite(earliest))
    # The words take turns, so that a common one leaves room for the others.
    candidates = np.argsort(earliest, kind="stable")[: min(marked.is_candidate.sum(), CANDIDATES)]
    background = marked[~marked.is_candidate].head(BACKGROUND)
    return pd.concat([marked.iloc[np.sort(candidates)], background])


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
    labels = merge(points, labels, COARSER * settings.merge_similarity, settings.max_topics)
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
