"""Leads to a subject: words that are far more common than expected, and names that are common."""

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import sparse
from scipy.special import betainc

from topicshift.language.fillers import FILLERS
from topicshift.language.lexicon import Lexicon
from topicshift.language.tokens import is_word
from topicshift.language.word_lists import bags, words_of
from topicshift.topics.model import WordCounts

MIN_RATIO = 3
MIN_SENTENCES = 10
# Strict, because thousands of words are tried. A topic that chance alone had made dense in the new
# text would go on to be flagged for it.
CHANCE = 1e-5
MOST_PER_CONVERSATION = 3
NAME_SHARE = 0.002


def words_in(sentences: pd.DataFrame, lexicon: Lexicon) -> pa.ListArray:
    """The lemmas, and the capitalised strangers that they leave out, such as Brexit."""

    def word(form: str) -> str:
        found = form.lower() if is_word(form) and not lexicon.knows(form) else lexicon.lemma(form)
        return "" if found in FILLERS else found

    return words_of(sentences.text, word)


def surging_in_any_quarter(sentences: pd.DataFrame, words: pa.ListArray) -> set[str]:
    """The words that surge in one quarter against the earlier ones, or against all the others."""
    presence, columns = bags(words)
    quarters = sentences.occurred_at.dt.to_period("Q")
    surging: set[str] = set()
    for quarter, rows in sentences.groupby(quarters).indices.items():
        for others in (quarters < quarter, quarters != quarter):
            if len(rows) >= MIN_SENTENCES and others.any():
                before = others.to_numpy() @ presence, others.sum()
                found = _surges(presence[rows], sentences.conversation_id.iloc[rows], *before)
                surging |= {columns[at] for at in np.flatnonzero(found)}
    return surging


def common_names(sentences: pd.DataFrame, words: pa.ListArray, lexicon: Lexicon) -> set[str]:
    """The places, firms and products that are often named. People have no lemmas."""

    def shares(lists: pa.ListArray) -> pd.Series:
        presence, columns = bags(lists)
        return pd.Series(presence.sum(axis=0) / len(lists), columns)

    past_first_word = sentences.text.str.replace(r"^\S+", "", regex=True)
    named = shares(words_of(past_first_word, lambda form: lexicon.lemma(form) * form[0].isupper()))
    is_name = named >= 0.75 * shares(words).reindex(named.index)
    return set(named.index[is_name & (named >= max(NAME_SHARE, MIN_SENTENCES / len(words)))])


def surging_words(known: WordCounts, recent: pd.DataFrame, words: pa.ListArray) -> dict[str, int]:
    """Each such word, with the number of conversations that have it."""
    presence, columns = bags(words)
    before = np.array([known.of_lemma.get(word, 1) for word in columns])
    found = _surges(presence, recent.conversation_id, before, known.sentences)
    return {
        columns[at]: int(found[at])
        for at in np.flatnonzero(found)
        if found[at] >= 2 * known.searched.get(columns[at], 0)
    }


def _surges(
    presence: sparse.csr_array, conversation_ids: pd.Series, before: np.ndarray, out_of: int
) -> np.ndarray:
    """For each word, the number of conversations that have it if it surges, and otherwise 0."""
    sentences = len(conversation_ids)
    cells = pd.factorize(conversation_ids)[0], np.arange(sentences)
    per_conversation = sparse.csr_array((np.ones(sentences), cells)) @ presence
    # Fifty mentions in one meeting are worth about one, and must not drown the other meetings'.
    per_conversation = per_conversation.minimum(MOST_PER_CONVERSATION)
    counts = per_conversation.sum(axis=0)
    clumping = np.maximum(per_conversation.power(2).sum(axis=0), 1) / np.maximum(counts, 1)
    chance = betainc(counts / clumping, before / clumping + 1, sentences / (sentences + out_of))
    is_surging = (
        (counts >= MIN_SENTENCES)
        & (counts / sentences >= MIN_RATIO * before / out_of)
        & (chance < CHANCE)
    )
    return (per_conversation > 0).sum(axis=0) * is_surging
