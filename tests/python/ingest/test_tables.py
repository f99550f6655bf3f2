import csv
import io
import json
from datetime import datetime

import openpyxl
import pandas as pd
import pytest

from topicshift.errors import TopicshiftError

HEADER = ["message_id", "sent_at", "body"]
ROWS = [
    ["1", datetime(2024, 1, 31, 9, 30), 'Nestlé said "£5m", at most;\nwe agreed.'],
    ["2", datetime(2024, 3, 4, 10), "Prices hold."],
]
COLUMNS = "source_key, sent_at, body"
EXPECTED = [tuple(row) for row in ROWS]


def as_csv(rows=ROWS, header=HEADER, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([header, *rows])
    return text.getvalue()


def dated(form):
    return [[key, moment.strftime(form), body] for key, moment, body in ROWS]


SAVED = {
    "plain.csv": as_csv().encode(),
    "windows.CSV": as_csv(delimiter=";").encode("cp1252"),
    "marked.csv": as_csv().encode("utf-8-sig"),
    "unicode.txt": as_csv(delimiter="\t").encode("utf-16"),
    "tabs.tsv": as_csv(delimiter="\t").encode(),
    "titled.csv": ("sep=|\nMail, exported\n\n" + as_csv(delimiter="|") + "||\n\n").encode(),
    "words.csv": as_csv(header=["Message ID", " SENT AT ", "Body"]).encode(),
    "others.csv": as_csv(header=["id", "Date", "Text"]).encode(),
    "day_first.csv": as_csv(dated("%d/%m/%Y %H:%M")).encode(),
    "month_first.csv": as_csv(dated("%m/%d/%y %I:%M %p")).encode(),
    "joined.csv": (as_csv(ROWS[:1]) + as_csv(ROWS[1:])).encode(),
    "lines.jsonl": "\n\n".join(
        json.dumps(dict(zip(HEADER, row, strict=True)), default=str) for row in ROWS
    ).encode(),
    "array.json": json.dumps(
        [dict(zip(HEADER, row, strict=True)) for row in dated("%d.%m.%Y %H:%M")], indent=1
    ).encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(loader, name):
    assert loader.load("emails", loader.write(name, SAVED[name])) == {"added": 2}
    assert loader.stored("emails", COLUMNS) == EXPECTED


def test_an_accent_far_into_a_large_file(loader):
    rows = [["0", "2024-01-01", "word " * 60_000], *ROWS]
    loader.load("emails", loader.write("mail.csv", as_csv(rows)))
    assert loader.stored("emails", COLUMNS)[1:] == EXPECTED


def test_every_sheet_with_a_table_is_read(loader):
    book = openpyxl.Workbook()
    book.active.append(["Date", "Exported for the audit"])
    for key, moment, body in ROWS:
        sheet = book.create_sheet()
        for cells in (["Mail"], [], [None, *HEADER], [None, int(key), moment, body]):
            sheet.append(cells)
    book.create_sheet("Broken").append(["message_id", "sent_at", "words"])
    book.save(loader.folder / "mail.xlsx")
    assert loader.load("emails", loader.folder) == {"added": 2, "rejected": 1}
    assert loader.stored("emails", COLUMNS) == EXPECTED
    assert "no column body" in loader.reason()


def test_parquet_with_mapped_columns_and_a_zone(loader):
    moment = pd.Timestamp("2024-03-31 22:00", tz="America/New_York")
    frame = pd.DataFrame({"when": [moment], "said": ["Hello"], "body": ["x"], "no": [7.0]})
    frame.to_parquet(loader.folder / "calls.parquet")
    columns = {"held_at": "when", "body": "said", "transcript_id": "no"}
    loader.load("transcripts", loader.folder, columns=columns)
    assert loader.stored("transcripts", "source_key, held_at, is_utc, body") == [
        ("7", datetime(2024, 4, 1, 2), 1, "Hello")
    ]


def test_whole_messages_in_a_column_are_not_decoded_twice(loader):
    raw = (
        "From: Ann <ann@example.com>\nDate: Mon, 4 Mar 2024 07:00:00 -0500\n"
        "Content-Type: text/plain; charset=iso-8859-1\n\nNestlé called."
    )
    loader.load("emails", loader.write("m.csv", as_csv([[raw, "sales"]], ["raw", "mailbox"])))
    assert loader.stored("emails", "mailbox, sender, sent_at, body") == [
        ("sales", "ann@example.com", datetime(2024, 3, 4, 12), "Nestlé called.")
    ]


def test_outlooks_export_needs_a_date(loader):
    header = ["Subject", "Body", "From: (Name)", "From: (Address)", "From: (Type)", "Sensitivity"]
    rows = [["Plan", "Hire two.", "Ann Lee", "/O=FIRM/CN=ANN", "EX", "Private"]]
    path = loader.write("export.CSV", as_csv(rows, header, quoting=csv.QUOTE_ALL), "cp1252")
    assert loader.load("emails", path) == {"rejected": 1}
    assert "Outlook's CSV export leaves dates out" in loader.reason()
    loader.load("emails", path, date=datetime(2024, 2, 1))
    assert loader.stored("emails", "sender, headers") == [("Ann Lee", "sensitivity: private")]
    assert loader.stored("rejects", "reason") == []


def test_an_ambiguous_date_refuses_the_whole_file(loader):
    path = loader.write("mail.csv", "sent_at,body\n05/05/2024,One\n04/03/2024,Two\n")
    assert loader.load("emails", path) == {"rejected": 1}
    assert "'04/03/2024' is ambiguous" in loader.reason()
    loader.load("emails", path, date_order="dmy")
    assert loader.stored("emails", "sent_at") == [datetime(2024, 3, 4), datetime(2024, 5, 5)]


def test_bad_rows_are_kept_for_review_and_the_rest_load(loader):
    text = (
        'sent_at,body\nsoon,One\n2024-01-01,Two, and more\n2024-01-02,Three\n2024-01-03,"Cut\noff'
    )
    assert loader.load("emails", loader.write("mail.csv", text)) == {"added": 1, "rejected": 3}
    date, cells, quote = loader.stored("rejects", "place, reason, content")
    assert (date[0], "body: One" in date[2]) == ("line 2", True)
    assert "'soon' cannot be read" in date[1]
    assert (cells[0], quote[0]) == ("line 3", "lines 5 to 6")
    assert "more cells" in cells[1]
    assert "quotation mark" in quote[1]


def test_bad_json_lines_cost_only_themselves(loader):
    text = '{"sent_at": "2024-01-01", "body": "One"}\n{"body": \n7\n' + "[" * 100_000
    assert loader.load("emails", loader.write("mail.jsonl", text)) == {"added": 1, "rejected": 3}
    assert loader.stored("rejects", "place") == ["line 2", "line 3", "line 4"]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.csv", "sent_at,words\n2024-01-01,Hi", "--column body=NAME"),
        ("a.csv", "sent,received,body\n", "could be 'sent' or 'received'"),
        ("a.csv", "", "empty"),
        ("a.parquet", "not really", "damaged"),
        ("a.xlsx", "not really", "damaged"),
        ("a.pst", "!BDN", "Export it as .msg"),
        ("a.vtt", "WEBVTT", "load transcripts"),
    ],
)
def test_a_file_is_refused_with_its_reason(loader, name, content, reason):
    assert loader.load("emails", loader.write(name, content)) == {"rejected": 1}
    assert reason in loader.reason()


def test_a_column_that_is_not_ours(loader):
    with pytest.raises(TopicshiftError, match="'text' is not one of ours"):
        loader.load("emails", loader.write("a.csv", as_csv()), columns={"text": "body"})


def test_values_are_cut_to_what_sql_server_holds(loader):
    rows = [
        {"id": "😀" * 300 + end, "date": "2024-01-01", "body": "a\0b\ud800", "mailbox": "😀" * 300}
        for end in "xy"
    ]
    assert loader.load("emails", loader.write("a.json", json.dumps(rows))) == {"added": 2}
    for key, mailbox, body in loader.stored("emails", "source_key, mailbox, body"):
        assert (len(key.encode("utf-16-le")), mailbox, body) == (800, "😀" * 200, "ab?")
