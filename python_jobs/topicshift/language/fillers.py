"""Words that count towards a sentence's length but say little or nothing of its subject."""

from collections.abc import Iterable

_WORDS = """
    think know mean guess feel believe want like look talk tell let try come happen mention wonder
    sort kind little bit lot thing stuff way maybe probably actually basically obviously certainly
    clearly definitely frankly pretty sure able yeah yes okay ok oh um uh gon na couple guy sound
    pls year quarter month week day today tomorrow yesterday ago half digit
"""
FILLERS = frozenset(_WORDS.split())
# spaCy's stop words that also name things: a copper mine, the top line, a margin call. They help to
# place a sentence, but are no topic's words.
WEAK_NOUNS = frozenset({"amount", "bottom", "call", "front", "mine", "name", "top"})


def without_fillers(lemmas: Iterable[str]) -> list[str]:
    return [lemma for lemma in lemmas if lemma not in FILLERS]
