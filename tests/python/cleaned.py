"""Puts documents in a workspace, runs the real text models, and reads the outcome."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import yaml

from topicshift import warehouse
from topicshift.dbt_runner import TEXT_MODELS, Dbt


@dataclass
class Cleaned:
    documents: pd.DataFrame
    sentences: pd.DataFrame

    def of(self, key):
        return self.sentences[self.sentences.source_key == key]

    def text(self, key):
        return list(self.of(key).text)

    def document(self, key):
        (document,) = self.documents[self.documents.source_key == key].itertuples()
        return document

    def reasons(self, prefix):
        return list(self.documents[self.documents.source_key.str.startswith(prefix)].reason)


def cases(name):
    return yaml.safe_load((Path(__file__).parent / "cleaning" / f"{name}.yml").read_bytes())


def store(workspace, table, rows):
    """A row without a time gets a month of its own, where nothing repeats it."""
    time = "sent_at" if table == "emails" else "held_at"
    months = pd.date_range("1990-01-01", periods=len(rows), freq="MS")
    frame = pd.DataFrame(
        {time: month, "is_utc": 0, **row} for month, row in zip(months, rows, strict=True)
    )
    with warehouse.writing(workspace) as opened:
        opened.append(f"{{raw}}.{table}", frame.assign(**{time: pd.to_datetime(frame[time])}))


def execute(workspace, *statements):
    with warehouse.writing(workspace) as opened:
        for statement in statements:
            opened.execute(statement)


def write_seed(workspace, name, *rows):
    path = workspace.seed_file(name)
    path.write_text(path.read_text("utf-8") + "\n".join(rows) + "\n", "utf-8")


def clean(workspace, *options):
    with warehouse.writing(workspace) as opened:
        Dbt(workspace).build("--select", TEXT_MODELS, *options)
        return read(opened)


def read(opened):
    documents = opened.rows("select * from {work}.fct_documents order by occurred_at, 1")
    sentences = opened.rows(
        "select * from {work}.fct_sentences order by document_id, sentence_number"
    )
    return Cleaned(pd.DataFrame(documents), pd.DataFrame(sentences))
