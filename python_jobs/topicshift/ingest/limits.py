"""The most that is read. docs/your-data.md states the same figures."""

import zipfile
from pathlib import Path

from topicshift.ingest.documents import UnreadableError

MB = 1_000_000
BODY_CHARACTERS = 5_000_000
DOCUMENT_BYTES = 100 * MB
ROW_BYTES = 50 * MB
UNPACKED_WORD_BYTES = 50 * MB
UNPACKED_PDF_BYTES = 50 * MB
UNPACKED_WORKBOOK_BYTES = 500 * MB
PDF_PAGES = 2_000
MIME_DEPTH = 50
MIME_PARTS = 10_000


def too_large(what: str, limit: int) -> str:
    return f"{what} is larger than the limit of {limit // MB} MB."


def check_body(characters: int) -> None:
    if characters > BODY_CHARACTERS:
        raise UnreadableError(
            f"Its text is longer than the limit of {BODY_CHARACTERS:,} characters."
        )


def read_document(path: Path) -> bytes:
    if path.stat().st_size > DOCUMENT_BYTES:
        raise UnreadableError(too_large("The file", DOCUMENT_BYTES))
    return path.read_bytes()


def check_unpacked(path: Path, limit: int) -> None:
    """zipfile never reads past the sizes that an archive declares, so they can be trusted."""
    if not zipfile.is_zipfile(path):
        raise UnreadableError(f"It is damaged, protected by a password, or no {path.suffix} file.")
    with zipfile.ZipFile(path) as archive:
        parts = (part for part in archive.infolist() if "/media/" not in part.filename)
        if sum(part.file_size for part in parts) > limit:
            raise UnreadableError(too_large("Unpacked, the file", limit))
