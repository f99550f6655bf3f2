"""Taking out of a model and its labels the words that no remaining sentence has."""

import re
from collections.abc import Iterable
from dataclasses import replace

from topicshift.language.lexicon import Lexicon
from topicshift.language.tokens import chunk_tokens, is_word, tokens
from topicshift.topics.catalogue import PLEASANTRIES, UNNAMED, Catalogue, Topic
from topicshift.topics.model import TopicModel, WordCounts

# Words that labels get from us and not from the text.
_OUR_WORDS = re.findall(r"\w+", f"{PLEASANTRIES} {UNNAMED} and of related".lower())


def words_of(model: TopicModel, catalogue: Catalogue) -> set[str]:
    """Every word, in lower case, that the model or the catalogue has from the text."""
    lexicon, counts = model.lexicon, model.word_counts
    texts = [text for topic in catalogue.values() for text in _texts(topic)]
    shown = {form for text in texts for form in tokens(text) if is_word(form)}
    held = {*lexicon.lemma_of, *lexicon.lemma_of.values(), *lexicon.not_nouns, *lexicon.doubtful}
    held |= {*model.lemma_vectors.lemmas, *counts.of_lemma, *counts.searched}
    return {word.lower() for word in shown | held} - {"", *_OUR_WORDS} - lexicon.stop_words


def words_in(texts: Iterable[str], lexicon: Lexicon) -> set[str]:
    """The texts' forms and lemmas, in lower case."""
    chunks = {chunk for text in texts for chunk in text.split()}
    forms = {form for chunk in chunks for form in chunk_tokens(chunk)}
    return {form.lower() for form in forms} | set(map(lexicon.lemma, forms))


def purged_model(model: TopicModel, gone: set[str]) -> TopicModel:
    lexicon, counts, vectors = model.lexicon, model.word_counts, model.lemma_vectors
    return replace(
        model,
        lexicon=replace(
            lexicon,
            lemma_of={
                form: lemma
                for form, lemma in lexicon.lemma_of.items()
                if form.lower() not in gone and lemma not in gone
            },
            not_nouns=lexicon.not_nouns - gone,
            doubtful=frozenset(form for form in lexicon.doubtful if form.lower() not in gone),
        ),
        lemma_vectors=vectors.only(lemma not in gone for lemma in vectors.lemmas),
        word_counts=WordCounts(
            counts.sentences,
            {word: n for word, n in counts.of_lemma.items() if word not in gone},
            {word: n for word, n in counts.searched.items() if word not in gone},
        ),
    )


def purged_catalogue(catalogue: Catalogue, gone: set[str]) -> Catalogue:
    """A label or theme that has such a word gives way to the topic's best remaining word."""

    def is_clean(text: str) -> bool:
        return gone.isdisjoint(form.lower() for form in tokens(text))

    taken = {topic.label.lower() for topic in catalogue.values()}
    purged, themes = dict(catalogue), dict[str, str]()
    for topic in catalogue.values():
        if topic.kind == "watch":
            continue
        words = [(word, weight) for word, weight in topic.words if is_clean(word)]
        label, theme = topic.label, topic.theme
        if not is_clean(label):
            spare = (word for word, _ in words if word.lower() not in taken)
            label = next(spare, UNNAMED.format(topic.topic_id))
            taken.add(label.lower())
        if theme and not is_clean(theme):
            theme = themes.setdefault(theme, f"{label} and related")
        purged[topic.topic_id] = replace(topic, label=label, words=words, theme=theme)
    return purged


def _texts(topic: Topic) -> list[str]:
    if topic.kind == "watch":  # Users wrote these.
        return []
    return [topic.label, topic.theme or "", *(word for word, _ in topic.words)]
