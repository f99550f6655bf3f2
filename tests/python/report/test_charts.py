from hypothesis import given, settings
from hypothesis import strategies as st

from topicshift.report import charts, wording

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)
shares = st.integers(0, 10**7).map(lambda count: count / 10**7)


@seeded
@given(st.lists(st.tuples(st.none() | shares, st.none() | shares), min_size=1, max_size=30))
def test_a_trend_keeps_every_point_inside_a_readable_axis(pairs):
    line = charts.trend([{"share": a, "baseline_share": b} for a, b in pairs], 600, 200)
    assert 2 <= len(line.levels) <= 6
    assert all(0 <= line.y(share) <= 200 for pair in pairs for share in pair if share is not None)
    assert line.path("share").count(",") == sum(share is not None for share, _ in pairs)


def test_a_trend_breaks_at_a_period_without_text():
    cells = [{"share": share, "baseline_share": None} for share in (0.04, 0.02, None, 0)]
    assert charts.trend(cells, 80, 100).path("share") == "M10,0 30,50h0M70,100h0"


@seeded
@given(shares)
def test_a_share_is_written_to_within_five_percent_of_itself(share):
    assert abs(float(wording.percent(share)[:-1]) / 100 - share) <= share * 0.05


def test_rounding_does_not_hide_a_change():
    assert wording.shares({"baseline_share": 0.101, "share": 0.104}) == ("10.1%", "10.4%")
    assert wording.shares({"baseline_share": 0, "share": 0.00996}) == ("0%", "1.0%")


def test_shades_deepen_with_the_size_of_the_change_in_either_direction():
    changes = [0.1, -0.5, 0.7, -1.4, 9]
    assert [charts.shade({"log_odds": change}) for change in changes] == [1, 2, 3, 4, 4]
