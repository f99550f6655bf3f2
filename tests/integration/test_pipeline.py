"""A user's first weeks, lived on the target and on DuckDB. Each test goes on from the last."""

import json
import re
import subprocess
import sys

import pandas as pd
import pytest
from command_line import topicshift

from topicshift import warehouse
from topicshift.demo.corpus import Corpus

TOLERANCE = 1e-9
CLOCK_COLUMNS = ["published_at"]
AWKWARD_BODIES = [
    "Zürich’s “première” rose 5% – 株価 too. Nobody in the 東京 office expected that.",  # noqa: RUF001
    "<html><body><p>Margins &amp; costs fell by 3&#37;.</p><blockquote> <p>Did they fall?</p>"
    "</blockquote><p>We&rsquo;ll know the rest [soon].</p></body></html>",
    " ".join(f"Paragraph {number} is about the freight rates again." for number in range(300)),
    "we spoke without any punctuation about the freight " * 40,
    'The path is C:\\new\\"files" at 100%_done.\r\n\r\n\tIt is Dr. Who\'s, e.g. this one here.',
]


@pytest.fixture(scope="module")
def corpus(pytestconfig):
    given = {kind: pytestconfig.getoption(kind) for kind in ("emails", "transcripts")}
    if any(given.values()):
        return {kind: pd.read_parquet(path) for kind, path in given.items() if path}
    demo = Corpus()
    emails = demo.emails()
    awkward = emails.head(len(AWKWARD_BODIES)).assign(
        body=AWKWARD_BODIES,
        message_id=["AAMk", "aamk", "ÀAMk", "AAMK", "aAMk"],
        mailbox=["Sales", "SALES", "sales", "Sàles", "営業"],
    )
    return {"emails": pd.concat([awkward, emails]), "transcripts": demo.transcripts()}


@pytest.fixture(scope="module")
def both(target, reference):
    """Runs a command in both workspaces, and gives what each printed."""

    def run(*args):
        results = [topicshift(workspace, *args) for workspace in (target, reference)]
        assert [result.returncode for result in results] == [0, 0], [r.stderr for r in results]
        return [
            result.stdout.replace(str(workspace.root), "")
            for result, workspace in zip(results, (target, reference), strict=True)
        ]

    return run


def load(both, corpus, folder, rows):
    for kind, frame in corpus.items():
        frame.iloc[rows].to_parquet(folder / f"{kind}.parquet")
        printed, expected = both("load", kind, folder / f"{kind}.parquet")
        assert printed == expected


def published(workspace, read_from=None):
    with warehouse.reading(workspace) as opened:
        return {
            table: opened.read(f"select * from {{{read_from or layer}}}.{table}")
            for layer in ("marts", "text")
            for table in opened.tables(layer)
        }


def in_order(frame):
    frame = frame.drop(columns=CLOCK_COLUMNS, errors="ignore")
    return frame.sort_values(list(frame.select_dtypes(exclude="float")), ignore_index=True)


def assert_same(tables, expected):
    assert tables.keys() == expected.keys()
    assert len(expected["fct_sentences"]) > 0
    assert expected["fct_topic_periods"].z.notna().any()
    for name in sorted(expected, key=lambda name: name not in ("fct_documents", "fct_sentences")):
        pd.testing.assert_frame_equal(
            in_order(tables[name]),
            in_order(expected[name]),
            check_dtype=False,
            rtol=0,
            atol=TOLERANCE,
            obj=name,
        )


def test_a_first_run_publishes_the_same_tables(both, corpus, target, reference, tmp_path):
    load(both, corpus, tmp_path, lambda frame: [n for n in range(len(frame)) if n % 5 != 4])
    printed, expected = both("run")
    assert_same(published(target), published(reference))
    assert printed == expected


def test_so_does_a_run_on_late_documents(both, corpus, target, reference, tmp_path):
    before = published(target)["fct_documents"]
    load(both, corpus, tmp_path, slice(None))
    printed, expected = both("run")
    after = published(target)
    assert len(after["fct_documents"]) > len(before)
    assert_same(after, published(reference))
    assert printed == expected


def test_status_has_the_same_counts_and_nothing_waiting(both):
    state, expected = map(json.loads, both("status", "--json"))
    assert state["waiting"] == []
    for part in ("published", "freshness"):
        assert state[part] == expected[part]


@pytest.mark.parametrize("table", ["fct_sentences", "fct_topic_periods"])
def test_export_writes_the_same_rows(both, target, reference, table):
    both("export", table, "--output", "table.parquet")
    exported, expected = (pd.read_parquet(w.root / "table.parquet") for w in (target, reference))
    pd.testing.assert_frame_equal(
        in_order(exported), in_order(expected), check_dtype=False, rtol=0, atol=TOLERANCE
    )


def test_the_report_says_the_same(both, target, reference):
    both("report", "--output", "report.html")
    page, expected = (
        re.sub(r"(?s)<(script|style).*?</\1>|<[^>]*>|\d\d:\d\d", " ", path.read_text("utf-8"))
        for path in (target.root / "report.html", reference.root / "report.html")
    )
    assert page.split() == expected.split()


def test_commands_that_read_print_the_same(both, reference):
    sentence = in_order(published(reference)["fct_sentences"]).iloc[0]
    for command in (["check"], ["rejects"], ["explain", sentence.document_id]):
        printed, expected = both(*command)
        assert printed == expected, command


def test_forget_erases_the_same_text(both, target, reference):
    author = published(reference)["fct_sentences"].author.mode()[0]
    both("forget", "--person", author, "--yes")
    both("run")
    tables = published(target)
    assert author not in set(tables["fct_sentences"].author)
    assert_same(tables, published(reference))


def test_a_full_refresh_by_plain_dbt_changes_nothing(target):
    dbt = [sys.executable, "-m", "dbt.cli.main", "build", "--full-refresh"]
    result = subprocess.run(dbt, cwd=target.root, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout
    assert_same(published(target, read_from="work"), published(target))


def test_a_users_own_table_is_read_whatever_its_collation(both, target, reference):
    for workspace in (target, reference):
        with warehouse.writing(workspace) as opened:
            opened.execute(
                'create table {raw}.own ("Id" varchar(9), "Sent" date, "Text" nvarchar(400))'
            )
            for key, text in (("k", "The Łódź plant has closed."), ("K", "Our crane fell over.")):
                opened.execute("insert into {raw}.own values (:k, '2024-05-01', :t)", k=key, t=text)
            columns = {"message_id": "Id", "sent_at": "Sent", "body": "Text"}
            table = {"schema": opened.schemas["raw"], "table": "own", "columns": columns}
        settings = json.dumps({"email_table": table, "time_zone": "America/New_York"})
        result = topicshift(workspace, "run", "--until", "sentences", "--vars", settings)
        assert result.returncode == 0, result.stderr

    sentences, expected = (published(w, "work")["fct_sentences"] for w in (target, reference))
    assert {"k", "K"} <= set(sentences.source_key)
    pd.testing.assert_frame_equal(in_order(sentences), in_order(expected), check_dtype=False)
