"""Outlook's .msg files."""

from collections.abc import Iterator
from pathlib import Path

from compressed_rtf import decompress
from oxmsg import Message
from striprtf.striprtf import rtf_to_text

from topicshift.ingest import limits, mail
from topicshift.ingest.dates import parse_date
from topicshift.ingest.documents import Document, Entry, Options, UnreadableError

# Property ids, from [MS-OXPROPS].
SENSITIVITY = 0x0036
SENDER_NAME = 0x0C1A
MESSAGE_DELIVERY_TIME = 0x0E06
RTF_COMPRESSED = 0x1009
INTERNET_MESSAGE_ID = 0x1035
SENDER_SMTP_ADDRESS = 0x5D01
SENSITIVITIES = {1: "personal", 2: "private", 3: "company-confidential"}
NOT_MAIL = ("ipm.contact", "ipm.appointment", "ipm.task", "ipm.stickynote", "ipm.distlist")
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def read_msg(path: Path, options: Options) -> Iterator[Entry]:
    content = limits.read_document(path)
    if not content.startswith(COMPOUND_FILE):
        raise UnreadableError("It is not an Outlook message.")
    yield Entry("", None, lambda _: _to_document(Message.load(content)))


def _to_document(message: Message) -> Document:
    properties = message.properties
    if message.message_class.lower().startswith(NOT_MAIL):
        raise UnreadableError(f"It is not a message but an {message.message_class} item.")
    moment = message.sent_date or properties.date_prop_value(MESSAGE_DELIVERY_TIME)
    if moment is None:
        raise UnreadableError(mail.DRAFT)
    headers = {name.lower(): value for name, value in message.message_headers.items()}
    headers.pop("content-type", None)
    if message.message_class != "IPM.Note":
        headers["message-class"] = message.message_class
    headers.setdefault(
        "sensitivity", SENSITIVITIES.get(properties.int_prop_value(SENSITIVITY) or 0, "")
    )
    address, name = mail.split_sender(message.sender or "")
    sender, sender_name = mail.sender_of(
        address if "@" in (address or "") else properties.str_prop_value(SENDER_SMTP_ADDRESS),
        properties.str_prop_value(SENDER_NAME) or name,
    )
    return Document(
        body=_body(message),
        moment=parse_date(moment),
        key=mail.bare_id(
            properties.str_prop_value(INTERNET_MESSAGE_ID) or headers.get("message-id")
        ),
        title=message.subject,
        sender=sender,
        sender_name=sender_name,
        headers=mail.marks(headers),
    )


def _body(message: Message) -> str:
    if (plain := message.body) and plain.strip():
        return plain
    if html := message.html_body:
        return html
    if rich := message.properties.binary_prop_value(RTF_COMPRESSED):
        limits.check_body(len(rich))
        return rtf_to_text(decompress(rich).decode("latin-1"), errors="replace")
    if "smime" in message.message_class.lower():
        raise UnreadableError(mail.ENCRYPTED)
    return ""
