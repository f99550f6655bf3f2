import json
import mailbox
import struct
from datetime import datetime
from email.message import EmailMessage

import compressed_rtf
import pytest

from topicshift.ingest.mail import split_sender

HEAD = "From: ann@example.com\nDate: Mon, 4 Mar 2024 12:00:00 +0000\n"
NOON = datetime(2024, 3, 4, 12)


def message(body="Hello.", key="1", **content):
    mail = EmailMessage()
    mail["From"] = "Zoë Lee <Zoe@Example.com>"
    mail["Date"] = "Mon, 4 Mar 2024 07:00:00 -0500"
    mail["Subject"] = "Café plans"
    mail["Message-ID"] = f"<{key}@example.com>"
    mail.set_content(body, **content)
    return mail


def test_a_message_gives_its_own_plain_text_and_no_attachment(loader):
    mail = message("Plain words.")
    mail["List-Unsubscribe"] = "<mailto:Stop@example.com>"
    mail.add_alternative("<p>Rich words.</p>", subtype="html")
    mail.add_attachment("A file.", filename="notes.txt")
    mail.add_attachment(message("Another's words."))
    loader.load("emails", loader.write("a.eml", bytes(mail)))
    assert loader.stored("emails", "source_key, sender, sender_name, subject, sent_at, is_utc") == [
        ("1@example.com", "zoe@example.com", "Zoë Lee", "Café plans", NOON, 1)
    ]
    assert loader.stored("emails", "body, headers") == [
        ("Plain words.", "list-unsubscribe: <mailto:stop@example.com>")
    ]


@pytest.mark.parametrize(
    ("body", "content"),
    [
        ("<p>Only HTML</p>", {"subtype": "html"}),
        ("Nestlé", {"charset": "iso-8859-1", "cte": "quoted-printable"}),
        ("Цены растут", {"charset": "koi8-r", "cte": "base64"}),
        ("こんにちは", {"charset": "iso-2022-jp", "cte": "7bit"}),
    ],
)
def test_declared_charsets(loader, body, content):
    loader.load("emails", loader.write("a.eml", bytes(message(body, **content))))
    assert loader.stored("emails") == [body]


@pytest.mark.parametrize(
    ("label", "real"), [("us-ascii", "utf-8"), ("iso-8859-1", "cp1252"), ("no-such", "utf-8")]
)
def test_mislabelled_charsets(loader, label, real):
    text = f"{HEAD}Content-Type: text/plain; charset={label}\n\nIt costs €5, said José."
    loader.load("emails", loader.write("a.eml", text, real))
    assert loader.stored("emails") == ["It costs €5, said José."]


def test_an_mbox_is_not_cut_at_a_sentence_that_starts_with_from(loader):
    postmark = "From ann@example.com Mon Mar  4 12:00:00 2024\n"
    first = f"{postmark}{HEAD}\nOne.\n\nFrom here on.\n>From there.\n\n"
    text = f"{first}{postmark}{HEAD}Subject: 2\n\nTwo."
    assert loader.load("emails", loader.write("Inbox", text)) == {"added": 2}
    assert loader.stored("emails") == ["One.\n\nFrom here on.\nFrom there.", "Two."]


def test_maildirs_named_for_their_mailboxes(loader):
    for name in ("sales", "legal"):
        box = mailbox.Maildir(loader.folder / name)
        box.add(message("Inbox.", "1"))
        box.add_folder("Sent").add(message("Sent.", "2"))
        loader.write(f"{name}/tmp/unfinished", bytes(message("Half", "3")))
    loader.write(".DS_Store", "clutter")
    assert loader.load("emails", loader.folder, cohort_from_folder=True) == {"added": 4}
    assert loader.stored("emails", "mailbox") == ["legal", "legal", "sales", "sales"]


