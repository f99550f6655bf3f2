"""Adding topics for subjects that new text has and the model lacks. Old topics stay as they are."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
import pandas as pd

from topicshift import progress
from topicshift.language.learning import learn_lexicon
from topicshift.topics.catalogue import Catalogue, Event, next_id
from topicshift.topics.clustering import build_rule, cluster, merge, narrow_clusters
from topicshift.topics.describing import describe, draw_map
from topicshift.topics.fitting import embed_sample, reduce_sample, renumbered
from topicshift.topics.lemma_vectors import fit_lemma_vectors
from topicshift.topics.model import Fit, TopicModel
from topicshift.topics.rule import centred
from topicshift.topics.sentences import distinct, with_lemmas
from topicshift.topics.surges import MIN_SENTENCES

CANDIDATES = 3_000
# Ordinary new sentences, so that a candidate has somewhere else to go.
BACKGROUND = 2_000
MIN_CONVERSATIONS = 4


def extend(
    model: TopicModel,
    catalogue: Catalogue,
    recent: pd.DataFrame,
    surging: Collection[str],
    people: Collection[str],
    mapped: pd.DataFrame,
) -> Fit | None:
    """The model with topics added, or None if it already covers the surging words' sentences."""
    has_word = ~recent.words.map(set(surging).isdisjoint)
    chosen = pd.concat([recent[has_word].head(CANDIDATES), recent[~has_word].head(BACKGROUND)])
    progress.say(f"  Looking for new subjects in {len(chosen):,} sentences")
    settings = model.settings
    learned = learn_lexicon(chosen.text, settings.spacy_model, people, model.stop_words)
    model = replace(model, lexicon=model.lexicon.extended(learned))
    sample = distinct(with_lemmas(chosen.reset_index(drop=True), model.lexicon, settings))
    is_candidate = ~sample.words.map(set(surging).isdisjoint).to_numpy(bool)
    if is_candidate.sum() < MIN_SENTENCES:
        return None

    embeddings = embed_sample(sample, settings)
    # A word that has surged was rare before, and may have meant something else.
    mentions = sample.lemmas.explode().value_counts()
    stale = set(mentions.index[mentions >= MIN_SENTENCES]) & set(surging)
    fixed = model.lemma_vectors.only(lemma not in stale for lemma in model.lemma_vectors.lemmas)
    model = replace(model, lemma_vectors=fit_lemma_vectors(sample.lemmas, embeddings, fixed))
    vectors = embeddings if settings.assignment == "exact" else model.embed(sample.lemmas)
    reduced = reduce_sample(embeddings, settings)
    labels = cluster(sample.document, embeddings, reduced, settings)
    points = centred(vectors, model.rule.centre)
    labels = merge(points, labels, settings.merge_similarity, settings.max_topics)
    found = build_rule(vectors, reduced, labels, model.rule.centre, settings.topic_seed)

    likeness = (found.centroids @ model.rule.centroids.T).max(axis=1)
    assigned, _ = found.assign(vectors, settings.min_similarity)
    novel = [
        label
        for label in sorted(set(found.topic_ids.tolist()) - narrow_clusters(sample, assigned))
        if likeness[label] < settings.merge_similarity
        and is_candidate[labels == label].mean() >= 0.8
        and sample.conversation_id[labels == label].nunique() >= MIN_CONVERSATIONS
    ]
    if not novel:
        return None

    ids = {label: topic_id for topic_id, label in enumerate(novel, next_id(catalogue))}
    model = replace(model, rule=model.rule.joined(renumbered(found.only(novel), ids)))
    sample["topic_id"], _ = model.rule.assign(vectors, settings.min_similarity)
    catalogue = describe(model, sample, list(ids.values()), catalogue)
    newcomers = sample[np.isin(sample.topic_id, list(ids.values()))].groupby("topic_id").head(30)
    to_map = pd.concat([newcomers, with_lemmas(mapped, model.lexicon, settings)])
    places, catalogue = draw_map(model, to_map.drop_duplicates("sentence_id"), catalogue)
    events = [Event("born", topic_id) for topic_id in ids.values()]
    return Fit(model, catalogue, "new topics", events, places)
