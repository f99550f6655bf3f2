"""Looking in the text that a model has not yet assigned for subjects that it lacks."""

from dataclasses import replace
from itertools import chain

import pandas as pd

from topicshift import progress
from topicshift.topics import store
from topicshift.topics.catalogue import Catalogue
from topicshift.topics.model import Fit, TopicModel
from topicshift.topics.sampling import sample_size, shuffled, spread
from topicshift.topics.sentences import distinct, with_lemmas
from topicshift.topics.surges import surging_words, words_in
from topicshift.warehouse import Warehouse

RECENT_SENTENCES = 30_000


def with_new_subjects(warehouse: Warehouse, model: TopicModel, catalogue: Catalogue) -> Fit:
    counts = store.source_sizes(warehouse)
    size = min(model.settings.sample_size or sample_size(*counts), sum(counts) // 2)
    if size > 3 * model.word_counts.sentences:
        progress.say("  The topics come from a small part of today's text. Consider `--refit`.")

    recent = _recent(warehouse, model) if model.settings.find_new_topics else None
    if recent is None or recent.empty:
        return Fit(model, catalogue)
    surging = surging_words(model.word_counts, recent, words_in(recent, model.lexicon))
    if not surging:
        return Fit(model, catalogue)

    from topicshift.topics.emergence import extend

    known = replace(model.word_counts, searched=model.word_counts.searched | surging)
    model = replace(model, word_counts=known)
    people, points = store.people(warehouse), store.map_points(warehouse)
    extended = extend(model, catalogue, recent, surging, people, points)
    return extended or Fit(model, catalogue, "search")


def _recent(warehouse: Warehouse, model: TopicModel) -> pd.DataFrame | None:
    """New text, with the rest of its quarter so that small daily loads add up."""
    new = shuffled(store.sentences(warehouse, store.TO_SAMPLE, store.NEW))
    if new.empty:
        return None
    quarter = new.occurred_at.median().to_period("Q")
    start, end = (period.start_time.to_pydatetime() for period in (quarter, quarter + 1))
    where = f"{store.DATED} and not ({store.NEW})"
    rest = store.sentences(warehouse, store.TO_SAMPLE, where, start=start, end=end)
    recent = spread(shuffled(chain([new], rest))).head(RECENT_SENTENCES)
    return distinct(with_lemmas(recent, model.lexicon, model.settings))
