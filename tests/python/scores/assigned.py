"""Made-up corpora, as the topic job leaves them: documents, and a topic for each sentence."""

import numpy as np
import pandas as pd
import pyarrow as pa

QUARTERS = [str(quarter) for quarter in pd.period_range("2019Q1", "2020Q2", freq="Q")]
LAST = QUARTERS[-1]
TOPICS = 24
WATCH = 100
INT, BIGINT, TEXT, DOUBLE = pa.int32(), pa.int64(), pa.string(), pa.float64()


class Corpus:
    """Topics 0 to 23 lie in themes of four. Each cohort has its own taste in them."""

    def __init__(self, seed=0):
        self.random = np.random.default_rng(seed)
        self.documents, self.sentences, self.decisions, self.watched = [], [], [], []
        self.topics = [topic(n, theme=f"theme {n // 4}") for n in range(TOPICS)]
        self.topics.append(topic(WATCH, kind="watch"))
        self._tastes = {}

    def add(self, when, topics, *, wordings=None, source="email", **columns):
        """One document. `when` is a timestamp, or a period to pick one from."""
        number = len(self.documents) + 1
        document = {
            "document_id": number,
            "conversation_id": number,
            "source": source,
            "cohort": f"mailbox {self.random.integers(6)}",
            "author": f"person {self.random.integers(80)}",
            "title": f"title {number}",
            "occurred_at": self.moment(when) if isinstance(when, str) else when,
            "is_kept": 1,
            "sentences": len(topics),
        } | columns
        self.documents.append(document)
        for topic_id, wording in zip(topics, wordings or [None] * len(topics), strict=True):
            sentence_id = len(self.sentences) + 1
            self.sentences.append(
                document
                | {"sentence_id": sentence_id, "text": f"sentence {sentence_id}"}
                | {"topic_id": int(topic_id), "similarity": 0.5, "wording": wording or -sentence_id}
            )

    def mail(self, periods=QUARTERS, count=300, scale=None, cohorts=range(6), **columns):
        """Mails of a few sentences on one subject. `scale` multiplies some topics' rates."""
        for period in periods:
            for cohort in self.random.choice(cohorts, count):
                subject = self.random.choice(TOPICS, p=self._taste(f"mailbox {cohort}", scale))
                topics = [subject] * self.random.integers(1, 5) + [-1] * self.random.integers(2)
                self.add(period, topics, **{"cohort": f"mailbox {cohort}"} | columns)
        return self

    def calls(self, periods=QUARTERS, companies=range(10), scale=None, length=120):
        """One call per company and period, whose subjects come three sentences at a time."""
        for period in periods:
            for company in (f"company {n}" for n in companies):
                subjects = self.random.choice(TOPICS, length // 3, p=self._taste(company, scale))
                self.add(period, subjects.repeat(3), source="transcript", cohort=company)
        return self

    def moment(self, period):
        period = pd.Period(period)
        return period.start_time + (period.end_time - period.start_time) * self.random.random()

    def tables(self):
        """What the score models read, by name."""
        shared = {"document_id": BIGINT, "conversation_id": BIGINT, "source": TEXT, "cohort": TEXT}
        shared |= {"author": TEXT, "occurred_at": pa.timestamp("s")}
        match = {"sentence_id": BIGINT, "topic_id": INT, "similarity": DOUBLE}
        names = dict.fromkeys(("kind", "status", "label", "words", "theme"), TEXT)
        decision = dict.fromkeys(("topic_id", "action", "value"), TEXT)
        return {
            "fct_documents": _table(
                self.documents, **shared, title=TEXT, is_kept=INT, sentences=INT
            ),
            "fct_sentences": _table(self.sentences, **shared, sentence_id=BIGINT, text=TEXT),
            "assignments": _table(self.sentences, **match, wording=BIGINT),
            "watch_matches": _table([s | {"topic_id": WATCH} for s in self.watched], **match),
            "topics": _table(
                self.topics, **names, topic_id=INT, successor_id=INT, x=DOUBLE, y=DOUBLE
            ),
            "topic_decisions": _table(
                [dict(zip(decision, row, strict=True)) for row in self.decisions], **decision
            ),
        }

    def _taste(self, cohort, scale):
        taste = self._tastes.setdefault(cohort, self.random.gamma(3, size=TOPICS))
        weights = taste * [(scale or {}).get(n, 1) for n in range(TOPICS)]
        return weights / weights.sum()


def topic(topic_id, **columns):
    row = {"topic_id": topic_id, "kind": "topic", "status": "active", "label": f"topic {topic_id}"}
    return row | columns


def flags(changes, level="topic", scope="all"):
    cells = changes[changes.flag.notna() & (changes.level == level) & (changes.scope == scope)]
    return set(zip(cells.subject_id, cells.period, cells.flag, strict=True))


def cell(changes, subject_id, period=LAST, level="topic", scope="all"):
    cells = changes.set_index(["level", "subject_id", "scope", "period"], drop=False)
    return cells.loc[level, subject_id, scope, period]


def _table(rows, **types):
    return pa.Table.from_pylist(rows, pa.schema(types))
