"""Frames of sentences, and their lemmas."""

import numpy as np
import pandas as pd

from topicshift.language.fillers import without_fillers
from topicshift.language.lexicon import Lexicon
from topicshift.settings.topics import FitSettings


def with_lemmas(sentences: pd.DataFrame, lexicon: Lexicon, settings: FitSettings) -> pd.DataFrame:
    """The sentences that are long enough to model, with the `lemmas` that bear on their subject."""
    lemmas = lexicon.lemmatise(sentences.text.tolist())
    needed = np.where(
        sentences.source == "transcript", settings.min_transcript_lemmas, settings.min_email_lemmas
    )
    is_long = np.fromiter(map(len, lemmas), int, len(lemmas)) >= needed
    column = pd.Series(map(without_fillers, lemmas), sentences.index, object)
    return sentences.assign(lemmas=column)[is_long].reset_index(drop=True)


def distinct(sentences: pd.DataFrame) -> pd.DataFrame:
    """The first sentence of each wording, with its lemmas joined as the `document` to embed."""
    sentences = sentences.assign(document=[" ".join(lemmas) for lemmas in sentences.lemmas])
    return sentences[sentences.document != ""].drop_duplicates("document").reset_index(drop=True)


def wordings(sentences: pd.DataFrame) -> np.ndarray:
    """A number that is the same for sentences that differ only in names, figures and order."""
    keys = np.array([" ".join(sorted(set(lemmas))) for lemmas in sentences.lemmas], object)
    return (pd.util.hash_array(keys, categorize=False) >> np.uint64(1)).astype(np.int64)
