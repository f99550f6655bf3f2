"""Subjects that a fit's clusters miss: those of one quarter, and places, firms and products."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from topicshift.language.lexicon import Lexicon
from topicshift.topics.novelty import with_background
from topicshift.topics.surges import (
    MIN_SENTENCES,
    common_names,
    surging_in_any_quarter,
    words_in,
)

# A topic that has neither share, of its source or of one quarter of it, is too small to test.
MIN_SHARE = 0.002
MIN_PEAK_SHARE = 0.004


def sentences_to_search(pool: pd.DataFrame, lexicon: Lexicon) -> Iterator[pd.DataFrame]:
    """For each source, the sentences with such subjects' words, among some ordinary ones."""
    for _, of_source in pool.groupby("source"):
        words = words_in(of_source, lexicon)
        leads = surging_in_any_quarter(of_source, words) | common_names(of_source, words, lexicon)
        if leads:
            yield with_background(of_source, words, leads)


def large_enough(pool: pd.DataFrame, topic_ids: np.ndarray) -> set[int]:
    """Of the topics that the pool's sentences have."""
    topics = pd.Series(topic_ids, pool.index, name="topic_id")
    quarter = pool.occurred_at.dt.to_period("Q")
    found: set[int] = set()
    for parts, least in (([pool.source], MIN_SHARE), ([pool.source, quarter], MIN_PEAK_SHARE)):
        count = topics.groupby([*parts, topics]).transform("size")
        share = count / topics.groupby(parts).transform("size")
        found |= set(topics[(share >= least) & (count >= MIN_SENTENCES)])
    return found
