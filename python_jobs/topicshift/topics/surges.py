"""Words that are far more common in new text than the model expects: the sign of a new subject."""

from functools import cache

import numpy as np
import pandas as pd
from scipy.special import betainc

from topicshift.language.fillers import without_fillers
from topicshift.language.lexicon import Lexicon
from topicshift.language.tokens import chunk_tokens, is_word
from topicshift.topics.model import WordCounts

MIN_RATIO = 3
MIN_SENTENCES = 10
# Strict, because thousands of words are tried. A topic that chance alone had made dense in the new
# text would go on to be flagged for it.
CHANCE = 1e-5


def with_words(sentences: pd.DataFrame, lexicon: Lexicon) -> pd.DataFrame:
    """`words` are the lemmas, and the capitalised strangers that they leave out, such as Brexit."""

    @cache
    def strangers(chunk: str) -> list[str]:
        forms = [form for form in chunk_tokens(chunk) if is_word(form) and not lexicon.knows(form)]
        return [form.lower() for form in forms]

    words = [
        sorted({*lemmas, *without_fillers(w for chunk in text.split() for w in strangers(chunk))})
        for text, lemmas in zip(sentences.text, sentences.lemmas, strict=True)
    ]
    return sentences.assign(words=pd.Series(words, sentences.index, object))


def surging_in_any_quarter(sentences: pd.DataFrame) -> set[str]:
    """The words that surge in one quarter against all the others."""
    totals = sentences.words.explode().value_counts()
    surging: set[str] = set()
    for _, quarter in sentences.groupby(sentences.occurred_at.dt.to_period("Q")):
        if MIN_SENTENCES <= len(quarter) < len(sentences):
            counts = quarter.words.explode().value_counts()
            elsewhere = (totals[counts.index] - counts).to_dict()
            known = WordCounts(len(sentences) - len(quarter), elsewhere, {})
            surging |= surging_words(known, quarter).keys()
    return surging


def surging_words(known: WordCounts, recent: pd.DataFrame) -> dict[str, int]:
    """Each such word, with the number of conversations that have it."""
    if recent.empty:
        return {}
    mentions = recent[["conversation_id", "words"]].explode("words").dropna()
    per_conversation = mentions.groupby(["words", "conversation_id"]).size()
    counts = per_conversation.groupby("words").sum()
    conversations = per_conversation.groupby("words").size()
    # Fifty mentions in one meeting are worth about one.
    clumping = (per_conversation**2).groupby("words").sum() / counts

    before = np.array([known.of_lemma.get(word, 1) for word in counts.index])
    exposure = len(recent) / (len(recent) + known.sentences)
    chance = betainc(counts / clumping, before / clumping + 1, exposure)
    searched = np.array([known.searched.get(word, 0) for word in counts.index])
    is_surging = (
        (counts >= MIN_SENTENCES)
        & (counts / len(recent) >= MIN_RATIO * before / known.sentences)
        & (chance < CHANCE)
        & (conversations >= 2 * searched)
    )
    return {str(word): int(n) for word, n in conversations[is_surging].items()}
