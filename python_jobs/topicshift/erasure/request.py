"""What a request to forget covers, found before anything is removed."""

from collections.abc import Sequence
from dataclasses import dataclass
from email.utils import parseaddr
from typing import Any

import pandas as pd

from topicshift.erasure.passages import Passage, passage_of
from topicshift.errors import TopicshiftError
from topicshift.warehouse import Warehouse, utc_now

# A sentence that this many other people also say is a common phrase.
COMMON_VOICES = 3
DOCUMENTS = """
    select document_id, source_key, lower(author) as author, lower(author_name) as author_name,
        occurred_at, body_digest
    from {work}.int_envelopes
"""
SENTENCES = """
    select s.document_id, lower(s.speaker) as speaker, s.wording, s.text, e.occurred_at,
        coalesce(s.speaker, e.author, e.source_key) as voice
    from {work}.int_sentences as s
    inner join {work}.int_envelopes as e on s.document_id = e.document_id
"""


@dataclass(frozen=True)
class Request:
    people: list[str]
    source_keys: list[str]
    documents: int
    spoken_in: int
    sentences: int
    passages: set[Passage]
    other_names: list[str]


def find(warehouse: Warehouse, people: Sequence[str], source_keys: Sequence[str]) -> Request:
    people = [_identifier(person) for person in people]
    known = warehouse.read(DOCUMENTS)
    theirs = known[known.author.isin(people) | known.author_name.isin(people)]
    named = _with_copies(known, source_keys)
    document_ids = {*theirs.document_id, *named.document_id}

    def is_erased(batch: pd.DataFrame) -> pd.Series:
        return batch.document_id.isin(document_ids) | batch.speaker.isin(people)

    none = warehouse.read(f"{SENTENCES} where 1 = 0")
    said = pd.concat([none, *(batch[is_erased(batch)] for batch in warehouse.batches(SENTENCES))])
    found = {*theirs.author, *theirs.author_name, *said.speaker, *named.source_key}
    _require_found(warehouse, [*people, *source_keys], found)

    first_said = said.groupby("wording").occurred_at.min()
    echoes = (
        b[b.wording.isin(first_said.index) & ~is_erased(b)] for b in warehouse.batches(SENTENCES)
    )
    own = said[~said.wording.isin(_not_their_own(pd.concat([none, *echoes]), first_said))]
    return Request(
        people=people,
        source_keys=sorted({*source_keys, *named.source_key}),
        documents=len(document_ids),
        spoken_in=len(set(said.document_id) - document_ids),
        sentences=len(said),
        passages={passage for passage in map(passage_of, own.text) if passage},
        other_names=sorted(set(theirs.author_name.dropna()) - set(people)),
    )


def record(warehouse: Warehouse, request: Request) -> None:
    """From here on the text stays out, and a run finishes the erasure if this command dies."""
    erasures = [("person", name) for name in request.people]
    erasures += [("document", key) for key in request.source_keys]
    with warehouse.transaction():
        rows = pd.DataFrame(erasures, columns=["kind", "identifier"])
        warehouse.append("{store}.erasures", rows.assign(erased_at=utc_now()))
        warehouse.append("{store}.erased_passages", pd.DataFrame(sorted(request.passages)))


def _identifier(person: str) -> str:
    return (parseaddr(person)[1] if "<" in person else " ".join(person.split())).lower()


def _with_copies(known: pd.DataFrame, source_keys: Sequence[str]) -> pd.DataFrame:
    """Mail servers give the copies of one message different ids."""
    content = ["author", "occurred_at", "body_digest"]
    return known.merge(known.loc[known.source_key.isin(source_keys), content].drop_duplicates())


def _require_found(warehouse: Warehouse, asked: list[str], found: set[Any]) -> None:
    erased = {
        row["identifier"] for row in warehouse.rows("select identifier from {store}.erasures")
    }
    if missing := [name for name in asked if name not in found | erased]:
        raise TopicshiftError(
            f"Nothing was erased: there is no text of {', '.join(map(repr, missing))}. Give a "
            "person as `author`, and a document as `source_key`, stand in fct_sentences."
        )


def _not_their_own(echoes: pd.DataFrame, first_said: pd.Series) -> pd.Index:
    """Wordings that someone else used first, or that many use, stay in those people's text."""
    uses = echoes.groupby("wording").agg(first=("occurred_at", "min"), voices=("voice", "nunique"))
    is_earlier = uses["first"] < first_said.reindex(uses.index)
    return uses.index[is_earlier | (uses.voices >= COMMON_VOICES)]
