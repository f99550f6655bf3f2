"""A sample of distinct sentences that row order and duplicates cannot change."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

POOL = 150_000
_EARLIEST_COPY = ["draw", "occurred_at", "author", "conversation_id", "sentence_id"]


def sample_size(*sources: int) -> int:
    """Of each source's sentences, everything up to 20,000 and then slowly more."""
    return min(sum(int(20_000 * max(count / 50_000, 1) ** 0.2) for count in sources), 60_000)


def shuffled(batches: Iterable[pd.DataFrame], size: int = POOL) -> pd.DataFrame:
    """Distinct sentences from the whole stream, in an order that only their text decides."""
    parts: list[pd.DataFrame] = []
    last_draw = 1.0
    for batch in batches:
        hashes = pd.util.hash_array(batch.text.to_numpy(object), categorize=False)
        batch = batch.assign(draw=(hashes >> np.uint64(11)) / 2.0**53)
        parts.append(batch[batch.draw <= last_draw])
        if sum(map(len, parts)) > 2 * size:
            parts = [_first_draws(parts, size)]
            last_draw = parts[0].draw.iloc[-1] if len(parts[0]) == size else last_draw
    return _first_draws(parts, size) if parts else pd.DataFrame()


def _first_draws(parts: list[pd.DataFrame], size: int) -> pd.DataFrame:
    pool = pd.concat(parts, ignore_index=True)
    copies = pool[pool.draw.duplicated(keep=False)].sort_values(_EARLIEST_COPY)
    draws = pool.draw.drop(copies.index[copies.draw.duplicated()]).sort_values()
    return pool.take(draws.index[:size]).reset_index(drop=True)


def spread(pool: pd.DataFrame) -> pd.DataFrame:
    """The pool with the sentences of long conversations, busy authors and big periods put back."""
    quarter = pool.occurred_at.dt.to_period("Q")
    crowd = np.cbrt(
        _group_size(pool, pool.conversation_id)
        * _group_size(pool, pool.author).fillna(1)
        * _group_size(pool, quarter)
    )
    # A source gets a part of the sample that grows with the square root of its size.
    weight = (1 / crowd).groupby(pool.source).transform(lambda w: w / w.sum() * np.sqrt(len(w)))
    order = np.argsort((pool.draw / weight.astype(np.float32)).to_numpy(), kind="stable")
    return pool.iloc[order].reset_index(drop=True)


def _group_size(pool: pd.DataFrame, key: pd.Series) -> pd.Series:
    return pool.groupby([pool.source, key]).draw.transform("size")
