"""The statistic against brute force, and the promise against shuffled dates."""

from itertools import combinations

import numpy as np
import pytest
from flags_trials import OURS, Trials
from scores.assigned import LAST, QUARTERS, Corpus


@pytest.mark.parametrize("seed", range(3))
def test_moments_match_an_enumeration_of_every_shuffle(score, seed):
    corpus = Corpus(seed)
    periods = [*QUARTERS[1:-1], *corpus.random.choice(QUARTERS[1:], 4), LAST, LAST, LAST]
    talks = [corpus.random.integers(2, size=corpus.random.integers(20, 40)) for _ in periods]
    for period, topics in zip(periods, talks, strict=True):
        corpus.add(period, topics, cohort="one")
    group = score(corpus, "int_group_scores").sort_values("subject_key").iloc[0]

    votes = group.weight * np.array([np.mean(topics == 0) for topics in talks])
    drawn = np.array([sum(draw) for draw in combinations(votes, periods.count(LAST))])
    assert group.excess == pytest.approx(votes[np.array(periods) == LAST].sum() - drawn.mean())
    assert group.variance == pytest.approx(drawn.var())
    assert group.third_cumulant == pytest.approx(((drawn - drawn.mean()) ** 3).mean())


def test_shuffles_draw_the_right_number_and_favour_nobody(score):
    draws, units = score(Corpus().mail(count=100).calls(), "int_draws", "int_compared_units")
    drawn = draws.merge(units).groupby(["group_id", "shuffle"]).size().unstack()
    assert drawn.shape[1] == 199
    assert drawn.eq(units.groupby("group_id").is_current.sum(), axis=0).all(axis=None)
    chance = units.groupby("group_id").is_current.transform("mean")
    times = units.slot.map(draws.slot.value_counts())
    assert ((times - 199 * chance) ** 2 / (199 * chance * (1 - chance))).mean() == pytest.approx(
        1, abs=0.2
    )


def test_the_benchmark_finds_few_false_flags_and_most_doublings(compiled):
    quarters = [f"{year}Q{quarter}" for year in range(2016, 2021) for quarter in range(1, 5)]
    models = compiled()
    for name, table in Corpus().calls(quarters, range(30)).mail(quarters, 30).tables().items():
        models.put(name, table)
    trials = Trials(models, baseline=4)

    flagged = (trials.false_flags(shuffles=10) > 0).mean()
    assert flagged[OURS] <= 0.07
    assert flagged["stock"] > 0.3

    plants = trials.power(rounds=3)
    assert plants[plants.factor >= 2][OURS].mean() >= 0.8
