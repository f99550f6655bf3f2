"""RFC 822 messages."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parseaddr, parsedate_to_datetime
from functools import lru_cache

import webencodings
from fast_mail_parser import ParseError, PyLazyMimePart, parse_email_tree

from topicshift.ingest import limits
from topicshift.ingest.dates import parse_date
from topicshift.ingest.documents import DateOrder, Document, UnreadableError
from topicshift.ingest.text import decode

DRAFT = "It is a draft that was never sent."
ENCRYPTED = "It is encrypted, or signed in a way that hides its text."
TOO_DEEP = f"Its parts are nested more than {limits.MIME_DEPTH} deep."
# The headers by which dbt knows automatic, bulk and sensitive mail.
MARKS = (
    *("auto-submitted", "precedence", "return-path", "feedback-id"),
    *("list-id", "list-post", "list-unsubscribe"),
    *("x-autoreply", "x-autorespond", "x-auto-response-suppress", "x-failed-recipients"),
    *("content-type", "content-class", "message-class", "sensitivity", "msip_labels"),
)
TELLING_TYPES = ("multipart/report", "text/calendar")
SEALED_TYPES = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
CHARSET = re.compile(r"""charset\s*=\s*["']?([\w.:-]+)""", re.IGNORECASE)
NAME_THEN_ADDRESS = re.compile(r"([^<>]*)<([^<>]*)>\s*")
ADDRESS_THEN_NAME = re.compile(r"([^()]*)\((.*)\)\s*")


def from_message(
    raw: bytes | str, order: DateOrder | None = None, moment: datetime | None = None
) -> Document:
    """A message given as `str` has been decoded already, whatever charset it declares."""
    decoded = isinstance(raw, str)
    root = _parse(raw.encode(errors="replace") if isinstance(raw, str) else raw)
    headers = {name.lower(): values[0] for name, values in root.headers.items()}
    if headers.keys().isdisjoint({"from", "date", "subject", "message-id"}):
        raise UnreadableError("It is not an email: it has no From, Date or Subject header.")
    if root.content_type in SEALED_TYPES:
        raise UnreadableError(ENCRYPTED)
    parts = list(_parts(root, depth=1))
    headers["content-type"] = " ".join(
        {part.content_type for part in parts}.intersection(TELLING_TYPES)
    )
    sender, sender_name = split_sender(headers.get("from", "")[:1_000])
    return Document(
        body=_body(root, decoded),
        moment=moment or _date(headers, order),
        key=bare_id(headers.get("message-id")),
        title=headers.get("subject"),
        sender=sender,
        sender_name=sender_name,
        headers=marks(headers),
    )


def _parse(content: bytes) -> PyLazyMimePart:
    if content.count(b"\n--") > limits.MIME_PARTS and re.search(rb"(?i)boundary\s*=", content):
        raise UnreadableError(f"It has more than the limit of {limits.MIME_PARTS:,} parts.")
    try:
        return parse_email_tree(content.removeprefix(b"\xef\xbb\xbf").lstrip(), mode="lazy")
    except ParseError as error:
        reason = TOO_DEEP if "nest" in str(error) else "It is not a well-formed email."
        raise UnreadableError(reason) from None


def _parts(part: PyLazyMimePart, depth: int) -> Iterator[PyLazyMimePart]:
    if depth > limits.MIME_DEPTH:
        raise UnreadableError(TOO_DEEP)
    yield part
    for child in () if part.is_message else part.children:
        yield from _parts(child, depth + 1)


def _body(part: PyLazyMimePart, decoded: bool) -> str:
    """What the sender wrote, plain if there is a choice. An attached message is someone else's."""
    if part.is_message or part.disposition == "attachment":
        return ""
    if part.content_type in ("text/plain", "text/html"):
        return _text(part, decoded)
    children = [child for child in part.children if not child.filename]
    if part.content_type == "multipart/alternative":
        children.sort(key=lambda child: child.content_type != "text/plain")
        return next((text for child in children if (text := _body(child, decoded)).strip()), "")
    return "\n".join(filter(None, (_body(child, decoded) for child in children)))


def _text(part: PyLazyMimePart, decoded: bool) -> str:
    try:
        content = part.content or b""
    except ParseError:
        raise UnreadableError("Its body is not valid base64 or quoted-printable.") from None
    headers = {name.lower(): values[0].lower() for name, values in part.headers.items()}
    packed = headers.get("content-transfer-encoding", "").strip() in ("base64", "quoted-printable")
    declared = CHARSET.search(headers.get("content-type", ""))
    if decoded and not packed and not content.isascii():
        return content.decode(errors="replace")
    # Mail that calls itself ASCII often is not, and then its label says nothing.
    if declared and (content.isascii() or "ascii" not in declared[1]):
        return decode(content, _codec(declared[1]))
    return decode(content)


@lru_cache(100)
def _codec(charset: str) -> str | None:
    """Labels mean what they mean to a browser: mail marked Latin-1 is really Windows-1252."""
    known = webencodings.lookup(charset)
    if known and known.name not in ("replacement", "x-user-defined"):
        return known.codec_info.name
    with suppress(LookupError):
        b"a".decode(charset, errors="replace")
        return charset
    return None


def _date(headers: Mapping[str, str], order: DateOrder | None) -> datetime | None:
    written = headers.get("date", "").strip() or headers.get("received", "").partition(";")[2]
    if not written:
        return None
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(written)
        if moment.tzinfo or "-0000" in written:
            return parse_date(moment.replace(tzinfo=moment.tzinfo or UTC))
    return parse_date(written, order)


def bare_id(message_id: str | None) -> str | None:
    return (message_id or "").strip().strip("<>") or None


def marks(headers: Mapping[str, str]) -> str | None:
    lines = (f"{name}: {' '.join(v[:250].split())}" for name in MARKS if (v := headers.get(name)))
    return "\n".join(lines).lower() or None


def split_sender(written: str) -> tuple[str | None, str | None]:
    """`parseaddr` gives up on `Doe, Jane <jd@example.com>` and on a name alone."""
    if found := NAME_THEN_ADDRESS.fullmatch(written):
        return sender_of(found[2], found[1])
    if (found := ADDRESS_THEN_NAME.fullmatch(written)) and re.search("@| at ", found[1]):
        return sender_of(found[1], found[2])
    if "<" in written:
        return sender_of(*reversed(parseaddr(written)))
    return sender_of(written, None) if "@" in written else sender_of(None, written)


def sender_of(address: str | None, name: str | None) -> tuple[str | None, str | None]:
    """Exchange gives colleagues a directory path, such as /O=FIRM/CN=JANE, for an address."""
    name = (name or "").strip(" \t\r\n\"'") or None
    address = (address or "").strip()
    if name and (address in ("", name) or address.lower().startswith("/o=")):
        return name, name
    return address.lower() or None, name
