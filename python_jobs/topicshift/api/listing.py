"""The published topics and their sentences. No model is loaded."""

from dataclasses import dataclass
from datetime import datetime

from topicshift.errors import TopicshiftError
from topicshift.publish import require_published
from topicshift.warehouse import Warehouse, reading
from topicshift.workspace import Workspace

TOPICS = """
    select topic_id, label, kind, theme, sentences, words, is_hidden
    from {marts}.dim_topics
    order by sentences desc, topic_id
"""
TYPICAL = """
    with best_of_conversation as (
        select s.sentence_id, s.text, s.cohort, s.author, s.occurred_at, t.similarity,
            row_number() over (
                partition by s.conversation_id order by t.similarity desc, s.sentence_id
            ) as place
        from {text}.<members> as t
        inner join {text}.fct_sentences as s on t.sentence_id = s.sentence_id
        where t.topic_id = :topic_id
    ),
    first_of_text as (
        select sentence_id, text, cohort, author, occurred_at, similarity,
            row_number() over (partition by text order by sentence_id) as place
        from best_of_conversation
        where place = 1
    ),
    ranked as (
        select sentence_id, text, cohort, author, occurred_at, similarity,
            row_number() over (order by similarity desc, sentence_id) as place
        from first_of_text
        where place = 1
    )
    select sentence_id, text, similarity, occurred_at, cohort, author
    from ranked
    where place <= :top
    order by place
"""


@dataclass(frozen=True)
class Topic:
    """`kind` is `topic`, `pleasantry` or `watch`."""

    topic_id: int
    label: str
    kind: str
    theme: str | None
    sentences: int
    words: list[str]
    is_hidden: bool


@dataclass(frozen=True)
class Sentence:
    sentence_id: int
    text: str
    similarity: float
    occurred_at: datetime | None
    cohort: str
    author: str | None


def list_topics(workspace: Workspace, hidden: bool = False) -> list[Topic]:
    """From the largest."""
    with reading(workspace) as warehouse:
        return [t for t in read_topics(warehouse).values() if hidden or not t.is_hidden]


def get_topic(workspace: Workspace, topic_id: int) -> Topic:
    """The topic, or the one that it was merged into."""
    with reading(workspace) as warehouse:
        return find_topic(warehouse, topic_id)


def typical_sentences(workspace: Workspace, topic_id: int, top: int = 10) -> list[Sentence]:
    """Those most similar to the topic, no two of one conversation or one text."""
    with reading(workspace) as warehouse:
        topic = find_topic(warehouse, topic_id)
        members = "fct_watch_sentences" if topic.kind == "watch" else "fct_sentence_topics"
        sql = TYPICAL.replace("<members>", members)
        return [Sentence(**row) for row in warehouse.rows(sql, topic_id=topic.topic_id, top=top)]


def read_topics(warehouse: Warehouse) -> dict[int, Topic]:
    require_published(warehouse)
    topics = {}
    for row in warehouse.rows(TOPICS):
        words = row["words"].split(", ") if row["words"] else []
        row.update(words=words, is_hidden=bool(row["is_hidden"]))
        topics[row["topic_id"]] = Topic(**row)
    return topics


def read_merges(warehouse: Warehouse) -> dict[int, int]:
    """For each of the model's topics, the one that it counts as."""
    if "int_merges" not in warehouse.tables("work"):
        return {}
    rows = warehouse.rows("select topic_id, end_id from {work}.int_merges")
    return {row["topic_id"]: row["end_id"] for row in rows}


def find_topic(warehouse: Warehouse, topic_id: int) -> Topic:
    topics = read_topics(warehouse)
    topic = topics.get(topic_id) or topics.get(read_merges(warehouse).get(topic_id, topic_id))
    if topic is None:
        raise TopicshiftError(f"There is no topic {topic_id}. `topicshift topics` lists them.")
    return topic
