"""Which documents count, and as which conversation."""

from datetime import datetime

import pytest
from cleaned import clean, execute, store, write_seed

from topicshift import warehouse
from topicshift.explain import explain

SAID = "The smelter will shut for a week."
SECRET = "The merger closes on Tuesday."
FOOTER = "This email may contain information that is\nprivileged and confidential.\nDelete it."
LINKS = "\n".join(f"Offer of the day\nhttps://example.com/{n}" for n in range(25))
# Each is the reason, and what sets the email apart from an ordinary one.
CASES = [
    ("kept", {}),
    ("kept", {"sender": None, "subject": None, "body": "lost card"}),
    ("automatic reply", {"headers": "auto-submitted: auto-replied"}),
    ("automatic reply", {"subject": "Automatic reply: Smelter"}),
    ("bounce", {"sender": "MAILER-DAEMON@example.com"}),
    ("calendar notice", {"subject": "Accepted: Smelter review"}),
    ("bulk mail", {"headers": "list-unsubscribe: <https://example.com>"}),
    ("bulk mail", {"sender": "no-reply@example.com"}),
    ("bulk mail", {"body": f"{SAID}\n\nTo unsubscribe, click here."}),
    ("bulk mail", {"body": LINKS}),
    ("kept", {"headers": "list-unsubscribe: <mailto:a@b.c>\nlist-post: <mailto:all@example.com>"}),
    ("kept", {"subject": "Re: Spam", "body": f"{SAID}\nI tried to unsubscribe from it."}),
    ("kept", {"sender": "noreply@research.example", "body": f"{SAID}\n\nUnsubscribe"}),
    ("only quoted text", {"body": f"---------- Forwarded message ---------\n{SAID}"}),
    ("no text", {"body": None}),
    ("no text", {"body": "<html><body><img src='a.png'></body></html>"}),
    ("no date", {"sent_at": None}),
    ("outside the date window", {"sent_at": "1979-12-31 23:59:00"}),
    ("kept", {"sent_at": "2030-12-31 23:59:00"}),
    ("outside the date window", {"sent_at": "2031-01-01 00:00:00"}),
    ("privileged", {"subject": "Privileged & Confidential: Merger", "body": SECRET}),
    ("privileged", {"body": f"*** ATTORNEY-CLIENT PRIVILEGED ***\n\n{SECRET}"}),
    ("privileged", {"body": f"Hi Bo,\n\nPrivileged and confidential\n\n{SECRET}\n\n{FOOTER}"}),
    ("privileged", {"body": f"{SECRET}\n\n> Attorney work product\n> We should settle."}),
    ("kept", {"body": f"{SAID}\n\n{FOOTER}"}),
    (
        "kept",
        {"body": f"{SAID}\n\nPRIVILEGED AND CONFIDENTIAL\nFor the intended recipient only."},
    ),
    ("kept", {"subject": "Privileged access review", "body": "We were privileged to host them."}),
    ("excluded", {"sender": "Dr Who <Doc_1@Clinic.example>", "body": SECRET}),
    ("kept", {"sender": "docx1@clinic.example"}),
    ("excluded", {"sender": "a@mail.law.example", "body": SECRET}),
    ("kept", {"sender": "a@outlaw.example"}),
    ("excluded", {"mailbox": "hr-europe", "body": SECRET}),
    ("excluded", {"subject": "RE: [Project X] Merger", "body": SECRET}),
    ("erased", {"sender": "Gone@example.com", "subject": SECRET, "body": SECRET}),
    ("erased", {"sender_name": "Eva Gone", "body": SECRET}),
]
THREADS = {
    "first": ("Copper", "a", 1),
    "reply": ("RE: [EXTERNAL] Fwd: copper ", "b", 2),
    "stranger": ("Copper", "c", 3),
    "a year on": ("Re: Copper", "b", 400),
    "untitled": (None, "a", 4),
    "untitled too": ("RE:", "a", 5),
}


def email(key, **fields):
    ordinary = {"sender": "ana@example.com", "subject": "Smelter", "mailbox": "ana", "body": SAID}
    return {"source_key": key, **ordinary, **fields}


