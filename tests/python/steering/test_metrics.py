import math

import numpy as np
import pytest
from gensim.corpora import Dictionary
from gensim.models import CoherenceModel
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from topicshift.tuning import metrics


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("ours", "theirs"), [("c_v", "c_v"), ("npmi", "c_npmi")])
def test_coherence_is_gensims(seed, ours, theirs):
    draw = np.random.default_rng(seed)
    likelihood = draw.beta(0.2, 1.5, (5, 40))
    presence = np.vstack(
        [draw.random((300, 40)) < likelihood[draw.integers(5, size=300)], np.eye(40)]
    )
    presence = presence[presence.any(axis=1)]
    texts = [[f"w{column}" for column in np.flatnonzero(row)] for row in presence]
    topics = [np.argsort(-row)[:8].tolist() for row in likelihood] + [list(range(8))]

    gensim = CoherenceModel(
        topics=[[f"w{column}" for column in topic] for topic in topics],
        texts=texts,
        dictionary=Dictionary(texts),
        coherence=theirs,
        window_size=110,
        processes=1,
    )
    found = metrics.coherence(topics, sparse.csc_array(presence))
    assert found[ours] == pytest.approx(gensim.get_coherence(), abs=1e-6)


def test_diversity():
    found = metrics.diversity([[0, 1, 2], [1, 2, 3], [7, 8, 9]])
    assert found == pytest.approx({"unique_words": 7 / 9, "jaccard": (0.5 + 1 + 1) / 3})


def test_ts_ss_follows_its_definition():
    # Lengths 3 and 4 at a right angle: 5 apart, and the angle counts as 100 degrees.
    triangle = 3 * 4 * math.sin(math.radians(100)) / 2
    sector = math.pi * (5 + 1) ** 2 * 100 / 360
    found = metrics.ts_ss(np.array([[3.0, 0]]), np.array([[0, 4.0], [3, 0]]))
    assert found[0] == pytest.approx([triangle * sector, 0])


def test_each_expected_topic_meets_its_nearest():
    found = metrics.nearness(np.array([[1.0, 0]]), np.array([[0, 1.0], [1, 0], [-1, 0]]))
    assert found == pytest.approx({"cosine": 1, "ts_ss": 0})


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5))))
def test_the_front_is_what_nothing_dominates(points):
    def is_dominated(point):
        return any(other != point and min(np.subtract(other, point)) >= 0 for other in points)

    assert metrics.pareto_front(points) == sorted({p for p in points if not is_dominated(p)})
