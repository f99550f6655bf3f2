"""The array code gives what plain Python gives."""

import random

import numpy as np
import pytest

from topicshift.language.encoder import unit
from topicshift.language.tokens import tokens
from topicshift.language.word_lists import bags, joined, words_of
from topicshift.topics.layout import nearest_neighbours
from topicshift.topics.sentences import wordings

PIECES = ["rates", "Rates,", "don't", "M&A", "(Nestlé)", "", " ", "\t", "\N{NO-BREAK SPACE}", "a"]
PIECES += ["see\N{NO-BREAK SPACE}a@b.example\N{THIN SPACE}today"]


def texts(seed):
    draw = random.Random(seed)
    return [" ".join(draw.choices(PIECES, k=draw.randrange(8))) for _ in range(200)]


def long_lower(token):
    return token.lower() if len(token) > 1 else ""


@pytest.mark.parametrize("seed", range(3))
def test_words_and_bags_are_those_of_each_text_alone(seed):
    expected = [[t.lower() for t in tokens(text) if len(t) > 1] for text in texts(seed)][50:]
    lists = words_of(texts(seed), long_lower)[50:]
    assert lists.to_pylist() == expected
    assert joined(lists) == [" ".join(words) for words in expected]
    presence, columns = bags(lists)
    assert presence.toarray().tolist() == [[w in words for w in columns] for words in expected]


def test_no_texts_give_no_rows():
    assert bags(words_of([], long_lower))[0].shape == (0, 0)


@pytest.mark.parametrize("seed", range(3))
def test_a_wording_depends_on_the_set_of_words_alone(seed):
    lists = words_of(texts(seed), long_lower).to_pylist()
    pairs = set(zip(map(frozenset, lists), wordings(lists), strict=True))
    assert len(pairs) == len(set(map(frozenset, lists))) == len({number for _, number in pairs})
    assert wordings(lists[7:8])[0] == wordings(lists)[7]


@pytest.mark.parametrize("size", [16, 239, 240, 241, 1_003])
def test_neighbours_are_exact(size):
    vectors = unit(np.random.default_rng(size).normal(size=(size, 8)))
    rows, distances = nearest_neighbours(vectors, 15)
    every = 1 - vectors @ vectors.T
    assert np.array_equal(rows, np.argsort(every, axis=1)[:, :15])
    assert np.allclose(distances, np.sort(every, axis=1)[:, :15])
