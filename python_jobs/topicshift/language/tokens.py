"""Splitting text into word forms, with `M&A`, `5G`, `COVID-19` and `Nestlé` left whole."""

import re
import unicodedata
from functools import lru_cache

# Vowel signs and other combining marks, which `\w` leaves out.
_LETTER = r"[\w\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff]"
_TOKEN = re.compile(
    rf"""
    \w+?(?=n't\b) | n't\b | '(?:s|re|ve|ll|d|m)\b
    | (?:\w-|\.(?=net\b))? {_LETTER}+
      (?: (?:[&.] | -(?=\d) | (?<=\d)-(?=\w\b)) {_LETTER}+ )* (?:\+\+|\#)?
    | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ADDRESS = re.compile(r"\w@\w|://|www\.", re.IGNORECASE)
_NUMBER_OR_TIME = re.compile(
    r"[\d.-]*\d(st|nd|rd|th|s|am|pm|a\.m|p\.m|k|m|mm|b|bn|x)?|(q[1-4]|[1-4]q|h[12]|[12]h|fy|cy)\d*",
    re.IGNORECASE,
)
LONGEST_WORD = 40
CHUNKS_KEPT = 200_000


def tokens(text: str) -> list[str]:
    """Words and punctuation."""
    return [token for chunk in text.split() for token in chunk_tokens(chunk)]


@lru_cache(CHUNKS_KEPT)
def chunk_tokens(chunk: str) -> tuple[str, ...]:
    """The tokens of a run of characters without ASCII spaces."""
    if len(parts := chunk.split()) != 1:
        return tuple(token for part in parts for token in chunk_tokens(part))
    if _ADDRESS.search(chunk) or len(chunk) > 5 * LONGEST_WORD:
        return ("@",)
    plain = unicodedata.normalize("NFKC", chunk).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return tuple(_TOKEN.findall(plain))


def is_word(token: str) -> bool:
    return (
        1 < len(token) <= LONGEST_WORD
        and "'" not in token
        and any(map(str.isalpha, token))
        and not _NUMBER_OR_TIME.fullmatch(token)
    )


def is_capitalised(form: str) -> bool:
    """Written as a name would be, unlike `IBM` and `eBay`."""
    return form[0].isupper() and not form.isupper()
