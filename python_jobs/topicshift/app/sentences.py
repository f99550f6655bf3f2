"""The sentences behind a cell, and those around them."""

import pandas as pd

from topicshift.report.results import Row, grouped
from topicshift.warehouse import Warehouse

NEIGHBOURS = 2
MEMBERS = {
    "topic": ("fct_sentence_topics", "t.topic_id = :id"),
    "watch": ("fct_watch_sentences", "t.topic_id = :id"),
    "theme": (
        "fct_sentence_topics",
        "t.topic_id in (select topic_id from {marts}.dim_topics"
        " where theme_id = :id and kind = 'topic' and is_hidden = 0)",
    ),
}


def sentences_of(
    warehouse: Warehouse, scope: str, level: str, subject_id: int, period: str | None
) -> pd.DataFrame:
    """Every sentence that the cell counts, the most typical first."""
    table, belongs = MEMBERS[level]
    filters = {"id": subject_id, "source": None if scope == "all" else scope, "period": period}
    given = {name: value for name, value in filters.items() if value is not None}
    conditions = [belongs if name == "id" else f"t.{name} = :{name}" for name in given]
    return warehouse.read(
        f"""
        select t.period, s.occurred_at, s.source, s.cohort, s.author, d.title, s.text,
            t.similarity, s.source_key, s.sentence_id
        from {{text}}.{table} as t
        inner join {{text}}.fct_sentences as s on t.sentence_id = s.sentence_id
        inner join {{text}}.fct_documents as d on s.document_id = d.document_id
        where t.period is not null and {" and ".join(conditions)}
        order by t.similarity desc, s.sentence_id
        """,
        **given,
    )


def surroundings(warehouse: Warehouse, sentence_ids: tuple[int, ...]) -> dict[int, list[Row]]:
    """Each sentence among its neighbours in the document."""
    ids = {f"id{at}": sentence_id for at, sentence_id in enumerate(sentence_ids)}
    rows = warehouse.rows(
        f"""
        select s.sentence_id as centre_id, near.sentence_id, near.author, near.text
        from {{text}}.fct_sentences as s
        inner join {{text}}.fct_sentences as near on s.document_id = near.document_id
        where s.sentence_id in ({", ".join(f":{name}" for name in ids)})
            and abs(near.sentence_number - s.sentence_number) <= {NEIGHBOURS}
        order by near.sentence_number
        """,
        **ids,
    )
    return grouped(rows, lambda row: row["centre_id"])
