"""Topics for leads, such as surging words, where a rule has none like their sentences.

A subject of one quarter is a small part of the corpus, and is mostly mentioned beside others, as in
"the virus cut demand". It forms no cluster, so its topic is made from the sentences with its words.
"""

from collections.abc import Collection

import numpy as np
import pandas as pd
import pyarrow as pa

from topicshift.language.encoder import unit
from topicshift.language.word_lists import bags
from topicshift.settings.topics import TopicSettings
from topicshift.topics.clustering import MIN_COHESION, merge, narrow_clusters
from topicshift.topics.rule import Rule, centred, means, prototypes_of
from topicshift.topics.surges import MIN_SENTENCES

CANDIDATES = 4_000
# Ordinary sentences, beside which a new topic's words stand out.
BACKGROUND = 2_000
MIN_CONVERSATIONS = 4
# Leads this similar, as a part of `merge_similarity`, are one subject: "virus" and "pandemic".
JOINING = 0.7


def with_background(
    sentences: pd.DataFrame, words: pa.ListArray, leads: Collection[str]
) -> pd.DataFrame:
    """Sentences with the leads, which take turns so that all have room, and some without."""
    presence, columns = bags(words)
    by_lead = presence[:, pd.Index(columns).isin(leads)].tocsc()
    turns = np.arange(by_lead.nnz) - np.repeat(by_lead.indptr[:-1], np.diff(by_lead.indptr))
    rows = pd.unique(by_lead.indices[np.lexsort((by_lead.indices, turns))])
    others = np.setdiff1d(np.arange(len(sentences)), rows)
    return sentences.iloc[np.r_[np.sort(rows[:CANDIDATES]), others[:BACKGROUND]]]


def novel_topics(
    rule: Rule,
    sample: pd.DataFrame,
    vectors: np.ndarray,
    leads: Collection[str],
    settings: TopicSettings,
) -> Rule:
    """A prototype for each lead whose sentences are alike, and like none of `rule`'s topics."""
    presence, words = bags(sample.lemmas)
    by_word, points = presence.T.tocsr(), centred(vectors, rule.centre)
    prototypes = []
    for _, at in sorted((word, at) for at, word in enumerate(words) if word in leads):
        rows = by_word[[at]].indices
        mean = points[rows].mean(axis=0)
        if (
            len(rows) >= MIN_SENTENCES
            and sample.conversation_id.iloc[rows].nunique() >= MIN_CONVERSATIONS
            and np.linalg.norm(mean) >= MIN_COHESION
            and (rule.centroids @ unit(mean)).max() < settings.merge_similarity
        ):
            prototypes.append(mean)
    if not prototypes:
        return rule.only([])

    found = np.array(prototypes)
    similarity = JOINING * settings.merge_similarity
    owners = merge(found, np.arange(len(found)), similarity, settings.max_topics)
    centroids = unit(means(found, owners))
    ids = rule.topic_ids.max() + 1 + np.arange(len(centroids))
    added = Rule(rule.centre, prototypes_of(found, centroids[owners]), owners, centroids, ids)
    narrow = narrow_clusters(sample, rule.joined(added).assign(vectors, settings.min_similarity)[0])
    return added.only([row for row, topic_id in enumerate(ids) if topic_id not in narrow])