def test_graph_json(loader):
    sent = {
        "id": "A",
        "conversationId": "T",
        "receivedDateTime": "2024-03-04T12:00:00Z",
        "from": {"emailAddress": {"name": "Ann", "address": "Ann@example.com"}},
        "body": {"contentType": "html", "content": "<p>Hi</p>"},
    }
    page = {"value": [sent, sent | {"id": "B", "isDraft": True}]}
    path = loader.write("page.json", json.dumps(page, indent=2))
    assert loader.load("emails", path) == {"added": 1, "rejected": 1}
    assert loader.stored("emails", "source_key, thread_id, sender, sent_at, body") == [
        ("A", "T", "ann@example.com", NOON, "<p>Hi</p>")
    ]
    assert "draft" in loader.reason()


def test_mail_without_a_date_is_never_given_the_files(loader):
    loader.write("a.eml", "From: ann@example.com\nSubject: Hi\n\nOne.")
    loader.write("note 2024-03-04.txt", "Two.")
    assert loader.load("emails", loader.folder) == {"added": 1, "rejected": 1}
    assert "no date" in loader.reason()
    loader.load("emails", loader.folder, date=NOON)
    assert loader.stored("emails", "body, sent_at") == [
        ("One.", NOON),
        ("Two.", datetime(2024, 3, 4)),
    ]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Lee, Ann <Ann@x.com>", ("ann@x.com", "Lee, Ann")),
        ("ann@x.com (Ann Lee)", ("ann@x.com", "Ann Lee")),
        ("Ann Lee (Sales)", ("Ann Lee (Sales)", "Ann Lee (Sales)")),
        ('"Ann" </O=FIRM/CN=ANN>', ("Ann", "Ann")),
        ("", (None, None)),
    ],
)
def test_senders(written, expected):
    assert split_sender(written) == expected


def outlook_file(values, sent):
    """A compound file with one storage. Streams under 4,096 bytes would need a second table."""
    end, free, table = 0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFD
    listed, streams = b"\0" * 32, {}
    if sent:
        ticks = int((sent - datetime(1601, 1, 1)).total_seconds()) * 10**7
        listed += struct.pack("<HHIQ", 0x0040, 0x0039, 0, ticks)
    for tag, value in values.items():
        kind = 0x001F if isinstance(value, str) else 0x0102
        listed += struct.pack("<HHIQ", kind, tag, 0, 0)
        content = value.ljust(2048).encode("utf-16-le") if kind == 0x001F else value
        streams[f"__substg1.0_{tag:04X}{kind:04X}"] = content
    streams["__properties_version1.0"] = listed

    def entry(name, kind, sibling, child, start, size):
        named = f"{name}\0".encode("utf-16-le")
        fields = (named, len(named), kind, 1, free, sibling, child, start, size)
        return struct.pack("<64sHBBIII36xIQ", *fields)

    entries, chain = entry("Root Entry", 5, free, 1, end, 0), [table, 2, end]
    for number, name in enumerate(streams, 1):
        sibling = number + 1 if number < len(streams) else free
        entries += entry(name, 2, sibling, free, len(chain), 4096)
        chain += [*range(len(chain) + 1, len(chain) + 8), end]
    fields = (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, end, 0, end)
    return b"".join(
        [
            struct.pack("<8s16x5H10x7I8x", *fields).ljust(512, b"\xff"),
            struct.pack(f"<{len(chain)}I", *chain).ljust(512, b"\xff"),
            entries.ljust(1024, b"\0"),
            *(content.ljust(4096, b"\0") for content in streams.values()),
        ]
    )


@pytest.mark.parametrize(
    "body", [{0x1000: "Hire two."}, {0x1009: compressed_rtf.compress(rb"{\rtf1 Hire \b two.}")}]
)
def test_outlook_messages_from_a_colleague(loader, body):
    values = {0x0037: "Plan", 0x0C1A: "Ann Lee", 0x0C1F: "/O=FIRM/CN=ANN", 0x5D01: "ann@x.com"}
    loader.write("sent.msg", outlook_file(values | body, NOON))
    loader.write("draft.msg", outlook_file(values | body, None))
    assert loader.load("emails", loader.folder) == {"added": 1, "rejected": 1}
    assert loader.stored("emails", "sender, sender_name, subject, sent_at, body") == [
        ("ann@x.com", "Ann Lee", "Plan", NOON, "Hire two.")
    ]
    assert "draft" in loader.reason()
