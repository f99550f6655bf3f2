"""Finds the files under a path, and the reader for each."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from topicshift.ingest import columns, mail_files, records, tables, transcript_files
from topicshift.ingest.documents import Entry, Kind, Options, UnreadableError

Reader = Callable[[Path, Options], Iterator[Entry]]


def _read_msg(path: Path, options: Options) -> Iterator[Entry]:
    from topicshift.ingest.outlook import read_msg

    return read_msg(path, options)


TABLES: dict[str, Reader] = {
    **dict.fromkeys((".csv", ".tsv", ".tab"), tables.read_separated),
    **dict.fromkeys((".xlsx", ".xlsm"), tables.read_workbook),
    **dict.fromkeys((".parquet", ".pq"), tables.read_parquet),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), records.read_json),
}
READERS: dict[Kind, dict[str, Reader]] = {
    "emails": {
        **TABLES,
        ".eml": mail_files.read_message,
        ".mbox": mail_files.read_mbox,
        ".msg": _read_msg,
        **dict.fromkeys((".txt", ".html", ".htm"), mail_files.read_bare_body),
    },
    "transcripts": {
        **TABLES,
        **dict.fromkeys((".vtt", ".srt", ".txt", ".md"), transcript_files.read_text),
        ".docx": transcript_files.read_word,
        ".pdf": transcript_files.read_pdf,
    },
}
CONVERSIONS = {
    **dict.fromkeys((".zip", ".gz", ".tgz", ".7z", ".tar"), "Unpack it first."),
    **dict.fromkeys((".pst", ".ost", ".olm"), "Export it as .msg, .eml or mbox, or use `sync`."),
    **dict.fromkeys((".doc", ".rtf"), "Save it as .docx."),
    **dict.fromkeys((".xls", ".ods"), "Save it as .xlsx."),
}
HEADER_BLOCK = re.compile(rb"(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*){2,}")
MAIL_HEADER = re.compile(rb"(?im)^(date|message-id|received|mime-version|return-path):")
# What operating systems, Office and mail programs leave beside people's files.
CLUTTER = re.compile(
    r"\..*|~\$.*|thumbs\.db|desktop\.ini|__macosx|_success|dovecot[.-].*|maildirfolder|.*\.msf",
    re.IGNORECASE,
)


def files_under(path: Path) -> Iterator[Path]:
    """In order of name. A folder that cannot be listed is given too, so that it gets named."""
    seen = set()

    def walk(place: Path) -> Iterator[Path]:
        try:
            names = sorted(os.listdir(place))  # noqa: PTH208
        except OSError:
            yield place
            return
        if (real := place.resolve()) in seen:
            return
        seen.add(real)
        for name in _worth_reading(place, names):
            yield from walk(place / name)

    return walk(path)


def _worth_reading(folder: Path, names: list[str]) -> list[str]:
    if "cur" in names and "new" in names:
        # A maildir's own folders may be hidden ones, and its `tmp` holds unfinished deliveries.
        return [name for name in names if name != "tmp" and (folder / name).is_dir()]
    return [name for name in names if not CLUTTER.fullmatch(name)]


def read(path: Path, options: Options) -> Iterator[Entry]:
    if not path.is_file():
        raise UnreadableError("It is not a file, or a folder that can be listed.")
    with path.open("rb") as file:
        opening = file.read(8_192).removeprefix(b"\xef\xbb\xbf").lstrip()
    if not opening:
        raise UnreadableError("It is empty.")
    return _reader(path.suffix.lower(), opening, options)(path, options)


def _reader(suffix: str, opening: bytes, options: Options) -> Reader:
    reader = READERS[options.kind].get(suffix)
    if suffix == ".txt" and _opens_as_table(opening, options):
        return tables.read_separated
    # Maildirs, list archives and Thunderbird give mail any suffix, or none.
    if options.kind == "emails" and (reader is None or suffix in (".txt", ".eml", ".mbox")):
        if mail_files.POSTMARK.match(opening):
            return mail_files.read_mbox
        if (block := HEADER_BLOCK.match(opening)) and MAIL_HEADER.search(block[0]):
            return mail_files.read_message
    if reader:
        return reader
    other = next(kind for kind in READERS if kind != options.kind)
    advice = CONVERSIONS.get(suffix, f"The formats are {' '.join(READERS[options.kind])}.")
    if suffix in READERS[other]:
        advice = f"Try `topicshift load {other}`."
    raise UnreadableError(f"It is in no format for {options.kind}. {advice}")


def _opens_as_table(opening: bytes, options: Options) -> bool:
    """Excel saves tab-separated tables as .txt."""
    first_line = opening.partition(b"\n")[0].decode("ascii", errors="ignore")
    return columns.resemblance(re.split("[\t,;|]", first_line), options) > 1
