"""spaCy's answers for each word form, kept so that any number of sentences can use them."""

from collections.abc import Collection
from dataclasses import dataclass

import pyarrow as pa

from topicshift.language.fillers import without_fillers
from topicshift.language.tokens import is_capitalised, is_word
from topicshift.language.word_lists import words_of


@dataclass(frozen=True)
class Lexicon:
    # A stop word or a person's name has the lemma "".
    lemma_of: dict[str, str]
    stop_words: frozenset[str]
    # Lower-case forms that cannot end a label.
    not_nouns: frozenset[str]
    # Forms that may be people's names, and so stay out of labels.
    doubtful: frozenset[str]

    def lemma(self, form: str) -> str:
        for spelling in (form, form.lower()):
            if spelling in self.lemma_of:
                return self.lemma_of[spelling]
        # A capitalised stranger may be a name.
        is_dropped = is_capitalised(form) or form.lower() in self.stop_words or not is_word(form)
        return "" if is_dropped else form.lower()

    def knows(self, form: str) -> bool:
        lower = form.lower()
        return form in self.lemma_of or lower in self.lemma_of or lower in self.stop_words

    def lemmatise(self, texts: Collection[str]) -> pa.ListArray:
        return words_of(texts, self.lemma)

    def subject_words(self, texts: Collection[str]) -> list[list[str]]:
        return list(map(without_fillers, self.lemmatise(texts).to_pylist()))

    def extended(self, other: "Lexicon") -> "Lexicon":
        """With the other's answers for the forms that this one has not met."""
        return Lexicon(
            other.lemma_of | self.lemma_of,
            self.stop_words,
            self.not_nouns | (other.not_nouns - self.lemma_of.keys()),
            self.doubtful | (other.doubtful - self.lemma_of.keys()),
        )
