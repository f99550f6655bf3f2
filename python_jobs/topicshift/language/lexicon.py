"""spaCy's answers for each word form, kept so that any number of sentences can use them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from topicshift.language.tokens import chunk_tokens, is_capitalised, is_word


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

    def lemmatise(self, texts: Iterable[str]) -> list[list[str]]:
        @cache
        def of_chunk(chunk: str) -> list[str]:
            return [lemma for lemma in map(self.lemma, chunk_tokens(chunk)) if lemma]

        return [[lemma for chunk in text.split() for lemma in of_chunk(chunk)] for text in texts]

    def extended(self, other: "Lexicon") -> "Lexicon":
        """With the other's answers for the forms that this one has not met."""
        return Lexicon(
            other.lemma_of | self.lemma_of,
            self.stop_words,
            self.not_nouns | (other.not_nouns - self.lemma_of.keys()),
            self.doubtful | (other.doubtful - self.lemma_of.keys()),
        )
