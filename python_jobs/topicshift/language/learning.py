"""Building a lexicon from a sample of sentences."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain
from typing import Any

from topicshift.language.fillers import WEAK_NOUNS
from topicshift.language.lexicon import Lexicon
from topicshift.language.names import MIN_MENTIONS, find_names
from topicshift.language.reading import Sightings, load_spacy, read_grammar
from topicshift.language.tokens import is_capitalised, is_word, tokens

# These sentences show the common forms in context. spaCy sees each rarer form alone.
SENTENCES_IN_CONTEXT = 1_500
LONGEST_SENTENCE = 200
# A topic made of these would rise and fall with the calendar, whatever was being said.
CALENDAR = """january february march april may june july august september october november december
    jan feb apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday
    sunday mon tue tues wed thu thur thurs fri a.m p.m pm"""
# Titles, and what is left of can't, won't and shan't.
STUMPS = "mr mrs ms dr ca wo sha"


def learn_lexicon(
    texts: Iterable[str],
    spacy_model: str,
    people: Iterable[str],
    stop_words: Collection[str],
    known: Collection[str] = (),
) -> Lexicon:
    """The answers for the texts' forms, except the `known` ones."""
    nlp = load_spacy(spacy_model)
    sentences = [tokens(text) for text in texts]
    counts = Counter(chain.from_iterable(sentences))
    unknown = sorted(form for form in counts if form not in known and is_word(form))
    names = find_names(nlp, sentences, counts, people, unknown)
    forms = [
        form
        for form in unknown
        if form in names.certain or not (form.lower() in known or _may_be_rare_name(form, counts))
    ]
    seen = _read_words(nlp, sentences, counts, forms)
    stops = _stop_words(nlp, stop_words)

    def lemma(form: str) -> str:
        lower = form.lower()
        found = seen[lower].lemma if lower in seen else _singular_of_acronym(form).lower()
        is_dropped = {lower, found} & stops or nlp.vocab[lower].like_num or form in names.certain
        return "" if is_dropped or not is_word(found) else found

    lemma_of = {form: lemma(form) for form in forms}
    # "Bill" may be a name where "bill" is not, but "Jeff" takes "jeff" with it.
    lemma_of |= dict.fromkeys(sorted(names.certain - counts.keys()), "")
    not_nouns = {form for form, sightings in seen.items() if sightings.as_noun < 0.4}
    return Lexicon(lemma_of, frozenset(stops), frozenset(not_nouns), frozenset(names.doubtful))


def _may_be_rare_name(form: str, counts: Counter[str]) -> bool:
    return is_capitalised(form) and counts[form] < MIN_MENTIONS


def _read_words(
    nlp: Any, sentences: list[list[str]], counts: Counter[str], wanted: list[str]
) -> dict[str, Sightings]:
    """By lower-case form, for the forms that are ordinary words."""
    passages = [sentence[:LONGEST_SENTENCE] for sentence in sentences[:SENTENCES_IN_CONTEXT]]
    recurring = {form for form in wanted if counts[form] > 1}
    passages = [words for words in passages if not recurring.isdisjoint(words)]
    in_context = read_grammar(nlp, passages)
    seen = {form: found for form, found in in_context.items() if form.islower() and is_word(form)}
    rest = [form for form in wanted if form.islower() and form not in seen]
    seen |= read_grammar(nlp, ([form] for form in rest))
    # In German, for one, nouns are never in lower case.
    return {
        form.lower(): found
        for form, found in in_context.items()
        if is_capitalised(form) and found.as_proper_noun < 0.5
    } | seen


def _stop_words(nlp: Any, own: Collection[str]) -> set[str]:
    stops = set(nlp.Defaults.stop_words)
    if nlp.lang == "en":
        stops = stops - WEAK_NOUNS | {*CALENDAR.split(), *STUMPS.split()}
    return {word.lower() for word in stops.union(*map(tokens, own))}


def _singular_of_acronym(form: str) -> str:
    return form[:-1] if len(form) > 2 and form.endswith("s") and form[:-1].isupper() else form
