"""Carrying ids from one model to the next, by the sentences that their topics share."""

from collections.abc import Collection
from itertools import count

import numpy as np
import pandas as pd

from topicshift.topics.catalogue import Event

# Of the old topic or the new, whichever is smaller.
MIN_SHARED = 0.4


def carry_ids(
    old: np.ndarray, new: np.ndarray, old_ids: Collection[int], first_free_id: int
) -> tuple[dict[int, int], list[Event]]:
    """An id for each new cluster, and what became of each old topic. Both label one sample."""
    old_sizes, new_sizes = pd.Series(old).value_counts(), pd.Series(new).value_counts()
    pairs = pd.DataFrame({"old": old, "new": new}).query("old >= 0 and new >= 0")
    shared = pairs.groupby(["old", "new"]).size().sort_values(ascending=False, kind="stable")

    ids: dict[int, int] = {}
    parents: dict[int, int] = {}
    successors: dict[int, int] = {}
    for (before, after), n in shared.items():
        of_old, of_new = n / old_sizes[before], n / new_sizes[after]
        is_match = max(of_old, of_new) >= MIN_SHARED and min(of_old, of_new) >= MIN_SHARED / 2
        if is_match and after not in ids and before not in ids.values():
            ids[after] = int(before)
        if of_new >= MIN_SHARED:
            parents.setdefault(after, int(before))
        if of_old >= MIN_SHARED:
            successors.setdefault(before, after)

    events = [Event("kept", topic_id) for topic_id in ids.values()]
    unmatched = sorted(set(new[new >= 0].tolist()) - ids.keys())
    for label, topic_id in zip(unmatched, count(first_free_id)):
        ids[label] = topic_id
        events.append(Event("split" if label in parents else "born", topic_id, parents.get(label)))
    for topic_id in sorted(set(old_ids) - set(ids.values())):
        successor = ids[successors[topic_id]] if topic_id in successors else None
        events.append(Event("retired" if successor is None else "merged", topic_id, successor))
    return ids, events
