"""Small sentence tables with known subjects, put straight where the topic job reads them."""

import random
from datetime import datetime, timedelta
from importlib.resources import files
from zlib import crc32

import pandas as pd
import yaml

from topicshift.topics import store
from topicshift.topics.job import update_topics

WORDS = yaml.safe_load((files("topicshift.demo") / "vocabulary.yml").read_bytes())
SUBJECTS = WORDS["subjects"] | {
    "deals": ["M&A advisers", "M&A targets", "M&A deals", "M&A bids", "M&A fees", "M&A talks"],
    "wireless": ["5G masts", "5G phones", "5G spectrum", "5G radios", "5G coverage", "5G speeds"],
    "virus": ["COVID-19 cases", "COVID-19 tests", "COVID-19 vaccines", "COVID-19 lockdowns"],
    "food": ["the Nestlé coffee", "the Nestlé chocolate", "the Nestlé cereal", "the Nestlé milk"],
}
PEOPLE = ["Greta Dunmore", "Farid Hartigan", "Keiko Jablonski", "Hugo Castellano", "Odette Price"]


def rows(texts, subject="", start="2024-01-01", per_conversation=2, author=None):
    found = []
    for at, text in enumerate(texts):
        conversation = crc32(f"{subject} {start} {at // per_conversation}".encode())
        found.append(
            {
                "sentence_id": conversation * 1_000_000 + at,
                "conversation_id": conversation,
                "source": "email",
                "author": author or PEOPLE[conversation % len(PEOPLE)],
                "occurred_at": datetime.fromisoformat(start) + timedelta(days=conversation % 80),
                "text": text,
                "subject": subject,
            }
        )
    return pd.DataFrame(found)


def about(subjects, each=60, start="2024-01-01", **options):
    frames = []
    for subject in subjects:
        draw = random.Random(subject + start)
        texts = [
            draw.choice(WORDS["frames"]).format(
                **dict(zip("abc", draw.sample(SUBJECTS[subject], 3), strict=True))
            )
            for _ in range(each)
        ]
        frames.append(rows(texts, subject, start, **options))
    return pd.concat(frames, ignore_index=True)


def put_sentences(warehouse, sentences, stop_words=(), watch_list=()):
    tables = {
        "fct_sentences": sentences,
        "int_people": pd.DataFrame({"name": PEOPLE}),
        "stg_stop_words": pd.DataFrame({"word": stop_words}),
        "stg_watch_list": pd.DataFrame(watch_list, columns=["theme", "example"]),
    }
    types = {"sentence_id": "bigint", "conversation_id": "bigint", "occurred_at": "timestamp"}
    warehouse.execute("create schema if not exists {work}")
    for name, frame in tables.items():
        columns = ", ".join(f"{column} {types.get(column, 'text')}" for column in frame)
        warehouse.execute(f"create or replace table {{work}}.{name} ({columns})")
        warehouse.append(f"{{work}}.{name}", frame)


def run_job(workspace, warehouse, sentences, refit=False, **seeds):
    """The modelled sentences with their topics, by sentence id."""
    put_sentences(warehouse, sentences, **seeds)
    update_topics(workspace, warehouse, refit)
    return assigned(warehouse)


def assigned(warehouse):
    sql = "select * from {store}.assignments join {work}.fct_sentences using (sentence_id)"
    return warehouse.read(sql).set_index("sentence_id").sort_index()


def topic_of(sentences, subject):
    """The topic that nearly all of a subject's sentences have."""
    shares = sentences.topic_id[sentences.subject == subject].value_counts(normalize=True)
    assert shares.iloc[0] > 0.85, shares
    return shares.index[0]


def labels(warehouse):
    catalogue = store.load_catalogue(warehouse)
    return {t.topic_id: t.label for t in catalogue.values() if t.status == "active"}
