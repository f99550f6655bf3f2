"""The Python job: read the sentence table, and write topics and assignments back."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from topicshift import progress
from topicshift.settings.topics import FitSettings, TopicSettings
from topicshift.topics import store
from topicshift.topics.assigning import Assigner, map_batches
from topicshift.topics.catalogue import Catalogue
from topicshift.topics.model import Fit, TopicModel
from topicshift.topics.sampling import sample_size, shuffled, spread
from topicshift.topics.spool import Spool
from topicshift.topics.watching import build_watches, with_watches
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace


def update_topics(workspace: Workspace, warehouse: Warehouse, refit: bool = False) -> None:
    settings = TopicSettings.model_validate_json(workspace.settings.of(TopicSettings))
    saved, catalogue = store.load_model(warehouse), store.load_catalogue(warehouse)
    watch_list = store.watch_list(warehouse)
    watched = hashlib.sha256(json.dumps(watch_list).encode()).hexdigest()

    if saved is None or refit or _is_outdated(saved.model, settings, store.stop_words(warehouse)):
        reason = "refit" if saved else "fit"
        result = _fit(warehouse, settings, saved.model if saved else None, catalogue)
    else:
        result = Fit(replace(saved.model, settings=settings), catalogue, [])
        is_same = (settings, watched) == (saved.model.settings, saved.watched)
        reason = "" if is_same else "settings"

    catalogue = with_watches(result.catalogue, watch_list)
    assigner = Assigner(result.model, build_watches(result.model, catalogue, watch_list))
    with Spool() as spool:
        # Whenever the rule changes, all of history is assigned again: no period is treated apart.
        where = store.EVERY if reason else store.NEW
        for tables in map_batches(assigner, _batches(warehouse, where), workspace.settings):
            spool.add(tables)
        with warehouse.transaction():
            if reason:
                store.save_model(warehouse, result.model, watched, reason, result.events)
                store.save_catalogue(warehouse, catalogue)
                warehouse.execute("delete from {store}.assignments")
                warehouse.execute("delete from {store}.watch_matches")
            if result.map_points is not None:
                warehouse.replace("{store}.map_points", result.map_points)
            store.delete_vanished(warehouse)
            for table, frame in spool:
                warehouse.append(f"{{store}}.{table}", frame)


def forget_vanished(warehouse: Warehouse) -> set[str]:
    store.delete_vanished(warehouse)
    return set()


def _is_outdated(model: TopicModel, settings: TopicSettings, stop_words: list[str]) -> bool:
    return model.stop_words != stop_words or any(
        getattr(model.settings, name) != getattr(settings, name)
        for name in FitSettings.model_fields
    )


def _fit(
    warehouse: Warehouse, settings: TopicSettings, previous: TopicModel | None, catalogue: Catalogue
) -> Fit:
    from topicshift.topics.fitting import fit, prepare

    pool = spread(shuffled(store.sentences(warehouse, store.TO_SAMPLE)))
    size = settings.sample_size or sample_size(store.count_sentences(warehouse))
    sample = prepare(pool, size, store.people(warehouse), store.stop_words(warehouse), settings)
    return fit(sample, settings, previous, catalogue)


def _batches(warehouse: Warehouse, where: str) -> Iterator[pd.DataFrame]:
    with progress.bar("Assigning", store.count_sentences(warehouse, where), "sentences") as bar:
        for batch in store.sentences(warehouse, store.TO_ASSIGN, where):
            yield batch
            bar.update(len(batch))
