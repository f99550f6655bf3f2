import os
import subprocess

import duckdb
import pandas as pd
import pytest
from command_line import command, killed, topicshift
from published import differing, published

from topicshift import warehouse

ADDRESS = "quill.marsh@synthetic.example"
SPEAKER = "Odile Fenwick"
SAID_FIRST = "The ocean freight rates will not come down before the summer is over."
REPLY = "I doubt that the lenders would ever agree to such a thing."
WRITTEN = "Project Zebrafinch will double the import tariffs that we pay on steel."
SPOKEN = "Our Kumquatine plant will be shut for the whole of next year."
FILED = "The xylograph memo shows that the dividend cannot be paid in full."
SECRETS = ("zebrafinch", "kumquatine", "xylograph")
REQUEST = ("--person", ADDRESS.upper(), "--person", SPEAKER, "--document", "memo")
EMAILS = [
    ("first", "2025-05-01 09:00", "bo@synthetic.example", "Freight", SAID_FIRST),
    ("own", "2025-05-02 09:00", f"Quill Marsh <{ADDRESS}>", "Plan", f"{WRITTEN} {SAID_FIRST}"),
    (
        "reply",
        "2025-05-03 09:00",
        "cy@synthetic.example",
        "RE: Plan",
        f"{REPLY}\n\nOn 2 May 2025, Quill Marsh wrote:\n> {WRITTEN[:30]}\n> {WRITTEN[31:]}",
    ),
    ("memo", "2025-05-04 09:00", "di@synthetic.example", "Memo", FILED),
    ("copy of memo", "2025-05-04 09:00", "di@synthetic.example", "Memo", FILED),
]


def load(workspace, folder):
    emails = pd.DataFrame(EMAILS, columns=["message_id", "sent_at", "sender", "subject", "body"])
    emails.to_csv(folder / "emails.csv", index=False)
    turns = [f"{SPEAKER}: {SPOKEN}", "Ivo Strand: The assembly line needs new welding machines."]
    calls = pd.DataFrame({"held_at": ["2025-05-05"], "body": ["\n\n".join(turns * 3)]})
    calls.to_csv(folder / "transcripts.csv", index=False)
    for kind in ("emails", "transcripts"):
        assert topicshift(workspace, "load", kind, folder / f"{kind}.csv").returncode == 0


def traces(workspace):
    """The secrets in any table or view, and in any file's bytes."""
    found = set()
    with duckdb.connect(workspace.root / "warehouse.duckdb", read_only=True) as database:
        for name in database.sql(
            "select table_schema, table_name from information_schema.tables"
        ).fetchall():
            rows = f"select lower(cast(t as varchar)) as row from {'.'.join(name)} as t"
            hits = database.sql(f"from ({rows}) where regexp_matches(row, '{'|'.join(SECRETS)}')")
            found |= {name[1]} if hits.fetchone() else set()
    for path in filter(os.path.isfile, workspace.root.rglob("*")):
        content = path.read_bytes().lower()
        found |= {path.name for secret in SECRETS if secret.encode() in content}
    return found


@pytest.fixture(scope="module")
def loaded(demo_workspace, copy_workspace, tmp_path_factory):
    workspace = copy_workspace(demo_workspace.root)
    load(workspace, tmp_path_factory.mktemp("files"))
    assert topicshift(workspace, "run", "--refit").returncode == 0
    assert {"emails", "transcripts", "fct_sentences", "models"} <= traces(workspace)
    return workspace


def test_the_text_goes_from_everywhere_and_stays_out(loaded, copy_workspace, tmp_path):
    workspace = copy_workspace(loaded.root)
    assert topicshift(workspace, "report", "-o", "reports/saved.html").returncode == 0
    (workspace.reports_dir / "notes.html").write_text("Not made by topicshift")
    (spilled := workspace.root / "warehouse.duckdb.tmp").mkdir()
    (spilled / "left by a killed run").write_text(WRITTEN)
    before = published(workspace)

    result = topicshift(workspace, "forget", *REQUEST)
    assert result.returncode == 0, result.stderr
    assert "3 whole documents" in result.stdout
    assert "speech in 1 transcripts" in result.stdout
    assert "backups" in result.stdout
    assert traces(workspace) == set()
    assert {path.name for path in workspace.reports_dir.glob("*.html")} == {
        "notes.html",
        "report.html",
    }

    after = published(workspace)
    assert after["fct_topic_periods"] == before["fct_topic_periods"]
    removed = set(before["fct_sentences"]) - set(after["fct_sentences"])
    assert all(ADDRESS in row or SPEAKER in row or FILED in row for row in removed)
    assert any(REPLY in row for row in after["fct_sentences"])
    assert any(SAID_FIRST in row for row in after["fct_sentences"])

    load(workspace, tmp_path)
    assert topicshift(workspace, "run", "--until", "sentences").returncode == 0
    assert traces(workspace) == set()


def test_a_run_finishes_an_erasure_that_was_killed(loaded, copy_workspace):
    workspace = copy_workspace(loaded.root)
    killed(workspace, ("topicshift.erasure.request", "record", 1), "forget", *REQUEST)
    assert traces(workspace)
    result = topicshift(workspace, "run")
    assert result.returncode == 0, result.stderr
    assert traces(workspace) == set()


def test_a_terminal_is_asked_first(loaded, copy_workspace):
    workspace = copy_workspace(loaded.root)
    keyboard, terminal = pytest.importorskip("pty").openpty()
    os.write(keyboard, b"n\n")
    result = subprocess.run(
        command("forget", *REQUEST),
        cwd=workspace.root,
        stdin=terminal,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert "Erase it?" in result.stdout
    assert not differing(published(workspace), published(loaded))


def test_a_misspelt_name_erases_nothing(loaded, copy_workspace):
    workspace = copy_workspace(loaded.root)
    result = topicshift(workspace, "forget", "--person", ADDRESS, "--person", "Odil Fenwick")
    assert result.returncode == 1
    assert "odil fenwick" in result.stderr
    with warehouse.reading(workspace) as opened:
        assert opened.scalar("select count(*) from {store}.erasures") == 0
