"""Frames of sentences, and their lemmas."""

import numpy as np
import pandas as pd
import pyarrow as pa

from topicshift.language.fillers import without_fillers
from topicshift.language.lexicon import Lexicon
from topicshift.language.word_lists import Lists, bags, replace_each
from topicshift.settings.topics import FitSettings


def modelled(
    sentences: pd.DataFrame, lexicon: Lexicon, settings: FitSettings
) -> tuple[np.ndarray, pa.ListArray]:
    """Which sentences are long enough to model, and their lemmas that bear on their subject."""
    lemmas = lexicon.lemmatise(sentences.text)
    needed = np.where(
        sentences.source == "transcript", settings.min_transcript_lemmas, settings.min_email_lemmas
    )
    is_long = lemmas.value_lengths().to_numpy() >= needed
    return is_long, replace_each(lemmas.filter(is_long), lambda lemma: without_fillers([lemma]))


def with_lemmas(sentences: pd.DataFrame, lexicon: Lexicon, settings: FitSettings) -> pd.DataFrame:
    is_long, lemmas = modelled(sentences, lexicon, settings)
    column = pd.Series(lemmas.to_pylist(), dtype=object)
    return sentences[is_long].reset_index(drop=True).assign(lemmas=column)


def distinct(sentences: pd.DataFrame) -> pd.DataFrame:
    """The first sentence of each wording, with its lemmas joined as the `document` to embed."""
    sentences = sentences.assign(document=[" ".join(lemmas) for lemmas in sentences.lemmas])
    return sentences[sentences.document != ""].drop_duplicates("document").reset_index(drop=True)


def wordings(lemmas: Lists) -> np.ndarray:
    """A number that is the same for sentences that differ only in names, figures and order."""
    presence, words = bags(lemmas)
    hashes = pd.util.hash_array(np.array(words, object), categorize=False)
    return ((presence.astype(np.uint64) @ hashes) >> np.uint64(1)).astype(np.int64)
