"""Files that each hold one transcript."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from topicshift.ingest import captions, limits
from topicshift.ingest.dating import find_date
from topicshift.ingest.documents import Document, Entry, Options, UnreadableError
from topicshift.ingest.text import decode, tidy


def read_text(path: Path, options: Options) -> Iterator[Entry]:
    content = limits.read_document(path)
    text = decode(content, options.encoding)
    if text.count("\0") > 10:
        raise UnreadableError("It is not text.")
    limits.check_body(len(text))
    text = tidy(text)
    if path.suffix.lower() in (".vtt", ".srt") or text.startswith("WEBVTT"):
        yield _entry(path, options, captions.heading(text), captions.to_turns(text))
    else:
        yield _from_prose(path, options, text)


def read_word(path: Path, options: Options) -> Iterator[Entry]:
    import docx

    limits.check_unpacked(path, limits.UNPACKED_WORD_BYTES)
    paragraphs = [tidy(text) for text in _paragraphs(docx.Document(str(path)))]
    limits.check_body(sum(map(len, paragraphs)))
    text = "\n".join(paragraphs)
    yield _from_prose(path, options, text, "\n\n".join(filter(None, paragraphs)))


def read_pdf(path: Path, options: Options) -> Iterator[Entry]:
    from topicshift.ingest import pdf

    pages = pdf.pages_of(limits.read_document(path))
    yield _entry(path, options, "\n".join(pages[:2]), pdf.without_running_heads(pages))


def _paragraphs(container: Any) -> Iterator[str]:
    for block in container.iter_inner_content():
        if hasattr(block, "rows"):
            for row in block.rows:
                for cell in dict.fromkeys(row.cells):
                    yield from _paragraphs(cell)
        else:
            yield block.text


def _from_prose(path: Path, options: Options, text: str, otherwise: str | None = None) -> Entry:
    if turns := captions.from_teams(text):
        return _entry(path, options, captions.heading(text), turns)
    return _entry(path, options, text, otherwise or text)


def _entry(path: Path, options: Options, heading: str, body: str) -> Entry:
    def parse(body: str) -> Document:
        moment = options.date if options.date_wins else None
        moment = moment or find_date(heading, path.stem, options.date_order)
        return Document(body, moment, key=path.name, title=path.stem, folder=str(path.parent))

    return Entry("", body, parse)
