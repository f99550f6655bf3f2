import json
import subprocess
import sys
import zipfile

import pytest
from command_line import topicshift

from topicshift import warehouse

HEAD = "From: ann@example.com\nDate: Mon, 4 Mar 2024 12:00:00 +0000\n"
GOOD = "sent_at,body\n2024-01-01,One\n"
# Dies with two batches written and none committed, as a kill leaves it.
DYING = """
import os
from topicshift import cli
from topicshift.ingest import store
flush, calls = store.Store.flush, []
def dying(self):
    flush(self)
    calls.append(1)
    if len(calls) == 2:
        os.kill(os.getpid(), 9)
store.Store.flush = dying
cli.main()
"""


def write(workspace, name, text):
    path = workspace.root / "in" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def bodies(workspace):
    with warehouse.reading(workspace) as opened:
        return sorted(row["body"] for row in opened.rows("select body from {raw}.emails"))


def test_counts_reasons_and_exit_codes(workspace):
    write(workspace, "a.csv", GOOD + "soon,Private words\n")
    result = topicshift(workspace, "load", "emails", "in")
    assert result.returncode == 0
    assert result.stdout == "Emails: 2 read, 1 added, 0 replaced, 0 unchanged, 1 rejected.\n"
    assert "a.csv, line 3: The date 'soon' cannot be read" in result.stderr
    assert "Private" not in result.stderr
    assert "Private" in json.loads(topicshift(workspace, "rejects", "--json").stdout)["content"]
    assert topicshift(workspace, "load", "emails", "in", "--strict").returncode == 1

    write(workspace, "a.csv", GOOD)
    write(workspace, "b.csv", "sent_at,body\n01/02/2024,Two\n")
    result = topicshift(workspace, "load", "emails", "in")
    assert (result.returncode, "--date-order" in result.stderr) == (1, True)
    result = topicshift(workspace, "load", "emails", "nowhere")
    assert (result.returncode, result.stderr[:33]) == (1, "Error: There is no file or folder")
    assert bodies(workspace) == ["One"]


def test_a_killed_load_leaves_what_was_there(workspace):
    rows = "".join(f"{number},2024-01-01,New\n" for number in range(4_500))
    write(workspace, "a.csv", "id,sent_at,body\n0,2024-01-01,Old\n")
    topicshift(workspace, "load", "emails", "in")
    write(workspace, "a.csv", f"id,sent_at,body\n{rows}")
    killed = subprocess.run(
        [sys.executable, "-c", DYING, "load", "emails", "in"], cwd=workspace.root
    )
    assert abs(killed.returncode) == 9
    assert bodies(workspace) == ["Old"]
    topicshift(workspace, "load", "emails", "in")
    assert bodies(workspace) == ["New"] * 4_500


def test_input_past_a_limit_is_refused_under_a_cap(workspace):
    resource = pytest.importorskip("resource")

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2 * 10**9,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    def nested(depth):
        part = "Content-Type: multipart/mixed; boundary=b{0}x\n\n--b{0}x\n"
        return HEAD + "".join(map(part.format, range(depth))) + "\nHi"

    write(workspace, "long.eml", f"{HEAD}\n{'word ' * 6_000_000}")
    write(workspace, "long.csv", f"{GOOD}2024-01-02,{'x' * 6_000_000}\n2024-01-03,Two\n")
    write(workspace, "deep.eml", nested(60))
    write(workspace, "deeper.eml", nested(5_000))
    write(workspace, "wide.eml", nested(1) + "\n--b0x\n\n" * 500_000)
    for name in ("huge.eml", "huge.tsv"):
        with write(workspace, name, "sent_at\tbody\n").open("r+b") as file:
            file.truncate(10**10)
    archive = zipfile.ZipFile(workspace.root / "in" / "packed.xlsx", "w")
    with archive:
        archive.writestr("xl/sharedStrings.xml", "")
        archive.infolist()[0].file_size = 10**9

    result = topicshift(workspace, "load", "emails", "in", preexec_fn=cap)
    assert result.stdout == "Emails: 10 read, 2 added, 0 replaced, 0 unchanged, 8 rejected.\n"
    assert result.stderr.count("the limit of") == 6
    assert result.stderr.count("nested more than 50 deep") == 2
    assert bodies(workspace) == ["One", "Two"]
