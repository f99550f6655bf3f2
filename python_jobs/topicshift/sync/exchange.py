"""A mailbox's feeds: Graph has one for each folder."""

from collections.abc import Iterable, Iterator
from functools import partial

from topicshift.ingest import graph_message
from topicshift.ingest.documents import Entry
from topicshift.sync.feeds import Feed
from topicshift.sync.graph import Graph, Item

# Graph's names for these folders, whatever the mailbox's language.
NEVER_READ = ("drafts", "outbox", "junkemail")
SELECT = "?$select=" + ",".join(graph_message.PROPERTIES)
WHOLE = {"body", "subject", "sentDateTime", "internetMessageId"}


def feeds(graph: Graph, mailbox: str, skipped_names: Iterable[str]) -> Iterator[Feed]:
    unwanted = (graph.url("users/{}/mailFolders/{}", mailbox, name) for name in NEVER_READ)
    ids = {folder["id"] for folder in map(graph.item_if_any, unwanted) if folder}
    names = {name.casefold() for name in skipped_names}
    fetch = partial(_fetch, graph, mailbox)
    listings = [graph.url("users/{}/mailFolders", mailbox)]
    while listings:
        for folder in [one for page in graph.pages(listings.pop()) for one in page["value"]]:
            is_search = folder.get("@odata.type", "").endswith("mailSearchFolder")
            if is_search or folder["id"] in ids or folder["displayName"].casefold() in names:
                continue
            ids.add(folder["id"])
            url = graph.url("users/{}/mailFolders/{}", mailbox, folder["id"])
            if folder.get("childFolderCount"):
                listings.append(f"{url}/childFolders")
            yield Feed("emails", mailbox, f"{url}/messages/delta{SELECT}", fetch)


def _fetch(graph: Graph, mailbox: str, item: Item) -> Entry | None:
    """A removal may be only a move, and being read or flagged changes nothing that is stored."""
    if "@removed" in item or item.keys().isdisjoint(graph_message.PROPERTIES):
        return None
    message: Item | None = item
    if not item.keys() >= WHOLE:
        message = graph.item_if_any(graph.url("users/{}/messages/{}", mailbox, item["id"]) + SELECT)
    if message is None or message.get("isDraft"):
        return None
    return Entry("", message, graph_message.to_document)
