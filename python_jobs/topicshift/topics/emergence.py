"""Adding topics for subjects that new text has and the model lacks. Old topics stay as they are."""

from collections.abc import Collection
from dataclasses import replace

import pandas as pd

from topicshift import progress
from topicshift.language.learning import learn_lexicon
from topicshift.topics.catalogue import Catalogue, Event, next_id
from topicshift.topics.describing import describe
from topicshift.topics.fitting import embed_sample
from topicshift.topics.lemma_vectors import fit_lemma_vectors
from topicshift.topics.mapping import add_to_map
from topicshift.topics.model import Fit, TopicModel
from topicshift.topics.novelty import novel_topics, with_background
from topicshift.topics.passing import only_large
from topicshift.topics.sentences import distinct, with_lemmas
from topicshift.topics.surges import MIN_SENTENCES, words_in


def extend(
    model: TopicModel,
    catalogue: Catalogue,
    recent: pd.DataFrame,
    surging: Collection[str],
    people: Collection[str],
    map_points: pd.DataFrame,
) -> Fit | None:
    """The model with topics added, or None if it already covers the surging words' sentences."""
    settings, lexicon = model.settings, model.lexicon
    chosen = with_background(recent, words_in(recent, lexicon), surging).reset_index(drop=True)
    progress.say(f"  Looking for new subjects in {len(chosen):,} sentences")
    learned = learn_lexicon(
        chosen.text, settings.spacy_model, people, model.stop_words, known=lexicon.lemma_of
    )
    model = replace(model, lexicon=lexicon.extended(learned))
    sample = distinct(with_lemmas(chosen, model.lexicon, settings))
    mentions = sample.lemmas.explode().value_counts()
    leads = set(mentions.index[mentions >= MIN_SENTENCES]) & set(surging)
    if not leads:
        return None

    # A word that has surged was rare before, and may have meant something else.
    fixed = model.lemma_vectors.only(lemma not in leads for lemma in model.lemma_vectors.lemmas)
    telling = sample[[not fixed.index.keys() >= set(lemmas) for lemmas in sample.lemmas]]
    lemma_vectors = fit_lemma_vectors(telling.lemmas, embed_sample(telling, settings), fixed)
    model = replace(model, lemma_vectors=lemma_vectors)
    vectors = model.embed(sample.lemmas)
    found = novel_topics(model.rule, sample, vectors, leads, settings)
    found = only_large(model, found, recent.assign(lemmas=model.lexicon.subject_words(recent.text)))
    found = found.numbered_from(next_id(catalogue))
    ids = found.topic_ids.tolist()
    if not ids:
        return None

    model = replace(model, rule=model.rule.joined(found))
    sample["topic_id"], _ = model.rule.assign(vectors, settings.min_similarity)
    catalogue = describe(model, sample, ids, catalogue)
    map_points, catalogue = add_to_map(model, sample, catalogue, map_points)
    events = [Event("born", topic_id) for topic_id in ids]
    return Fit(model, catalogue, "new topics", events, map_points)
