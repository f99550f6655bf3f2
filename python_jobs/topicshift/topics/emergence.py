"""Adding topics for subjects that new text has and the model lacks. Old topics stay as they are."""

from collections.abc import Collection
from dataclasses import replace

import pandas as pd

from topicshift import progress
from topicshift.language.learning import learn_lexicon
from topicshift.topics.catalogue import Catalogue, Event, next_id
from topicshift.topics.describing import describe, draw_map
from topicshift.topics.fitting import embed_sample
from topicshift.topics.lemma_vectors import fit_lemma_vectors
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
    mapped: pd.DataFrame,
) -> Fit | None:
    """The model with topics added, or None if it already covers the surging words' sentences."""
    chosen = with_background(recent, words_in(recent, model.lexicon), surging)
    progress.say(f"  Looking for new subjects in {len(chosen):,} sentences")
    settings = model.settings
    learned = learn_lexicon(chosen.text, settings.spacy_model, people, model.stop_words)
    model = replace(model, lexicon=model.lexicon.extended(learned))
    sample = distinct(with_lemmas(chosen.reset_index(drop=True), model.lexicon, settings))
    mentions = sample.lemmas.explode().value_counts()
    leads = set(mentions.index[mentions >= MIN_SENTENCES]) & set(surging)
    if not leads:
        return None

    embeddings = embed_sample(sample, settings)
    # A word that has surged was rare before, and may have meant something else.
    fixed = model.lemma_vectors.only(lemma not in leads for lemma in model.lemma_vectors.lemmas)
    model = replace(model, lemma_vectors=fit_lemma_vectors(sample.lemmas, embeddings, fixed))
    vectors = embeddings if settings.assignment == "exact" else model.embed(sample.lemmas)
    found = novel_topics(model.rule, sample, vectors, leads, settings)
    in_recent = model.lemma_vectors.embed(model.lexicon.subject_words(recent.text))
    found = only_large(model.rule, found, recent, in_recent, settings.min_similarity)
    found = found.numbered_from(next_id(catalogue))
    ids = found.topic_ids.tolist()
    if not ids:
        return None

    model = replace(model, rule=model.rule.joined(found))
    sample["topic_id"], _ = model.rule.assign(vectors, settings.min_similarity)
    catalogue = describe(model, sample, ids, catalogue)
    newcomers = sample[sample.topic_id.isin(ids)].groupby("topic_id").head(30)
    to_map = pd.concat([newcomers, with_lemmas(mapped, model.lexicon, settings)])
    places, catalogue = draw_map(model, to_map.drop_duplicates("sentence_id"), catalogue)
    events = [Event("born", topic_id) for topic_id in ids]
    return Fit(model, catalogue, "new topics", events, places)
