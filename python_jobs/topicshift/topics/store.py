"""Everything that the topic job reads from the warehouse and writes to it."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

import pandas as pd

from topicshift.errors import TopicshiftError
from topicshift.topics.catalogue import Catalogue, Event, Topic
from topicshift.topics.model import FORMAT, TopicModel
from topicshift.warehouse import Warehouse, utc_now

# Each sentence that the job has read is in one of these.
READ_TABLES = ("assignments", "short_sentences")
SENTENCE_TABLES = (*READ_TABLES, "watch_matches", "map_points")
MODELS_KEPT = 3
EVERY = "1 = 1"
NEW = " and ".join(
    f"not exists (select 1 from {{store}}.{table} as a where a.sentence_id = s.sentence_id)"
    for table in READ_TABLES
)
DATED = "occurred_at >= :start and occurred_at < :end"
TO_ASSIGN = "sentence_id, source, text"
TO_SAMPLE = f"{TO_ASSIGN}, conversation_id, author, occurred_at"
_VANISHED = (
    "from {store}.<table> where not exists "
    "(select 1 from {work}.fct_sentences as s where s.sentence_id = <table>.sentence_id)"
)


@dataclass(frozen=True)
class Saved:
    version: int
    model: TopicModel
    # A digest of the watch list that the stored matches are for.
    watched: str


def sentences(
    warehouse: Warehouse, columns: str, where: str = EVERY, **params: Any
) -> Iterator[pd.DataFrame]:
    sql = f"select {columns} from {{work}}.fct_sentences as s where {where}"
    return warehouse.batches(sql, **params)


def with_assignments(warehouse: Warehouse) -> Iterator[pd.DataFrame]:
    """Every sentence. One that has no assignment gets a wording that no lemmas have."""
    return warehouse.batches(
        "select s.sentence_id, source, text, coalesce(wording, -1) as wording,"
        " coalesce(topic_id, -1) as topic_id, coalesce(similarity, 0) as similarity"
        " from {work}.fct_sentences as s"
        " left join {store}.assignments as a on a.sentence_id = s.sentence_id"
    )


def count_sentences(warehouse: Warehouse, where: str = EVERY) -> int:
    return warehouse.scalar(f"select count(*) from {{work}}.fct_sentences as s where {where}")


def source_sizes(warehouse: Warehouse) -> list[int]:
    sql = "select count(*) as n from {work}.fct_sentences group by source"
    return [row["n"] for row in warehouse.rows(sql)]


def map_points(warehouse: Warehouse) -> pd.DataFrame:
    return warehouse.read("select sentence_id, x, y from {store}.map_points")


def people(warehouse: Warehouse) -> list[str]:
    return [row["name"] for row in warehouse.rows("select name from {work}.int_people")]


def stop_words(warehouse: Warehouse) -> list[str]:
    rows = warehouse.rows("select word from {work}.stg_stop_words")
    return sorted({row["word"].strip().lower() for row in rows} - {""})


def watch_list(warehouse: Warehouse) -> dict[str, list[str]]:
    """Each theme's examples. A row with none stands for the theme's own name."""
    themes: dict[str, set[str]] = {}
    for row in warehouse.rows("select theme, example from {work}.stg_watch_list"):
        theme, example = (row["theme"] or "").strip(), (row["example"] or "").strip()
        if example and not theme:
            raise TopicshiftError("A row of watch_list.csv has an example but no theme.")
        if theme:
            themes.setdefault(theme, set()).add(example or theme)
    return {theme: sorted(themes[theme]) for theme in sorted(themes)}


def load_model(warehouse: Warehouse, version: int | None = None) -> Saved | None:
    """The given version or else the latest, or None if there is no such model."""
    version = version or warehouse.scalar("select max(model_version) from {store}.models")
    rows = warehouse.rows(
        "select format, watched, content from {store}.models where model_version = :version",
        version=version or 0,
    )
    if not rows or rows[0]["content"] is None:
        return None
    if rows[0]["format"] > FORMAT:
        raise TopicshiftError(
            f"The saved topic model has format version {rows[0]['format']}, and this topicshift "
            f"reads up to {FORMAT}. Upgrade topicshift."
        )
    return Saved(version, TopicModel.from_bytes(bytes(rows[0]["content"])), rows[0]["watched"])


def save_model(
    warehouse: Warehouse, model: TopicModel, watched: str, reason: str, events: list[Event]
) -> None:
    version = warehouse.scalar("select coalesce(max(model_version), 0) + 1 from {store}.models")
    row = {
        "model_version": version,
        "created_at": utc_now(),
        "reason": reason,
        "format": FORMAT,
        "settings": model.settings.model_dump_json(),
        "topics": int((model.rule.topic_ids >= 0).sum()),
        "sample_size": model.word_counts.sentences,
        "watched": watched,
        "content": model.to_bytes(),
    }
    warehouse.append("{store}.models", pd.DataFrame([row]))
    drop_models(warehouse, keeping=MODELS_KEPT)
    if events:
        frame = pd.DataFrame(map(asdict, events)).astype({"related_topic_id": "Int64"})
        warehouse.append("{store}.topic_events", frame.assign(model_version=version))


def drop_models(warehouse: Warehouse, keeping: int) -> None:
    """Older versions stay on record, without their content."""
    latest = warehouse.scalar("select max(model_version) from {store}.models")
    warehouse.execute(
        "update {store}.models set content = null "
        "where model_version <= :version and content is not null",
        version=latest - keeping,
    )


def load_catalogue(warehouse: Warehouse) -> Catalogue:
    words: dict[int, list[tuple[str, float]]] = {}
    for row in warehouse.rows("select * from {store}.topic_words order by topic_id, word_rank"):
        words.setdefault(row["topic_id"], []).append((row["word"], row["weight"]))
    rows = warehouse.rows("select * from {store}.topics order by topic_id")
    for row in rows:
        row["words"] = words.get(row["topic_id"], [])
    return {row["topic_id"]: Topic(**row) for row in rows}


def save_catalogue(warehouse: Warehouse, catalogue: Catalogue) -> None:
    active = [topic for topic in catalogue.values() if topic.status == "active"]
    words = [
        {"topic_id": topic.topic_id, "word_rank": rank, "word": word, "weight": round(weight, 6)}
        for topic in active
        for rank, (word, weight) in enumerate(topic.words, start=1)
    ]
    topics = pd.DataFrame(
        asdict(topic) | {"words": ", ".join(word for word, _ in topic.words)}
        for topic in catalogue.values()
    )
    types = {"successor_id": "Int64", "x": "Float64", "y": "Float64", "theme": "str"}
    warehouse.replace("{store}.topics", topics.astype(types))
    warehouse.replace("{store}.topic_words", pd.DataFrame(words))


def delete_assignments(warehouse: Warehouse) -> None:
    for table in (*READ_TABLES, "watch_matches"):
        warehouse.execute(f"delete from {{store}}.{table}")


def has_vanished(warehouse: Warehouse) -> bool:
    counts = ("select count(*) " + _VANISHED.replace("<table>", table) for table in READ_TABLES)
    return any(map(warehouse.scalar, counts))


def delete_vanished(warehouse: Warehouse) -> None:
    for table in SENTENCE_TABLES:
        warehouse.execute("delete " + _VANISHED.replace("<table>", table))
