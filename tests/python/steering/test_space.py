from math import inf

import pytest

from topicshift.errors import TopicshiftError
from topicshift.tuning.space import Plan
from topicshift.workspace import PACKAGE_DIR, Workspace

WORKSPACE = Workspace(PACKAGE_DIR)


def asked(plan, method, trials):
    points = []

    def score(point):
        points.append(point)
        return -inf if point["min_samples"] == 1 else -abs(point["merge_similarity"] - 0.85)

    getattr(plan, method)(score, trials)
    return points


@pytest.mark.parametrize("method", ["grid", "optuna"])
@pytest.mark.parametrize("values", [[1, 2], [1, 2, 2, WORKSPACE.settings.min_samples]])
def test_a_search_begins_with_the_current_settings_and_tries_each_point_once(method, values):
    plan = Plan.of(WORKSPACE, {"min_samples": values, "min_cluster_size": [None, 7, 9, 11]})
    points = asked(plan, method, 100)
    assert points[0] == plan.current
    assert len(points) == len({str(point) for point in points}) == plan.size
    assert plan.size == (9 if len(values) == 2 else 12)


@pytest.mark.parametrize("method", ["grid", "optuna"])
def test_a_longer_search_repeats_a_shorter_one_first(method):
    plan = Plan.of(WORKSPACE, {})
    assert asked(plan, method, 20)[:12] == asked(plan, method, 12)


def test_optuna_learns_from_its_trials():
    plan = Plan.of(WORKSPACE, {})
    later = asked(plan, "optuna", 40)[10:]
    assert sum(point["merge_similarity"] == 0.85 for point in later) > len(later) * 0.5


@pytest.mark.parametrize(
    ("space", "cause"),
    [({"period": ["month"]}, "'period' cannot be tuned"), ({"min_samples": [0]}, "cannot be 0")],
)
def test_a_bad_space_is_refused(space, cause):
    with pytest.raises(TopicshiftError, match=cause):
        Plan.of(WORKSPACE, space)
