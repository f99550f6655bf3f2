"""The feed of transcripts from the Teams meetings that one person organised."""

from functools import partial

from topicshift.ingest import captions
from topicshift.ingest.dates import parse_date
from topicshift.ingest.documents import Document, Entry, refused
from topicshift.sync.feeds import Feed
from topicshift.sync.graph import Graph, GraphError, Item

DELTA = "users/{0}/onlineMeetings/getAllTranscripts(meetingOrganizerUserId='{0}')/delta"
MEETING = "users/{}/onlineMeetings/{}"
CONTENT = MEETING + "/transcripts/{}/content?$format=text/vtt"


def feeds(graph: Graph, organizer: str) -> list[Feed]:
    user = organizer
    if "@" in organizer:
        user = graph.item(graph.url("users/{}?$select=id", organizer))["id"]
    return [Feed("transcripts", organizer, graph.url(DELTA, user), partial(_fetch, graph, user))]


def _fetch(graph: Graph, user: str, item: Item) -> Entry | None:
    if "@removed" in item:
        return None
    if not item.get("meetingId"):
        return refused("", "It belongs to no scheduled meeting.")
    try:
        content = graph.content(graph.url(CONTENT, user, item["meetingId"], item["id"]))
    except GraphError as error:
        # Any other refusal stops the feed here, so that nothing is missed once it is mended.
        if error.status not in (404, 410):
            raise
        return refused("", "Graph no longer has its text: the meeting has expired or was deleted.")
    meeting = graph.item_if_any(graph.url(MEETING, user, item["meetingId"]), absent=(403, 404))

    def parse(vtt: str) -> Document:
        title = (meeting or {}).get("subject") or "Teams meeting"
        moment = parse_date(item.get("createdDateTime"))
        return Document(captions.to_turns(vtt), moment, key=item["id"], title=title)

    return Entry("", content.decode("utf-8-sig", errors="replace"), parse)
