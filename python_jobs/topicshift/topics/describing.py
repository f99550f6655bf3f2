"""Labels, words, kinds and themes for a model's topics."""

from dataclasses import replace

import pandas as pd

from topicshift.language.tokens import tokens
from topicshift.topics import pleasantries
from topicshift.topics.catalogue import UNNAMED, Catalogue, Topic, active_topics
from topicshift.topics.model import TopicModel
from topicshift.topics.naming import free_label, name_groups
from topicshift.topics.phrases import find_phrases
from topicshift.topics.sentences import distinct, with_lemmas
from topicshift.topics.themes import with_themes


def describe(
    model: TopicModel, sample: pd.DataFrame, topic_ids: list[int], catalogue: Catalogue
) -> Catalogue:
    """The catalogue with these topics described. One that it has keeps its label and theme."""
    assigned = sample.topic_id.to_numpy()
    centroids = model.rule.centroids_of(topic_ids)
    mentions = find_phrases(sample, model.lexicon, model.lemma_vectors.index)
    names = name_groups(model, mentions, pd.Index(topic_ids).get_indexer(assigned), centroids)
    is_pleasantry = pleasantries.likeness_to_pleasantries(model, centroids)
    is_pleasantry = is_pleasantry >= pleasantries.SIMILARITY

    taken = {topic.label.lower() for topic in catalogue.values() if topic.status == "active"}
    described = dict(catalogue)
    for topic_id, name, pleasant in zip(topic_ids, names, is_pleasantry, strict=True):
        old = catalogue.get(topic_id) or Topic(topic_id, "pleasantry" if pleasant else "topic", "")
        is_kept = _can_stay(old.label, model)
        described[topic_id] = replace(
            old,
            label=old.label if is_kept else free_label(name, taken, UNNAMED.format(topic_id)),
            words=name.words,
            theme=old.theme if _can_stay(old.theme, model) else None,
        )
    themed = with_themes(active_topics(described), model, mentions, assigned)
    return described | {topic.topic_id: topic for topic in themed}


def reworded(model: TopicModel, sentences: pd.DataFrame, catalogue: Catalogue) -> Catalogue:
    sample = distinct(with_lemmas(sentences, model.lexicon, model.settings))
    sample["topic_id"], _ = model.assign(sample.lemmas)
    return describe(model, sample, [t.topic_id for t in active_topics(catalogue)], catalogue)


def _can_stay(label: str | None, model: TopicModel) -> bool:
    """A label is given up when one of its words has become a stop word or a name."""
    forms = set(tokens(label or "")) - {"and", "of"}
    known = model.lexicon.lemma_of
    return bool(forms) and all(known.get(form.lower(), known.get(form)) != "" for form in forms)
