"""The rules that topicshift's flags are measured against.

Each takes sentence counts, with a row per period and a column per topic, and returns +1 (rise),
-1 (fall) or 0 for each period after the first `baseline`.
"""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.stats import random_table

PRIOR = 500
SHUFFLES = 200


def stock(counts: np.ndarray, baseline: int) -> np.ndarray:
    """Monroe's z, beyond the 95th percentile of its maximum when sentences swap topics."""
    tables = random_table(counts.sum(1), counts.sum(0), seed=0).rvs(SHUFFLES)
    threshold = np.quantile([np.abs(_monroe(table, baseline)).max() for table in tables], 0.95)
    z = _monroe(counts, baseline)
    return np.sign(z) * (np.abs(z) > threshold)


def raw_count(counts: np.ndarray, baseline: int) -> np.ndarray:
    """Fifty sentences more or fewer than the baseline's average."""
    change = counts[baseline:] - _before(counts, baseline) / baseline
    return np.sign(change) * (np.abs(change) >= 50)


def percent_change(counts: np.ndarray, baseline: int) -> np.ndarray:
    """A share 50% above the baseline's, or the reverse."""
    now, before = _shares(counts[baseline:]), _shares(_before(counts, baseline))
    return (now > 1.5 * before).astype(int) - (before > 1.5 * now)


RULES: dict[str, Callable[[np.ndarray, int], np.ndarray]] = {
    "stock": stock,
    "raw count": raw_count,
    "percent change": percent_change,
}


def _monroe(counts: np.ndarray, baseline: int) -> np.ndarray:
    prior = PRIOR * counts.sum(0) / counts.sum()
    now, before = counts[baseline:] + prior, _before(counts, baseline) + prior
    odds_now, odds_before = (_shares(side) / (1 - _shares(side)) for side in (now, before))
    return np.log(odds_now / odds_before) / np.sqrt(1 / now + 1 / before)


def _before(counts: np.ndarray, baseline: int) -> np.ndarray:
    return sliding_window_view(counts[:-1], baseline, axis=0).sum(-1)


def _shares(counts: np.ndarray) -> np.ndarray:
    return counts / np.maximum(counts.sum(1, keepdims=True), 1)
