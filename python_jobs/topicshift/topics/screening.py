"""Telling cheaply which sentences new topics cannot take, so that they keep what they have.

A sentence points along s - |s| * centre, where s is the sum of its lemmas' vectors. As |s| lies
between 0 and the sum of their lengths, a prototype's nearness has bounds that are such sums too.
"""

from dataclasses import dataclass

import numpy as np

from topicshift.language.word_lists import Lists
from topicshift.topics.lemma_vectors import LemmaVectors
from topicshift.topics.model import TopicModel

# So many of the old prototypes are asked. For most sentences one of them beats all the new ones.
RIVALS = 256
# The rule rounds its vectors, which moves a prototype's nearness by about 0.0002.
SLACK = 0.01


@dataclass(frozen=True)
class Screen:
    # For each lemma, the least that it adds for each rival, then the most for each new prototype.
    bounds: LemmaVectors
    rivals: int

    def may_change(self, sentences: Lists) -> np.ndarray:
        sums = self.bounds.presence(sentences) @ self.bounds.vectors
        return sums.argmax(axis=1) >= self.rivals


def build_screen(old: TopicModel, new: TopicModel) -> Screen:
    """`new` has all of `old`'s prototypes and lemmas, and more. Some lemmas may have moved."""
    lemmas, vectors = new.lemma_vectors.lemmas, new.lemma_vectors.vectors
    earlier, added = np.split(new.rule.prototypes, [len(old.rule.prototypes)])
    rivals = earlier[:: len(earlier) // RIVALS + 1]
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    least = vectors @ rivals.T - lengths * ((rivals @ new.rule.centre).clip(0) + SLACK)
    most = vectors @ added.T + lengths * ((-added @ new.rule.centre).clip(0) + SLACK)

    known = dict(zip(old.lemma_vectors.lemmas, map(bytes, old.lemma_vectors.vectors), strict=True))
    most[[known.get(lemma) != bytes(vectors[row]) for row, lemma in enumerate(lemmas)]] = np.inf
    return Screen(LemmaVectors(lemmas, np.hstack([least, most])), len(rivals))