def emails():
    yield from (email(f"case {n}", **fields) for n, (_, fields) in enumerate(CASES))
    for key, (subject, sender, day) in THREADS.items():
        sent = datetime.fromordinal(datetime(2020, 1, 1).toordinal() + day)
        yield email(key, subject=subject, sender=sender, sent_at=sent, body=f"About the {key}.")
    for n in range(2):
        yield email(f"threaded {n}", thread_id="T", subject=f"Changed {'subject ' * n}")
    for n in range(500):
        yield email(f"all {n}", mailbox=f"box {n}", sent_at=f"2022-03-31 23:{n % 60:02}:00")
    for n, banner in enumerate(["", "Mind the gap.\n\n"]):
        yield email(
            "<one@id>", mailbox=f"box {n}", sent_at="2022-06-01 09:00:00", body=banner + SAID
        )
    for n in range(2):
        yield email(f"erased {n}", mailbox=f"box {n}", body=f"{SECRET} Tell nobody.")
    yield email("winter", sent_at="2024-01-01 03:00:00", is_utc=1)
    yield email("summer", sent_at="2024-07-01 03:00:00", is_utc=1)
    yield email("local", sent_at="2024-10-01 03:00:00")


@pytest.fixture(scope="module")
def workspace(new_workspace):
    return new_workspace(
        time_zone="America/New_York", start_date="1980-01-01", end_date="2030-12-31"
    )


@pytest.fixture(scope="module")
def cleaned(workspace):
    store(workspace, "emails", list(emails()))
    meeting = f"Ana Reis: {SAID}\nEva Gone: {SECRET}\nBo Lind: So it will."
    store(workspace, "transcripts", [{"source_key": f"call {n}", "body": meeting} for n in (1, 2)])
    write_seed(
        workspace,
        "exclusions",
        "sender,doc_1@clinic.example",
        "Domain,law.example",
        "mailbox,hr-*",
        "subject,[project x]",
    )
    write_seed(workspace, "custom_rules", "always keep,from: %@research.example")
    execute(
        workspace,
        "insert into {store}.erasures (kind, identifier) values ('person', 'gone@example.com'),"
        " ('person', 'eva gone'), ('document', 'erased 0')",
    )
    return clean(workspace)


@pytest.mark.parametrize("number", range(len(CASES)))
def test_each_email_has_its_reason(cleaned, number):
    assert cleaned.document(f"case {number}").reason == CASES[number][0]


def test_every_document_and_sentence_is_accounted_for(cleaned):
    assert len(cleaned.documents) == len(list(emails())) + 2
    counted = cleaned.documents.set_index("document_id").query("is_kept == 1").sentences
    assert counted.to_dict() == cleaned.sentences.document_id.value_counts().to_dict()


def test_withheld_text_is_in_no_table_of_sentences_or_lines(workspace, cleaned):
    assert cleaned.reasons("erased") == ["erased", "erased"]
    assert list(cleaned.of("call 1").author) == ["Ana Reis", "Bo Lind"]
    with warehouse.reading(workspace) as opened:
        views = ("stg_", "int_document_lines")
        for table in (name for name in opened.tables("work") if not name.startswith(views)):
            assert SECRET not in str(opened.rows(f"select * from {{work}}.{table}")), table
        for document in ("erased 0", "call 1", "case 21"):
            assert SECRET not in explain(opened, document)


def test_copies_count_once(cleaned):
    assert cleaned.reasons("all ") == ["kept"] + ["copy"] * 499
    assert sorted(cleaned.reasons("<one@id>")) == ["copy", "kept"]
    assert cleaned.reasons("call ") == ["kept", "copy"]


def test_a_conversation_is_a_thread_or_a_subject_and_its_replies(cleaned):
    conversations = {key: cleaned.document(key).conversation_id for key in THREADS}
    assert conversations.pop("reply") == conversations["first"]
    assert len(set(conversations.values())) == len(conversations)
    assert len({cleaned.document(f"threaded {n}").conversation_id for n in range(2)}) == 1


def test_times_are_on_the_users_clock(cleaned):
    assert cleaned.document("winter").occurred_at == datetime(2023, 12, 31, 22)
    assert cleaned.document("summer").occurred_at == datetime(2024, 6, 30, 23)
    assert cleaned.document("local").occurred_at == datetime(2024, 10, 1, 3)
