"""Documents in the user's own tables."""

from datetime import datetime

import pytest
from cleaned import clean, execute

from topicshift.errors import TopicshiftError

TABLES = (
    'create schema "Mail Room"',
    """create table "Mail Room"."All Mail"
        ("Id" int, "Sent On" timestamptz, "Html" text, "From" text, "SUBJECT" text)""",
    """insert into "Mail Room"."All Mail" values
        (1, '2024-03-04 09:00:00+02', '<p>R&amp;D fell.</p>', 'Ana <ANA@x.example>', 'Q1'),
        (2, '2024-03-05 09:00:00+00', 'One id.', 'bo@x.example', 'A'),
        (2, '2024-03-06 09:00:00+00', 'Two messages.', 'bo@x.example', 'B'),
        (3, '2024-03-07 09:00:00+00', 'One row twice.', 'bo@x.example', 'C'),
        (3, '2024-03-07 09:00:00+00', 'One row twice.', 'bo@x.example', 'C'),
        (4, '2024-03-08 09:00:00+00', 'Forget this.', 'gone@x.example', 'D')""",
    'create table "Mail Room".calls (held_at text, body text)',
    """insert into "Mail Room".calls values
        ('2024-03-04', 'Ana Reis: Costs rose.'), ('last week', 'Bo Lind: Costs fell.')""",
    "insert into {store}.erasures (kind, identifier) values ('person', 'gone@x.example')",
)
COLUMNS = {"message_id": "Id", "sent_at": "Sent On", "body": "Html", "sender": "From"}
EMAIL_TABLE = {"schema": "Mail Room", "table": "All Mail", "columns": COLUMNS}


@pytest.fixture(scope="module")
def cleaned(new_workspace):
    calls = {"database": "warehouse", "schema": "Mail Room", "table": "calls"}
    workspace = new_workspace(email_table=EMAIL_TABLE, transcript_table=calls)
    execute(workspace, *TABLES)
    return clean(workspace)


def test_columns_are_found_by_the_setting_or_by_name(cleaned):
    document = cleaned.document("1")
    assert (document.author, document.title) == ("ana@x.example", "Q1")
    assert document.occurred_at == datetime(2024, 3, 4, 7)
    assert cleaned.text("1") == ["R&D fell."]


def test_ids_need_not_be_unique(cleaned):
    assert sorted(cleaned.text("2")) == ["One id.", "Two messages."]
    assert cleaned.text("3") == ["One row twice."]


def test_an_erased_person_stays_out(cleaned):
    assert cleaned.document("4").reason == "erased"


def test_a_table_needs_only_a_date_and_a_body(cleaned):
    assert list(cleaned.documents.query("source == 'transcript'").reason) == ["kept", "no date"]
    assert list(cleaned.sentences.query("author == 'Ana Reis'").text) == ["Costs rose."]


def test_a_missing_column_or_table_is_named(new_workspace):
    workspace = new_workspace(
        email_table={**EMAIL_TABLE, "columns": {**COLUMNS, "body": "Text"}},
        transcript_table={"schema": "Mail Room", "table": "meetings"},
    )
    execute(workspace, *TABLES)
    with pytest.raises(TopicshiftError) as raised:
        clean(workspace)
    assert "has no column 'Text'" in str(raised.value)
    assert "Id, Sent On, Html" in str(raised.value)
    assert '"meetings", which does not exist' in str(raised.value)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ({"time_zone": "Eastern"}, "IANA name"),
        ({"start_date": "2024-02-01", "end_date": "2024-01-01"}, "start_date is after end_date"),
        ({"email_table": {**EMAIL_TABLE, "columns": {"text": "Html"}}}, "email_table.columns.text"),
    ],
)
def test_a_wrong_setting_is_named(new_workspace, setting, message):
    with pytest.raises(TopicshiftError, match=message):
        _ = new_workspace(**setting).settings
