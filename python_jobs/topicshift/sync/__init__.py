"""Brings Exchange mail and Teams transcripts into the raw tables, through Microsoft Graph."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import requests

from topicshift.errors import TopicshiftError
from topicshift.ingest.documents import Kind
from topicshift.ingest.erased import Erased
from topicshift.ingest.tally import Tally, printable
from topicshift.settings.sync import SyncSettings
from topicshift.sync import exchange, teams
from topicshift.sync.feeds import follow
from topicshift.sync.graph import Graph, GraphError
from topicshift.sync.signin import SignIn
from topicshift.warehouse import Warehouse


def sync(settings: SyncSettings, warehouse: Warehouse, tallies: Mapping[Kind, Tally]) -> None:
    """`tallies` belongs to the caller, since what was stored before a failure stays stored."""
    if not (settings.graph_mailboxes or settings.graph_organizers):
        raise TopicshiftError(
            "There is nothing to sync. Set graph_mailboxes or graph_organizers, as in "
            "docs/microsoft-365.md."
        )
    failures: dict[str, None] = {}
    erased, feeds = Erased(warehouse), []
    with requests.Session() as session:
        graph = Graph(settings.graph_url, SignIn(settings), session)
        for mailbox in dict.fromkeys(map(str.lower, settings.graph_mailboxes)):
            with _noting(failures, mailbox):
                feeds += list(exchange.feeds(graph, mailbox, settings.graph_skip_folders))
        for organizer in dict.fromkeys(map(str.lower, settings.graph_organizers)):
            with _noting(failures, organizer):
                feeds += teams.feeds(graph, organizer)
        for feed in feeds:
            with _noting(failures, feed.owner):
                follow(feed, graph, warehouse, erased, tallies[feed.kind])
    if failures:
        raise TopicshiftError("\n  ".join(["Not everything could be synced:", *failures]))


@contextmanager
def _noting(failures: dict[str, None], owner: str) -> Iterator[None]:
    try:
        yield
    except GraphError as error:
        failures[printable(f"{owner}: {error}")] = None
