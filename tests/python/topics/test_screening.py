"""The screen never spares a sentence whose assignment new topics would change."""

from dataclasses import replace

import numpy as np
import pytest

from topicshift.language.encoder import unit
from topicshift.settings.topics import TopicSettings
from topicshift.topics.lemma_vectors import LemmaVectors
from topicshift.topics.model import TopicModel
from topicshift.topics.rule import Rule
from topicshift.topics.screening import build_screen

WORDS = [f"word{number}" for number in range(300)]


@pytest.mark.parametrize("seed", range(8))
def test_a_spared_sentence_keeps_its_topic_and_similarity(seed):
    draw = np.random.default_rng(seed)

    def directions(count):
        return unit(draw.normal(size=(count, 24))).astype(np.float32)

    centre = directions(1)[0] * draw.uniform(0, 0.6)
    prototypes, added = directions(400), draw.integers(1, 5)
    vectors = (directions(290) + centre) * draw.uniform(0.1, 2, (290, 1)).astype(np.float32)
    rule = Rule(centre, prototypes, np.arange(400), prototypes, np.arange(400))
    new = TopicModel(TopicSettings(), [], None, LemmaVectors(WORDS[:290], vectors), rule, None)
    # Three lemmas had other vectors, and three had none.
    earlier = LemmaVectors(WORDS[:287], np.vstack([directions(3), vectors[3:287]]))
    old = replace(new, lemma_vectors=earlier, rule=rule.only(list(range(400 - added))))
    sentences = [draw.choice(WORDS, draw.integers(6)).tolist() for _ in range(5_000)]

    differs = np.not_equal(old.assign(sentences), new.assign(sentences)).any(axis=0)
    may_change = build_screen(old, new).may_change(sentences)
    assert differs.any()
    assert may_change[differs].all()
    assert may_change.mean() < 0.6
