"""The text of a PDF."""

import re
import zlib
from collections import Counter
from contextlib import closing, suppress

import pypdfium2

from topicshift.ingest import limits
from topicshift.ingest.documents import UnreadableError
from topicshift.ingest.text import tidy

EDGE_LINES = 4
# PDFium joins the two lines, and leaves one of these marks for the hyphen.
BROKEN_WORD = re.compile(r"\b(\w+)[\x02\ufffe](\w*)")
STREAM = re.compile(rb">>\s*stream\r?\n")


def pages_of(content: bytes) -> list[str]:
    _check_unpacked(content)
    try:
        document = pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError:
        raise UnreadableError("It is damaged, protected by a password, or no PDF.") from None
    pages, characters = [], 0
    with closing(document):
        if len(document) > limits.PDF_PAGES:
            raise UnreadableError(f"It has more than the limit of {limits.PDF_PAGES:,} pages.")
        for page in document:
            with closing(page):
                pages.append(tidy(page.get_textpage().get_text_range()))
            characters += len(pages[-1])
            limits.check_body(characters)
    if not characters:
        raise UnreadableError("It has no text. If it is a scan, run it through OCR first.")
    return _mend_hyphens(pages)


def _mend_hyphens(pages: list[str]) -> list[str]:
    """A word broken at the end of a line keeps its hyphen, unless it is written whole elsewhere."""
    words = {word for page in pages for word in re.findall(r"\w+", page.lower())}

    def mend(found: re.Match[str]) -> str:
        whole = found[1] + found[2]
        return whole if whole.lower() in words else f"{found[1]}-{found[2]}"

    return [BROKEN_WORD.sub(mend, page) for page in pages]


def _check_unpacked(content: bytes) -> None:
    """PDFium sets no limit of its own. It unpacks no picture in order to find text."""
    room, end = limits.UNPACKED_PDF_BYTES, 0
    while found := STREAM.search(content, end):
        described = content[max(end, found.start() - 1_000) : found.start()]
        end = content.find(b"endstream", found.end()) % (len(content) + 1)
        if not re.search(rb"/Subtype\s*/Image", described):
            with suppress(zlib.error):
                room -= len(zlib.decompressobj().decompress(content[found.end() : end], room))
        if room <= 0:
            raise UnreadableError(limits.too_large("Unpacked, the file", limits.UNPACKED_PDF_BYTES))


def without_running_heads(pages: list[str]) -> str:
    """Drops the lines that open or close most pages, so that sentences run on across them."""
    lines = [[line for line in page.split("\n") if line.strip()] for page in pages]
    seen = Counter(
        shape
        for page in lines
        for shape in set(map(_shape, page[:EDGE_LINES] + page[-EDGE_LINES:]))
    )
    running = {shape for shape, count in seen.items() if count >= max(2, 0.6 * len(pages))}
    kept = []
    for page in lines:
        for edge in (0, -1):
            for _ in range(EDGE_LINES):
                if page and _shape(page[edge]) in running and not page[edge].endswith(":"):
                    del page[edge]
        kept += page
    return "\n".join(kept)


def _shape(line: str) -> str:
    return re.sub(r"\d+", "0", line.strip())
