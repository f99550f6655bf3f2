"""A whole fit, from a pool of sentences to a model and its topics."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from topicshift import progress
from topicshift.errors import TopicshiftError
from topicshift.language.encoder import load_encoder, unit
from topicshift.language.learning import learn_lexicon
from topicshift.language.lexicon import Lexicon
from topicshift.settings.topics import FitSettings, TopicSettings
from topicshift.topics.catalogue import Catalogue, active_topics, next_id
from topicshift.topics.clustering import build_rule, cluster, merge, narrow_clusters, reduce_sample
from topicshift.topics.continuity import carry_ids
from topicshift.topics.describing import describe
from topicshift.topics.lemma_vectors import LemmaVectors, fit_lemma_vectors
from topicshift.topics.mapping import draw_map
from topicshift.topics.model import Fit, TopicModel, WordCounts
from topicshift.topics.novelty import novel_topics
from topicshift.topics.passing import find_leads, only_large
from topicshift.topics.rule import UNASSIGNED, Rule, centre_of, centred, means
from topicshift.topics.sentences import distinct, with_lemmas

MIN_SENTENCES = 100
# How hard a refit's sentences are drawn towards the topics that they had.
MEMORY = 0.3


@dataclass(frozen=True)
class Sample:
    """The costly part of a fit, which no setting of UMAP or HDBSCAN changes."""

    sentences: pd.DataFrame
    stop_words: list[str]
    lexicon: Lexicon
    embeddings: np.ndarray
    lemma_vectors: LemmaVectors
    # So many of the first sentences were drawn at random. The rest are there for their leads.
    drawn: int
    leads: set[str]
    # All the sentences that these were taken from.
    pool: pd.DataFrame

    def vectors(self, settings: FitSettings) -> np.ndarray:
        """The sentences as the rule will see them."""
        if settings.assignment == "exact":
            return self.embeddings
        return self.lemma_vectors.embed(self.sentences.lemmas)


def prepare(
    pool: pd.DataFrame,
    size: int,
    people: Collection[str],
    stop_words: list[str],
    settings: FitSettings,
) -> Sample:
    """Lemmatise and embed the first `size` distinct sentences of the pool that are long enough."""
    to_learn = pool.head(size * 3 // 2)
    _require_enough(len(to_learn))
    progress.say(f"  Learning the words of {len(to_learn):,} sentences")
    lexicon = learn_lexicon(to_learn.text, settings.spacy_model, people, stop_words)
    pool = distinct(with_lemmas(pool, lexicon, settings))
    _require_enough(drawn := min(size, len(pool)))

    leads, rows = find_leads(pool, lexicon)
    sentences = pool.loc[sorted(rows.union(range(drawn)))].reset_index(drop=True)
    progress.say(f"  Embedding {len(sentences):,} sentences")
    embeddings = embed_sample(sentences, settings)
    lemma_vectors = fit_lemma_vectors(sentences.lemmas, embeddings)
    return Sample(sentences, stop_words, lexicon, embeddings, lemma_vectors, drawn, leads, pool)


def embed_sample(sentences: pd.DataFrame, settings: FitSettings) -> np.ndarray:
    encoder = load_encoder(settings.embedding_model, rough=settings.assignment == "fast")
    return encoder(sentences.document.tolist())


def discover(sample: Sample, reduced: np.ndarray, settings: TopicSettings) -> TopicModel:
    """A model of the clusters, from the largest, and then of the passing subjects.

    `reduced` is the drawn part of the sample.
    """
    every_vector, drawn = sample.vectors(settings), slice(sample.drawn)
    sentences, vectors = sample.sentences[drawn], every_vector[drawn]
    centre = centre_of(vectors)
    labels = cluster(sentences.document, sample.embeddings[drawn], reduced, settings)
    labels = merge(centred(vectors, centre), labels, settings.merge_similarity, settings.max_topics)
    rule = build_rule(vectors, reduced, labels, centre, settings.topic_seed)
    assigned, _ = rule.assign(vectors, settings.min_similarity)
    useful = set(assigned[assigned >= 0].tolist()) - narrow_clusters(sentences, assigned)
    if not useful:
        raise TopicshiftError(
            "The text shows no subject that several conversations and authors share. "
            "Load more text, or lower min_similarity."
        )
    counts = Counter(lemma for lemmas in sentences.lemmas for lemma in set(lemmas))
    model = TopicModel(
        settings,
        sample.stop_words,
        sample.lexicon,
        sample.lemma_vectors,
        renumbered(rule, {label: label for label in useful}),
        WordCounts(len(sentences), {w: counts[w] for w in sample.lemma_vectors.lemmas}, {}),
    )
    return _with_passing_subjects(model, sample, every_vector)


def fit(
    sample: Sample, settings: TopicSettings, previous: TopicModel | None, catalogue: Catalogue
) -> Fit:
    """Discover topics, give them the previous model's ids where they match, and describe them."""
    progress.say("  Clustering")
    old = _previous_topics(sample, previous, catalogue)
    reduced = reduce_sample(_drawn_together(sample.embeddings, old)[: sample.drawn], settings)
    model = discover(sample, reduced, settings)
    new, _ = model.rule.assign(sample.vectors(settings), settings.min_similarity)

    old_ids = [topic.topic_id for topic in active_topics(catalogue)]
    ids, events = carry_ids(old, new, old_ids, next_id(catalogue))
    model = replace(model, rule=renumbered(model.rule, ids))
    catalogue = catalogue | {
        e.topic_id: replace(
            catalogue[e.topic_id], status="retired", successor_id=e.related_topic_id
        )
        for e in events
        if e.event in ("merged", "retired")
    }
    progress.say(f"  Naming {len(ids):,} topics")
    sentences = sample.sentences.assign(topic_id=[ids.get(label, UNASSIGNED) for label in new])
    catalogue = describe(model, sentences, sorted(ids.values()), catalogue)
    points, catalogue = draw_map(model, sentences, catalogue)
    return Fit(model, catalogue, "refit" if previous else "fit", events, points)


