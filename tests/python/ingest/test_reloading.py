import random

import pytest

from topicshift.erasure.passages import passage_of
from topicshift.ingest import store


def table(loader, name, *rows):
    return loader.write(name, "\n".join(["transcript_id,held_at,company,body", *rows]))


def load(loader, *rows, name="calls.csv", **options):
    return loader.load("transcripts", table(loader, name, *rows), **options)


@pytest.mark.parametrize(
    ("correction", "body"), [("1,2024-01-01,,New", "New"), ("1,2024-02-02,,Old", "Old")]
)
def test_a_correction_replaces_its_document(loader, correction, body):
    load(loader, "1,2024-01-01,,Old", "2,2024-01-01,,Other")
    assert load(loader, correction, name="fixes.csv") == {"replaced": 1}
    assert loader.stored("transcripts", "source_key, occurrence, body") == [
        ("1", 1, body),
        ("2", 1, "Other"),
    ]
    assert "calls.csv, line 2" in loader.tally.details()


def test_naming_the_company_later_makes_no_second_copy(loader):
    load(loader, "1,2024-01-01,,Text")
    assert load(loader, "1,2024-01-01,,Text", cohort="Acme") == {"replaced": 1}
    assert loader.stored("transcripts", "company") == ["Acme"]


def test_exports_that_restart_their_ids_lose_nothing(loader):
    load(loader, "1,2024-01-01,Acme,First")
    assert load(loader, "1,2024-01-01,Bolt,Second") == {"added": 1}
    assert load(loader, "1,2024-04-01,Acme,Third") == {"beside": 1}
    assert "--replace" in loader.tally.details()
    assert loader.stored("transcripts") == ["First", "Second", "Third"]
    assert load(loader, "1,2024-04-01,Acme,Third", replace=True) == {"replaced": 1}
    assert loader.stored("transcripts") == ["Second", "Third"]


def test_files_of_one_name_in_two_folders_are_two_documents(loader):
    for team in ("north", "south"):
        loader.load("transcripts", loader.write(f"{team}/2024-03-04.txt", f"Ann: {team}").parent)
    loader.write("north/2024-03-04.txt", "Ann: corrected")
    assert loader.load("transcripts", loader.folder) == {"replaced": 1, "unchanged": 1}
    assert loader.stored("transcripts") == ["Ann: corrected", "Ann: south"]


def test_a_later_file_corrects_an_earlier_one_for_good(loader):
    load(loader, "1,2024-01-01,,Old", name="1.csv")
    table(loader, "2.csv", "1,2024-01-01,,New")
    assert loader.load("transcripts", loader.folder) == {"replaced": 1, "superseded": 1}
    assert loader.load("transcripts", loader.folder) == {"unchanged": 1, "superseded": 1}
    assert loader.stored("transcripts") == ["New"]


def test_mail_without_ids_is_known_by_sender_time_and_subject(loader):
    for body in ("Old", "New"):
        rows = f"2024-01-01 09:30,ann@x.com,{body}\n2024-01-01,,One\n2024-01-01,,Two"
        counts = loader.load("emails", loader.write("a.csv", f"sent_at,sender,body\n{rows}"))
    assert counts == {"replaced": 1, "unchanged": 2}
    assert loader.stored("emails") == ["New", "One", "Two"]


@pytest.mark.parametrize("seed", range(12))
def test_no_row_of_a_file_is_lost_and_a_reload_changes_nothing(loader, monkeypatch, seed):
    chance = random.Random(seed)
    monkeypatch.setattr(store, "BATCH_ROWS", chance.choice([3, 100]))
    columns = "source_key, company, occurrence, held_at, body, origin"
    for _ in range(3):
        choices = ("12", ("2024-01-01", "2024-02-02"), ("", "Acme"), "abc")
        rows = [",".join(map(chance.choice, choices)) for _ in range(8)]
        assert sum(load(loader, *rows, replace=chance.random() < 0.3).values()) == len(rows)
        stored = loader.stored("transcripts", columns)
        assert set(rows) <= {f"{r[0]},{r[3]:%Y-%m-%d},{r[1] or ''},{r[4]}" for r in stored}
        assert len({row[:3] for row in stored}) == len(stored)
        assert load(loader, *rows) == {"unchanged": len(rows)}
        assert loader.stored("transcripts", columns) == stored


def test_what_was_erased_stays_out(loader):
    secret = "The merger closes on Friday"
    for kind, name in (("person", "ann@x.com"), ("person", "ann lee"), ("document", "2")):
        loader.warehouse.execute(
            "insert into {store}.erasures (kind, identifier) values (:k, :n)", k=kind, n=name
        )
    loader.warehouse.execute(
        "insert into {store}.erased_passages values (:opening, :words, :digest)",
        **passage_of(secret)._asdict(),
    )
    rows = ["1,2024-01-01,ANN@x.com,Mine", "2,2024-01-01,bo@x.com,Named", "4,soon,ann@x.com,Bad"]
    text = "\n".join(["id,sent_at,sender,body", *rows, f"3,2024-01-01,bo@x.com,Yes. > {secret}"])
    counts = loader.load("emails", loader.write("a.csv", text))
    assert counts == {"added": 1, "erased": 2, "rejected": 1}
    assert loader.stored("emails") == ["Yes. > [erased]"]
    assert loader.stored("rejects", "content") == [None]
    loader.load("transcripts", loader.write("2024-01-01.txt", "Ann Lee: New words.\nBo: Fine."))
    assert loader.stored("transcripts") == ["Ann Lee: [erased]\nBo: Fine."]
