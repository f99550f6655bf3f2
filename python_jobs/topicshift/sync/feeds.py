"""Follows a delta feed. Each page is saved together with the link to the next, or not at all."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from topicshift.ingest.documents import Entry, Kind
from topicshift.ingest.erased import Erased
from topicshift.ingest.store import Store
from topicshift.ingest.tally import Tally
from topicshift.progress import bar
from topicshift.sync.graph import Graph, GraphError, Item
from topicshift.warehouse import Warehouse, utc_now

EXPIRED = {"syncstatenotfound", "syncstateinvalid", "resyncrequired"}


class Feed(NamedTuple):
    kind: Kind
    owner: str
    url: str
    # Gives None for a notice that brings no document.
    fetch: Callable[[Item], Entry | None]


def follow(feed: Feed, graph: Graph, warehouse: Warehouse, erased: Erased, tally: Tally) -> None:
    saved = warehouse.scalar("select link from {raw}.sync_positions where feed = :f", f=feed.url)
    with bar(feed.owner, None, feed.kind) as progress:
        for page in _pages(graph, saved, feed.url):
            link = page.get("@odata.nextLink") or page.get("@odata.deltaLink")
            if not link:
                raise GraphError("Graph's page has no link to go on from.")
            graph.check_host(link)
            fetched = ((item["id"], feed.fetch(item)) for item in page.get("value", ()))
            entries = {f"graph:{feed.owner}/{id_}": entry for id_, entry in fetched if entry}
            with warehouse.transaction():
                store = Store(warehouse, feed.kind, tally, erased)
                store.clear_rejects(list(entries))
                for origin, entry in entries.items():
                    store.take(entry, origin, cohort=feed.owner)
                store.flush()
                _save(warehouse, feed.url, link)
            progress.update(len(entries))


def _pages(graph: Graph, saved: str | None, start: str) -> Iterator[Item]:
    """Starting again is safe, because a document that is stored already changes nothing."""
    try:
        yield from graph.pages(saved or start)
    except GraphError as error:
        if error.status != 410 and EXPIRED.isdisjoint(map(str.lower, error.codes)):
            raise
        yield from graph.pages(start)


def _save(warehouse: Warehouse, feed: str, link: str) -> None:
    warehouse.execute("delete from {raw}.sync_positions where feed = :feed", feed=feed)
    warehouse.execute(
        "insert into {raw}.sync_positions (feed, link, saved_at) values (:feed, :link, :now)",
        feed=feed,
        link=link,
        now=utc_now(),
    )
