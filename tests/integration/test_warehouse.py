"""What the Python jobs need of a warehouse."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import pandas as pd
import pytest
from command_line import topicshift

from topicshift import warehouse
from topicshift.errors import TopicshiftError

TEXTS = [
    "Zürich’s “première” – 株価 مرحبا 😀",  # noqa: RUF001
    'It\'s 100% [not] a :parameter? {raw} \\ "quoted"\r\n\ttrailing ',
    "長い文章 😀 " * 100_000,
    "",
    None,
]


@pytest.fixture
def opened(target):
    with warehouse.writing(target) as connected:
        connected.execute("delete from {raw}.emails")
        yield connected


def keys(count):
    return pd.DataFrame({"source_key": [f"key {number}" for number in range(count)]})


def count(connected, table="{raw}.emails"):
    return connected.scalar(f"select count(*) from {table}")


def test_unicode_long_text_dates_and_nulls_come_back_as_they_went(opened):
    dates = [datetime(1753, 1, 1), datetime(2024, 2, 29, 23, 59, 59), None, None, None]
    sent = keys(5).assign(body=TEXTS, sent_at=dates, is_utc=pd.array([1, None, 0, 1, 1]))
    opened.append("{raw}.emails", sent)

    rows = opened.rows("select body, sent_at, is_utc from {raw}.emails order by source_key")
    assert [row["body"] for row in rows] == TEXTS
    assert [row["sent_at"] for row in rows] == dates
    assert [row["is_utc"] for row in rows] == [1, None, 0, 1, 1]


def test_so_does_long_text_in_a_parameter(opened):
    opened.execute("insert into {raw}.emails (body) values (:body)", body=TEXTS[2])
    assert opened.scalar("select body from {raw}.emails") == TEXTS[2]


def test_large_ids_and_doubles_keep_every_digit(opened):
    sent = pd.DataFrame({"sentence_id": [2**63 - 1], "topic_id": [-1], "similarity": [1 / 3]})
    opened.replace("{store}.assignments", sent)
    back = opened.read("select sentence_id, topic_id, similarity from {store}.assignments")
    assert back.to_dict() == sent.to_dict()


def test_ids_that_differ_in_case_accent_or_width_stay_apart(opened):
    ids = ["AAMk", "aamk", "ÀAMk", "ＡAMk", "😀", "😁"]  # noqa: RUF001
    opened.append("{raw}.emails", pd.DataFrame({"source_key": ids}))
    for key in ids:
        found = opened.rows("select source_key from {raw}.emails where source_key = :k", k=key)
        assert found == [{"source_key": key}]


def test_a_large_table_is_read_in_batches_while_another_is_written(opened):
    opened.append("{raw}.emails", keys(4_500))
    for batch in opened.batches("select source_key from {raw}.emails", size=2_000):
        assert len(batch) <= 2_000
        opened.append("{raw}.transcripts", batch)
    assert count(opened, "{raw}.transcripts") == 4_500


def test_a_failure_undoes_every_batch(opened):
    with pytest.raises(ZeroDivisionError), opened.transaction():
        opened.append("{raw}.emails", keys(4_500))
        opened.scalar("select source_key from {raw}.emails")
        assert count(opened) == 4_500
        raise ZeroDivisionError
    assert count(opened) == 0


def test_a_copy_follows_a_change_of_columns(opened):
    opened.execute("create table {store}.changing (a int)")
    opened.copy_table("changing", "store", "marts")
    opened.execute("alter table {store}.changing add b int")
    opened.execute("insert into {store}.changing values (1, 2)")
    opened.copy_table("changing", "store", "marts")
    assert opened.rows("select * from {marts}.changing") == [{"a": 1, "b": 2}]


def test_a_copy_keeps_its_grants_and_has_the_indexes(server, opened):
    grants = "exec sp_table_privileges 'emails', :schema"
    opened.copy_table("emails", "raw", "text")
    ungranted = opened.rows(grants, schema=opened.schemas["text"])
    opened.execute("grant select on {text}.emails to public")
    granted = opened.rows(grants, schema=opened.schemas["text"])
    opened.append("{raw}.emails", keys(3))
    opened.copy_table("emails", "raw", "text")

    assert count(opened, "{text}.emails") == 3
    assert opened.rows(grants, schema=opened.schemas["text"]) == granted != ungranted
    indexes = "sys.indexes where index_id > 0 and object_id = object_id('{}.emails')"
    assert count(opened, indexes.format("{text}")) == count(opened, indexes.format("{raw}")) > 0


def test_a_reader_never_sees_half_a_publication(server, opened):
    def publish(rows):
        for table in ("emails", "transcripts"):
            opened.replace(f"{{raw}}.{table}", keys(rows))
            opened.copy_table(table, "raw", "text")
            yield

    def read():
        with warehouse.reading(server) as reader:
            return count(reader, "{text}.emails"), count(reader, "{text}.transcripts")

    list(publish(1))
    with ThreadPoolExecutor() as pool, opened.transaction():
        steps = publish(2)
        next(steps)
        seen = pool.submit(read)
        wait([seen], timeout=3)
        next(steps)
    assert seen.result() in [(1, 1), (2, 2)]


def test_a_writer_in_another_workspace_is_refused_until_the_first_ends(server, reconfigured):
    with reconfigured() as second:
        with warehouse.writing(server):
            refused = topicshift(second, "init", ".")
        assert refused.returncode == 4
        assert "writing to this warehouse" in refused.stderr
        assert topicshift(second, "init", ".").returncode == 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"password": "not-the-Secret-1"}, "refused the login"),
        ({"database": "no_such_database"}, "no_such_database"),
        ({"trust_cert": False, "retries": 0}, "could not be verified"),
    ],
)
def test_a_refused_connection_is_explained_without_the_secret(
    server, reconfigured, change, message
):
    if not {"password", "trust_cert"} <= {key for key, on in server.connection.items() if on}:
        pytest.skip("This needs a SQL login on a server whose certificate is not trusted.")
    with reconfigured(**change) as workspace:
        result = topicshift(workspace, "run")
        assert result.returncode == 1
        assert message in result.stderr
        assert "Traceback" not in result.stderr
        assert workspace.connection["password"] not in result.stdout + result.stderr


def test_a_server_that_does_not_answer_is_explained(reconfigured):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = {"host": "127.0.0.1", "port": deaf.getsockname()[1]}
        with reconfigured(**address, retries=0, login_timeout=1) as workspace:
            assert "did not answer" in topicshift(workspace, "status").stderr


def test_a_dropped_connection_is_explained_and_writes_nothing(server, reconfigured):
    with warehouse.writing(server) as connected:
        connected.replace("{raw}.emails", keys(1))

    with (
        relay(server.connection["host"], server.connection.get("port", 1433)) as (port, cut),
        reconfigured(host="127.0.0.1", port=port, trust_cert=True) as workspace,
        pytest.raises(TopicshiftError, match="connection to SQL Server was lost"),
        warehouse.writing(workspace) as connected,
        connected.transaction(),
    ):
        connected.replace("{raw}.emails", keys(2))
        cut()
        connected.append("{raw}.emails", keys(2))

    with warehouse.reading(server) as connected:
        assert count(connected) == 1


@contextmanager
def relay(host, port):
    """A process, because pyodbc keeps other threads from running during some of its calls."""
    script = [sys.executable, Path(__file__).with_name("relay.py"), host, str(port)]
    with subprocess.Popen(script, stdout=subprocess.PIPE) as process:
        try:
            yield int(process.stdout.readline()), lambda: (process.kill(), process.wait())
        finally:
            process.kill()