def renumbered(rule: Rule, ids: dict[int, int]) -> Rule:
    return replace(rule, topic_ids=np.array([ids.get(old, UNASSIGNED) for old in rule.topic_ids]))


def _with_passing_subjects(model: TopicModel, sample: Sample, vectors: np.ndarray) -> TopicModel:
    rule, settings = model.rule, model.settings
    found = novel_topics(rule, sample.sentences, vectors, sample.leads, settings)
    found = only_large(model, found, sample.pool)
    room = max(settings.max_topics - len(rule.topic_ids), 0)
    return replace(model, rule=rule.joined(found.only(list(range(len(found.topic_ids)))[:room])))


def _previous_topics(
    sample: Sample, previous: TopicModel | None, catalogue: Catalogue
) -> np.ndarray:
    if previous is None:
        return np.full(len(sample.sentences), UNASSIGNED)
    vectors = previous.lemma_vectors.embed(previous.lexicon.subject_words(sample.sentences.text))
    topics, _ = previous.rule.assign(vectors, previous.settings.min_similarity)
    is_active = np.isin(topics, [topic.topic_id for topic in active_topics(catalogue)])
    return np.where(is_active, topics, UNASSIGNED)


def _drawn_together(embeddings: np.ndarray, topics: np.ndarray) -> np.ndarray:
    """Where the text leaves a boundary open, a refit should put it where it was."""
    if topics.max() < 0:
        return embeddings
    pull = unit(means(embeddings - embeddings.mean(axis=0), topics))[topics]
    return unit(embeddings + MEMORY * pull * (topics >= 0)[:, None])


def _require_enough(sentences: int) -> None:
    if sentences < MIN_SENTENCES:
        raise TopicshiftError(
            f"There is too little text to find topics in. At least {MIN_SENTENCES} distinct "
            f"sentences are needed, and a few thousand are better; at most {sentences} here are "
            "long enough (see min_email_lemmas and min_transcript_lemmas). Load more text."
        )
