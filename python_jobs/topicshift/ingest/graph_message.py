"""A message as Microsoft Graph gives it, whether from a saved file or from `sync`."""

from typing import Any

from topicshift.ingest import mail
from topicshift.ingest.dates import parse_date
from topicshift.ingest.documents import Document, UnreadableError

PROPERTIES = (
    *("internetMessageId", "conversationId", "subject", "from", "sender", "body", "isDraft"),
    *("sentDateTime", "receivedDateTime", "internetMessageHeaders"),
)


def is_message(record: Any) -> bool:
    if not isinstance(record, dict):
        return False
    marked = not record.keys().isdisjoint({"@odata.etag", "@removed", "bodyPreview"})
    body = record.get("body")
    return isinstance(body, dict) or (marked and body is None)


def to_document(message: dict[str, Any]) -> Document:
    if message.get("isDraft"):
        raise UnreadableError(mail.DRAFT)
    if not message.get("body"):
        raise UnreadableError("Graph gave no body for it. Ask for `body` in $select.")
    author = (message.get("from") or message.get("sender") or {}).get("emailAddress") or {}
    sender, sender_name = mail.sender_of(author.get("address"), author.get("name"))
    written = message.get("sentDateTime") or message.get("receivedDateTime")
    headers = {h["name"].lower(): h["value"] for h in message.get("internetMessageHeaders") or ()}
    if "eventMessage" in message.get("@odata.type", ""):
        headers["message-class"] = "IPM.Schedule.Meeting"
    return Document(
        body=message["body"].get("content") or "",
        moment=parse_date(written) if written else None,
        key=mail.bare_id(message.get("internetMessageId")) or message.get("id"),
        title=message.get("subject"),
        thread_id=message.get("conversationId"),
        sender=sender,
        sender_name=sender_name,
        headers=mail.marks(headers),
    )
