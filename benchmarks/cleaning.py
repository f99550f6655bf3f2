"""How well cleaning keeps what people said, and where it ends sentences.

python benchmarks/cleaning.py zones EMAILS.parquet
python benchmarks/cleaning.py boundaries CALLS.parquet
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import click
import pandas as pd

from topicshift import ingest, scaffold, warehouse
from topicshift.language.downloads import spacy_model
from topicshift.pipeline import Pipeline
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace

CORPUS = click.Path(exists=True, dir_okay=False, path_type=Path)
LINK = re.compile(r"\S*(?:://|www\.|\w@\w)\S*")
COURTESIES = ("Body/Intro", "Body/Outro")
NOISE = ("Body/Signature", "Body/Attachments")


@click.group()
def main() -> None:
    """Each command cleans its corpus in a new workspace, with default settings."""


@main.command()
@click.argument("corpus", type=CORPUS)
def zones(corpus: Path) -> None:
    """Precision and recall of the sender's own words. CORPUS has `text` and Quagga's `zones`."""
    emails = pd.read_parquet(corpus).reset_index(drop=True)
    days = pd.date_range("2015-01-01", periods=len(emails))
    table = pd.DataFrame({"message_id": emails.index, "sent_at": days, "body": emails.text})
    with cleaned("emails", table) as opened:
        sentences = pd.DataFrame(opened.rows("select source_key, text from {work}.fct_sentences"))
    kept = sentences.groupby(sentences.source_key.astype(int)).text.agg(" ".join)

    precision, recall, recall_without_links, ceiling = [], [], [], []
    for number, email in emails.iterrows():
        found = words(kept.get(number, ""))
        own, either_way = own_text(email.text, email.zones)
        right = (found & words(own)).total()
        wrong = (found - words(own) - words(either_way)).total()
        if right + wrong:
            precision.append(right / (right + wrong))
        unlinked = words(LINK.sub("", own))
        for scores, given, wanted in (
            (recall, found, words(own)),
            (recall_without_links, found, unlinked),
            (ceiling, unlinked, words(own)),
        ):
            if wanted:
                scores.append((given & wanted).total() / wanted.total())
    click.echo(
        f"{len(emails)} emails: precision {fmean(precision):.3f}, recall {fmean(recall):.3f}, "
        f"recall of the words outside links and addresses {fmean(recall_without_links):.3f}, "
        f"recall of a perfect cleaner that drops those {fmean(ceiling):.3f}"
    )


def words(text: str) -> Counter[str]:
    return Counter(re.findall("[a-z]{2,}", text.lower()))


def own_text(text: str, marked: Any) -> tuple[str, str]:
    """The text above the first quoted header less its signature, and what counts neither way:
    greetings, sign-offs, and unmarked lines among `>` quotes, whose writer the zones do not name.
    """
    end = min((zone["start"] for zone in marked if zone["type"] == "Header"), default=len(text))

    def places(kinds: tuple[str, ...]) -> set[int]:
        spans = (range(z["start"], z["end"]) for z in marked if z["type"].startswith(kinds))
        return {at for span in spans for at in span}

    def only(wanted: set[int]) -> str:
        return "".join(text[at] if at in wanted else " " for at in range(end))

    below = [line.strip() for line in text[end:].splitlines() if line.strip()]
    is_marked = any(line.startswith(">") for line in below[:4])
    unmarked = [line for line in below[1:] if is_marked and not line.startswith(">")]
    own = set(range(end)) - places(COURTESIES + NOISE)
    return only(own), " ".join([only(places(COURTESIES) - places(NOISE)), *unmarked])


@main.command()
@click.argument("corpus", type=CORPUS)
@click.option("--calls", default=20, help="How many transcripts to draw.")
def boundaries(corpus: Path, calls: int) -> None:
    """Agreement with spaCy's parser inside paragraphs. CORPUS is a table of transcripts."""
    import spacy

    table = pd.read_parquet(corpus)
    with cleaned("transcripts", table.sample(min(calls, len(table)), random_state=0)) as opened:
        paragraphs = opened.rows("select document_id, first_line, text from {work}.int_paragraphs")
        sentences = pd.DataFrame(
            opened.rows("select * from {work}.int_sentences order by sentence_number")
        )
    ours = sentences.groupby(["document_id", "first_line"]).text.agg(list)

    parser = spacy.load(spacy_model("en_core_web_sm"), enable=["tok2vec", "parser"])
    both = found = wanted = 0
    for row, parsed in zip(paragraphs, parser.pipe(p["text"] for p in paragraphs), strict=True):
        theirs = {sentence.start_char for sentence in parsed.sents} - {0}
        mine = set(starts(row["text"], ours.get((row["document_id"], row["first_line"]), []))) - {0}
        both, found, wanted = both + len(mine & theirs), found + len(mine), wanted + len(theirs)
    click.echo(
        f"{wanted:,} boundaries: precision {both / found:.3f}, recall {both / wanted:.3f}, "
        f"F1 {2 * both / (found + wanted):.3f}"
    )


def starts(paragraph: str, sentences: list[str]) -> Iterator[int]:
    end = 0
    for sentence in sentences:
        start = paragraph.index(sentence, end)
        end = start + len(sentence)
        yield start


@contextmanager
def cleaned(kind: Any, table: pd.DataFrame) -> Iterator[Warehouse]:
    with TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        scaffold.create(workspace.root)
        table.to_parquet(workspace.root / "corpus.parquet", index=False)
        with warehouse.writing(workspace) as opened:
            ingest.load(workspace, opened, kind, [workspace.root / "corpus.parquet"])
            Pipeline(workspace, opened).clean()
            yield opened


if __name__ == "__main__":
    main()
