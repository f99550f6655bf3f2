"""Measure the topic model on a corpus: AMI, unassigned share, fast against exact, and lemmas.

    python benchmarks/topics.py LABELLED.parquet   # columns text and label; rows load as emails
    python benchmarks/topics.py WORKSPACE          # after `topicshift run --until sentences`

--exact also fits with the encoder on every sentence, --lemmas compares with spaCy in context, and
--refit measures how many sentences keep their id when the last quarter is added. --vars takes topic
settings as JSON.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from cleaning import cleaned
from sklearn.metrics import adjusted_mutual_info_score

from topicshift import warehouse
from topicshift.language.lexicon import Lexicon
from topicshift.language.reading import load_spacy
from topicshift.language.tokens import is_word
from topicshift.settings.topics import TopicSettings
from topicshift.topics import store
from topicshift.topics.assigning import Assigner
from topicshift.topics.catalogue import active_topics
from topicshift.topics.fitting import fit, prepare
from topicshift.topics.model import Fit
from topicshift.topics.sampling import sample_size, shuffled, spread
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace

MEASURED = 50_000


@dataclass(frozen=True)
class Corpus:
    sentences: pd.DataFrame
    people: list[str]
    settings: dict[str, object]

    def fit(self, previous: Fit | None = None, before: object = None, **values: str) -> Fit:
        settings = TopicSettings.model_validate(self.settings | values)
        rows = self.sentences[self.sentences.occurred_at < before] if before else self.sentences
        sample = prepare(
            spread(shuffled([rows])), sample_size(len(rows)), self.people, [], settings
        )
        if previous:
            return fit(sample, settings, previous.model, previous.catalogue)
        return fit(sample, settings, None, {})

    def assign(self, fitted: Fit) -> pd.DataFrame:
        rows = self.sentences.sample(min(MEASURED, len(self.sentences)), random_state=0)
        return rows.merge(Assigner(fitted.model, [])(rows)["assignments"])


def read(path: Path, settings: dict[str, object]) -> Corpus:
    def of(opened: Warehouse) -> Corpus:
        batches = store.sentences(opened, f"{store.TO_SAMPLE}, source_key, sentence_number")
        return Corpus(pd.concat(batches, ignore_index=True), store.people(opened), settings)

    if path.is_dir():
        with warehouse.reading(Workspace(path)) as opened:
            return of(opened)
    rows = pd.read_parquet(path).sample(frac=1, random_state=0).reset_index(drop=True)
    times = pd.date_range("2020-01-01", "2021-12-31", periods=len(rows)).floor("s")
    emails = pd.DataFrame({"message_id": rows.index, "sent_at": times, "body": rows.text})
    with cleaned("emails", emails) as opened:
        corpus = of(opened)
    corpus.sentences["label"] = rows.label.to_numpy()[corpus.sentences.source_key.astype(int)]
    return corpus


def quality(corpus: Corpus, fitted: Fit) -> dict[str, float]:
    rows, topics = corpus.assign(fitted), active_topics(fitted.catalogue)
    figures = {
        "topics": len(topics),
        "themes": len({topic.theme for topic in topics}),
        "unassigned": (rows.topic_id < 0).mean(),
    }
    if "label" in rows:
        firsts = rows.sort_values("sentence_number").drop_duplicates("source_key")
        figures["rows"] = len(firsts)
        figures["ami_of_rows"] = adjusted_mutual_info_score(firsts.label, firsts.topic_id)
        figures["ami_of_sentences"] = adjusted_mutual_info_score(rows.label, rows.topic_id)
    return figures


def lemma_agreement(corpus: Corpus, lexicon: Lexicon) -> dict[str, float]:
    """On 3,000 sentences. Names are those of known people that stand in full in the text."""
    texts = corpus.sentences.text.sample(min(3_000, len(corpus.sentences)), random_state=1)
    words = pd.DataFrame(_words_in_context(texts, lexicon, set(corpus.people)))
    content = words[(words.spacy != "") & ~words.is_name]
    names = words[words.is_name]
    return {
        "content_words": len(content),
        "same_lemma": (content.spacy == content.ours).mean(),
        "names": len(names),
        "names_through_spacy": (names.spacy != "").sum(),
        "names_through_ours": (names.ours != "").sum(),
    }


def _words_in_context(texts: pd.Series, lexicon: Lexicon, people: set[str]) -> Iterator[dict]:
    for doc in load_spacy("en_core_web_sm").pipe(texts):
        starts = [at for at in range(len(doc) - 1) if doc[at : at + 2].text in people]
        for token in doc:
            lemma = token.lemma_.lower()
            is_stop = not lexicon.stop_words.isdisjoint({lemma, token.lower_}) or token.like_num
            if token.is_alpha and is_word(token.text) and not is_stop:
                yield {
                    "spacy": "" if token.ent_type_ == "PERSON" else lemma,
                    "ours": lexicon.lemma(token.text),
                    "is_name": token.i in starts or token.i - 1 in starts,
                }


def ids_kept(corpus: Corpus) -> dict[str, float]:
    last_quarter = corpus.sentences.occurred_at.quantile(0.99).to_period("Q").start_time
    first = corpus.fit(before=last_quarter)
    both = corpus.assign(first).merge(corpus.assign(corpus.fit(first)), on="sentence_id")
    both = both[(both.topic_id_x >= 0) & (both.occurred_at_x < last_quarter)]
    return {"kept_their_id": (both.topic_id_x == both.topic_id_y).mean()}


def show(name: str, figures: dict[str, float]) -> None:
    print(name, json.dumps({key: round(float(value), 3) for key, value in figures.items()}))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("corpus", type=Path)
    for option in ("--exact", "--lemmas", "--refit"):
        parser.add_argument(option, action="store_true")
    parser.add_argument("--vars", type=json.loads, default={})
    args = parser.parse_args()

    corpus = read(args.corpus, args.vars)
    fitted = corpus.fit()
    show("fast", quality(corpus, fitted))
    if args.exact:
        show("exact", quality(corpus, corpus.fit(assignment="exact")))
    if args.lemmas:
        show("lemmas", lemma_agreement(corpus, fitted.model.lexicon))
    if args.refit:
        show("refit", ids_kept(corpus))


if __name__ == "__main__":
    main()
