"""Subjects that a fit's clusters miss: those of one quarter, and places, firms and products."""

import pandas as pd

from topicshift.language.lexicon import Lexicon
from topicshift.topics.model import TopicModel
from topicshift.topics.novelty import with_background
from topicshift.topics.rule import Rule
from topicshift.topics.surges import (
    MIN_SENTENCES,
    common_names,
    surging_in_any_quarter,
    words_in,
)

# A topic that has neither share, of its source or of one quarter of it, is too small to test.
MIN_SHARE = 0.002
MIN_PEAK_SHARE = 0.004


def find_leads(pool: pd.DataFrame, lexicon: Lexicon) -> tuple[set[str], set[int]]:
    """Such subjects' words in any source, and the pool's rows from which to learn them."""
    leads: set[str] = set()
    rows: set[int] = set()
    for _, of_source in pool.groupby("source"):
        words = words_in(of_source, lexicon)
        found = surging_in_any_quarter(of_source, words) | common_names(of_source, words, lexicon)
        leads |= found
        rows.update(with_background(of_source, words, found).index)
    return leads, rows


def only_large(model: TopicModel, found: Rule, pool: pd.DataFrame) -> Rule:
    """The found topics that would get enough of the pool beside the model's, from the largest."""
    if not len(found.topic_ids):
        return found
    vectors = model.lemma_vectors.embed(pool.lemmas)
    topic_ids, _ = model.rule.joined(found).assign(vectors, model.settings.min_similarity)
    topics = pd.Series(topic_ids, pool.index, name="id")
    quarter = pool.occurred_at.dt.to_period("Q")
    is_large = pd.Series(False, pool.index)
    for parts, least in (([pool.source], MIN_SHARE), ([pool.source, quarter], MIN_PEAK_SHARE)):
        count = topics.groupby([*parts, topics]).transform("size")
        share = count / topics.groupby(parts).transform("size")
        is_large |= (share >= least) & (count >= MIN_SENTENCES)
    rows = pd.Index(found.topic_ids).get_indexer(topics[is_large].value_counts().index)
    return found.only(rows[rows >= 0].tolist())
