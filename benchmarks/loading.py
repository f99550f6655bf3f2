"""Times `topicshift load` on the same documents in each format, into an empty warehouse.

EMAILS is a Parquet file with RFC 822 messages in `raw`, and CALLS one with transcripts in `raw`.
No installed library writes Outlook's .msg or PDF, so give folders of those with --also.
"""

import email
import json
import mailbox
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import docx
import pandas as pd
from speed import TOPICSHIFT, timed

CORPUS = click.Path(exists=True, dir_okay=False, path_type=Path)
UNPRINTABLE = re.compile(r"[^\n\t -~]")
LONGEST_CELL = 32_000


def email_files(raw: list[str], folder: Path) -> Iterator[Path]:
    (folder / "eml").mkdir()
    boxes = mailbox.mbox(folder / "mbox"), mailbox.Maildir(folder / "maildir")
    for number, message in enumerate(raw):
        (folder / "eml" / f"{number}.eml").write_text(message)
        for box in boxes:
            box.add(message.encode())
    boxes[0].close()
    yield from (folder / name for name in ("eml", "mbox", "maildir"))

    table = pd.DataFrame(
        {
            "message_id": message["Message-ID"],
            "sent_at": email.utils.parsedate_to_datetime(message["Date"]).isoformat(),
            "sender": message["From"],
            "body": str(message.get_payload())[:LONGEST_CELL],
        }
        for message in map(email.message_from_string, raw)
    )
    table.to_csv(folder / "csv.csv", index=False)
    table.to_excel(
        folder / "xlsx.xlsx",
        index=False,
        engine="xlsxwriter",
        engine_kwargs={"options": {"strings_to_formulas": False, "strings_to_urls": False}},
    )
    table.to_parquet(folder / "parquet.parquet")
    table.to_json(folder / "jsonl.jsonl", orient="records", lines=True)
    graph = [
        {
            "internetMessageId": row.message_id,
            "sentDateTime": row.sent_at,
            "from": {"emailAddress": {"address": row.sender}},
            "body": {"contentType": "text", "content": row.body},
        }
        for row in table.itertuples()
    ]
    (folder / "graph.json").write_text(json.dumps({"value": graph}))
    yield from sorted(folder.glob("*.*"))


def transcript_files(raw: list[str], folder: Path) -> Iterator[Path]:
    for number, text in enumerate(raw):
        lines = [line for line in text.splitlines() if line.strip()]
        times = [f"{at // 3600:02}:{at // 60 % 60:02}:{at % 60:02}" for at in range(len(lines) + 1)]
        cues = "".join(
            f"{at + 1}\n{times[at]},000 --> {times[at + 1]},000\n{line}\n\n"
            for at, line in enumerate(lines)
        )
        stamps = re.sub(r"(?<=:\d\d),000", ".000", cues)
        for kind, content in (("txt", text), ("srt", cues), ("vtt", f"WEBVTT\n\n{stamps}")):
            _call_file(folder, number, kind).write_text(content)
        document = docx.Document()
        for line in lines:
            document.add_paragraph(line)
        document.save(str(_call_file(folder, number, "docx")))
    yield from sorted(folder.iterdir())


def _call_file(folder: Path, number: int, kind: str) -> Path:
    (folder / kind).mkdir(exist_ok=True)
    return folder / kind / f"2024-01-31 call {number}.{kind}"


def show(kind: str, paths: Iterable[Path]) -> None:
    with TemporaryDirectory() as scratch:
        timed(Path(scratch), *TOPICSHIFT, "init", ".")
        empty = (warehouse := Path(scratch, "warehouse.duckdb")).read_bytes()
        for path in paths:
            warehouse.write_bytes(empty)
            load = timed(Path(scratch), *TOPICSHIFT, "load", kind, path.resolve())
            counts = next(line for line in load.output.splitlines() if " read, " in line)
            click.echo(f"| {path.stem} | {load.seconds:.1f} | {counts} |")


@click.command(help=__doc__)
@click.argument("emails", type=CORPUS)
@click.argument("calls", type=CORPUS)
@click.option("--also", type=(str, Path), multiple=True, metavar="KIND FOLDER")
def main(emails: Path, calls: Path, also: tuple[tuple[str, Path], ...]) -> None:
    click.echo("| Format | Seconds | Documents |\n|---|---|---|")
    for kind, corpus, write, sizes in (
        ("emails", emails, email_files, (20, 10_000)),
        ("transcripts", calls, transcript_files, (2, 200)),
    ):
        for size in sizes:
            raw = pd.read_parquet(corpus).raw.sample(size, random_state=0)
            with TemporaryDirectory() as inputs:
                show(kind, write([UNPRINTABLE.sub("", text) for text in raw], Path(inputs)))
    for kind, folder in also:
        show(kind, [folder])


if __name__ == "__main__":
    main()
