"""Files of mail: one message, an mbox of many, or a body saved alone."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from topicshift.ingest import limits, mail
from topicshift.ingest.dating import find_date
from topicshift.ingest.documents import Document, Entry, Options, refused
from topicshift.ingest.text import decode

POSTMARK = re.compile(rb"From [^\n]{0,400}\d:\d\d[^\n]{0,40}\d{4}[^\n]{0,40}\n|From (- ?)?\r?\n")
ESCAPED_FROM = re.compile(rb">+From ")


def read_message(path: Path, options: Options) -> Iterator[Entry]:
    yield Entry(
        "", limits.read_document(path), partial(mail.from_message, order=options.date_order)
    )


def read_mbox(path: Path, options: Options) -> Iterator[Entry]:
    parse = partial(mail.from_message, order=options.date_order)
    for number, content in enumerate(_mbox_messages(path), 1):
        if len(content) > limits.DOCUMENT_BYTES:
            yield refused(f"message {number}", limits.too_large("It", limits.DOCUMENT_BYTES))
        else:
            yield Entry(f"message {number}", content, parse)


def _mbox_messages(path: Path) -> Iterator[bytes]:
    """`mailbox.mbox` would cut a message at any line of its text that starts with "From "."""
    message = bytearray()
    with path.open("rb") as file:
        for line in iter(partial(file.readline, limits.MB), b""):
            if line.startswith(b"From ") and POSTMARK.match(line):
                if message.strip():
                    yield bytes(message)
                message.clear()
            elif len(message) <= limits.DOCUMENT_BYTES:
                message += line[1:] if line[:1] == b">" and ESCAPED_FROM.match(line) else line
    if message.strip():
        yield bytes(message)


def read_bare_body(path: Path, options: Options) -> Iterator[Entry]:
    """A date within it is that of some quoted message, so only its name is asked."""

    def parse(body: str) -> Document:
        moment = find_date("", path.stem, options.date_order)
        return Document(body, moment, key=path.name, folder=str(path.parent))

    yield Entry("", decode(limits.read_document(path), options.encoding), parse)
