"""Bytes as text, and text as a warehouse can hold it."""

import unicodedata
from functools import partial
from pathlib import Path

import chardet

SAMPLE_BYTES = 200_000
# Offered every Latin code page, the detector takes a lone pound sign for Polish.
ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"),
    *("mac-roman", "cp1251", "cp932", "euc-jp", "iso-2022-jp", "cp949", "gb18030", "big5"),
)


def decode(content: bytes, encoding: str | None = None) -> str:
    return content.decode(encoding or _encoding_of(content, len(content)), errors="replace")


def encoding_of_file(path: Path) -> str:
    """A large table may run for many megabytes before its first accent."""
    with path.open("rb") as file:
        blocks = iter(partial(file.read, SAMPLE_BYTES), b"")
        telling = next((block for block in blocks if not block.isascii() or b"\0" in block), b"")
    return _encoding_of(telling, SAMPLE_BYTES)


def _encoding_of(sample: bytes, size: int) -> str:
    found = chardet.detect(sample, include_encodings=ENCODINGS, max_bytes=size or 1)
    return found["encoding"] or "utf-8"


def tidy(text: str) -> str:
    """One spelling of line ends and accents, and nothing that a driver would refuse."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.encode(errors="replace").decode())
    return text.replace("\0", "").replace("\ufeff", "").strip()


def clip(text: str, size: int) -> str:
    """SQL Server measures a column in UTF-16 units."""
    if len(text) <= size // 2:
        return text
    return text[:size].encode("utf-16-le")[: 2 * size].decode("utf-16-le", errors="ignore")
