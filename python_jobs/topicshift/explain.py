"""What cleaning did to one document, line by line."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from topicshift.errors import TopicshiftError
from topicshift.warehouse import Warehouse

Row = dict[str, Any]

WITHHELD = ("erased", "excluded", "privileged")
MOST_LISTED = 20
REASONS = {
    "kept": "Its sentences are in fct_sentences.",
    "erased": "`topicshift forget` erased it or its sender.",
    "excluded": "It fits a row of seeds/custom/exclusions.csv.",
    "privileged": "It is marked as legally privileged, or quotes mail that is.",
    "no date": "Its date is missing or unreadable.",
    "outside the date window": "See the settings start_date and end_date.",
    "automatic reply": "Its headers or its subject say so.",
    "bounce": "Its headers, sender or subject say so.",
    "calendar notice": "Its headers or its subject say so.",
    "bulk mail": "It reads as a newsletter or a notice. The rule `always keep` overrides this.",
    "copy": "Another copy of it stands for both.",
    "form letter": "It is an earlier message of the same month, with small changes.",
    "repeated text": "All of it was in earlier documents of the same month.",
    "only quoted text": "The sender added no sentence to what it quotes or forwards.",
    "no text": "No sentence was left.",
}

LINES = """
    select l.line_number, l.text, coalesce(e.reason, o.reason, t.reason) as reason, t.speaker
    from (select * from {work}.int_document_lines where document_id = :id) as l
    left join {work}.int_email_lines as e on e.document_id = :id and e.line_number = l.line_number
    left join {work}.int_email_own_lines as o
        on o.document_id = :id and o.line_number = l.line_number
    left join {work}.int_transcript_lines as t
        on t.document_id = :id and t.line_number = l.line_number
    order by l.line_number
"""
SENTENCES = """
    select p.last_line, s.text,
        case when r.document_id is null then s.reason else 'repeated' end as reason
    from {work}.int_sentences as s
    join {work}.int_paragraphs as p on p.document_id = :id and p.first_line = s.first_line
    left join {work}.int_repeated_sentences as r
        on r.document_id = :id and r.sentence_number = s.sentence_number
    where s.document_id = :id
    order by s.sentence_number
"""


def explain(warehouse: Warehouse, wanted: str) -> str:
    """`wanted` is a source_key, a document_id, or part of a title."""
    if "fct_documents" not in warehouse.tables("work"):
        raise TopicshiftError("Nothing is cleaned yet. Run `topicshift run --until sentences`.")
    documents = _find(warehouse, wanted)
    if not documents:
        raise TopicshiftError(
            f"No document has the id or title '{wanted}'. If it is new, run `topicshift run` first."
        )
    read = [document for document in documents if document["reason"] != "copy"] or documents
    if len(read) == 1:
        lines = _account(warehouse, read[0], copies=len(documents) - 1)
    else:
        lines = _choices(documents)
    # A message must not be able to send escape codes to the terminal.
    return "\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines)


def _find(warehouse: Warehouse, wanted: str) -> list[Row]:
    select = "select * from {work}.fct_documents where %s order by occurred_at, document_id"
    by_id = "source_key in (:wanted, :bracketed) or cast(document_id as nvarchar(20)) = :wanted"
    by_title = "replace(lower(title), :part, '') <> lower(title)"
    return warehouse.rows(select % by_id, wanted=wanted, bracketed=f"<{wanted}>") or warehouse.rows(
        select % by_title, part=wanted.lower()
    )


def _choices(documents: list[Row]) -> Iterator[str]:
    yield f"{len(documents):,} documents fit. Ask about one by its number:"
    for document in documents[:MOST_LISTED]:
        yield f"{document['document_id']:>19}  {document['reason']:<16}  {_heading(document)}"
    if len(documents) > MOST_LISTED:
        yield f"and {len(documents) - MOST_LISTED:,} more."


def _heading(document: Row) -> str:
    parts = (document[name] for name in ("occurred_at", "cohort", "author", "title"))
    return " | ".join(str(part) for part in parts if part)


def _account(warehouse: Warehouse, document: Row, copies: int) -> Iterator[str]:
    reason = document["reason"]
    yield f"{document['source']} {document['source_key']} (document {document['document_id']})"
    yield _heading(document)
    yield f"{'Kept' if document['is_kept'] else f'Dropped: {reason}'}. {REASONS[reason]}"
    if copies:
        yield f"Other copies, which do not count again: {copies:,}."
    if reason not in WITHHELD:
        yield ""
        yield from _lines(warehouse, document)


def _lines(warehouse: Warehouse, document: Row) -> Iterator[str]:
    lines = warehouse.rows(LINES, id=document["document_id"])
    if not lines:
        yield "Its body is empty, or has changed since the last run."
    otherwise = "kept" if document["is_kept"] else document["reason"]
    sentences = defaultdict(list)
    for sentence in warehouse.rows(SENTENCES, id=document["document_id"]):
        sentences[sentence["last_line"]].append(sentence)
    for line in lines:
        fate = line["reason"] or line["speaker"] or ("own text" if sentences else otherwise)
        yield f"{line['line_number']:>5}  {fate:<18}  {'' if fate in WITHHELD else line['text']}"
        for sentence in sentences.get(line["line_number"], []):
            yield f"{'':>7}-> {sentence['reason'] or otherwise:<15}  {sentence['text']}"
