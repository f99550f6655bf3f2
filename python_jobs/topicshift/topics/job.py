"""The Python job: read the sentence table, and write topics and assignments back.

A run that only assigns imports neither PyTorch nor BERTopic, so fitting is imported where needed.
"""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace

import pandas as pd

from topicshift import progress
from topicshift.cluster import map_batches
from topicshift.settings.base import Group
from topicshift.settings.topics import FitSettings, TopicSettings, WordSettings
from topicshift.topics import forgetting, store
from topicshift.topics.assigning import Assigner
from topicshift.topics.model import Fit, TopicModel
from topicshift.topics.new_text import with_new_subjects
from topicshift.topics.sampling import sample_size, shuffled, spread
from topicshift.topics.screening import Screen, build_screen
from topicshift.topics.spool import Spool
from topicshift.topics.watching import build_watches, with_watches
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace


def update_topics(workspace: Workspace, warehouse: Warehouse, refit: bool = False) -> None:
    settings = TopicSettings.model_validate_json(workspace.settings.of(TopicSettings))
    saved, watch_list = store.load_model(warehouse), store.watch_list(warehouse)
    watched = hashlib.sha256(json.dumps(watch_list).encode()).hexdigest()
    fit = _next_model(warehouse, saved.model if saved else None, settings, refit)
    if saved and not fit.reassigns and (settings, watched) != (saved.model.settings, saved.watched):
        fit = replace(fit, reason="settings")

    catalogue = with_watches(fit.catalogue, watch_list)
    screen = _screen(saved.model, fit) if saved else None
    assigner = Assigner(fit.model, build_watches(fit.model, catalogue, watch_list), screen)
    # Whenever the rule changes, all of history is assigned again: no period is treated apart.
    batches = _batches(warehouse, store.EVERY if fit.reassigns else store.NEW, bool(screen))
    with Spool() as spool:
        encodes = settings.assignment == "exact"
        for tables in map_batches(assigner, batches, workspace.settings, has_own_threads=encodes):
            spool.add(tables)
        with warehouse.transaction():
            if fit.reason:
                store.save_model(warehouse, fit.model, watched, fit.reason, fit.events)
                store.save_catalogue(warehouse, catalogue)
            if fit.map_points is not None:
                warehouse.replace("{store}.map_points", fit.map_points)
            if store.has_vanished(warehouse):
                forget_vanished(warehouse)
            if fit.reassigns:
                store.delete_assignments(warehouse)
            for table, frame in spool:
                warehouse.append(f"{{store}}.{table}", frame)


def forget_vanished(warehouse: Warehouse) -> set[str]:
    """Purge what is stored of sentences that are gone. Returns the words that went with them."""
    with warehouse.transaction():
        saved = store.load_model(warehouse)
        if saved is None:
            return set()
        store.delete_vanished(warehouse)
        catalogue = store.load_catalogue(warehouse)
        gone = forgetting.words_of(saved.model, catalogue)
        for batch in store.sentences(warehouse, "text"):
            gone -= forgetting.words_in(batch.text.tolist(), saved.model.lexicon)
        if gone:
            model = forgetting.purged_model(saved.model, gone)
            store.save_model(warehouse, model, saved.watched, "erasure", [])
            store.save_catalogue(warehouse, forgetting.purged_catalogue(catalogue, gone))
        store.drop_models(warehouse, keeping=1)
    return gone


def read_pool(
    warehouse: Warehouse, settings: FitSettings
) -> tuple[pd.DataFrame, int, list[str], list[str]]:
    """What `fitting.prepare` needs: sentences, how many to sample, people and stop words."""
    pool = spread(shuffled(store.sentences(warehouse, store.TO_SAMPLE)))
    size = settings.sample_size or sample_size(*store.source_sizes(warehouse))
    return pool, size, store.people(warehouse), store.stop_words(warehouse)


def _next_model(
    warehouse: Warehouse, saved: TopicModel | None, settings: TopicSettings, refit: bool
) -> Fit:
    catalogue = store.load_catalogue(warehouse)
    if (
        saved is None
        or refit
        or _differ(saved.settings, settings, FitSettings)
        or saved.stop_words != store.stop_words(warehouse)
    ):
        from topicshift.topics.fitting import fit, prepare

        return fit(prepare(*read_pool(warehouse, settings), settings), settings, saved, catalogue)

    model = replace(saved, settings=settings)
    if _differ(saved.settings, settings, WordSettings):
        from topicshift.topics.describing import reworded

        pool, size, *_ = read_pool(warehouse, settings)
        catalogue = reworded(model, pool.head(size * 3 // 2), catalogue)
    return with_new_subjects(warehouse, model, catalogue)


def _differ(before: TopicSettings, now: TopicSettings, group: type[Group]) -> bool:
    return any(getattr(before, name) != getattr(now, name) for name in group.model_fields)


def _screen(saved: TopicModel, fit: Fit) -> Screen | None:
    only_adds = fit.reason == "new topics" and fit.model.settings == saved.settings
    is_linear = saved.settings.assignment == "fast"
    return build_screen(saved, fit.model) if only_adds and is_linear else None


def _batches(warehouse: Warehouse, where: str, with_last: bool) -> Iterator[pd.DataFrame]:
    with progress.bar("Assigning", store.count_sentences(warehouse, where), "sentences") as bar:
        for batch in (
            store.with_assignments(warehouse)
            if with_last
            else store.sentences(warehouse, store.TO_ASSIGN, where)
        ):
            yield batch
            bar.update(len(batch))
