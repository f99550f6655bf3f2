"""Each fault is planted in the demo's tables, judged, and rolled back."""

from dataclasses import replace
from typing import get_args

import pytest

from topicshift import warehouse
from topicshift.checks.suites import SUITES_DIR
from topicshift.checks.validation import validate
from topicshift.settings.checks import Check

DOCUMENTS, SENTENCES, COVERAGE = (
    f"{{work}}.fct_{t}" for t in ("documents", "sentences", "coverage")
)
ASSIGNED = "{work}.fct_sentence_topics"
LAST_MAIL = "source = 'email' and occurred_at >= '2025-04-01'"
MAIL_ROW = "source = 'email' and period = '2025Q1'"


def dated(date, every):
    return f"update {DOCUMENTS} set occurred_at = {date} where document_id % {every} = 0"


def suffixed(text, where=LAST_MAIL):
    return f"update {SENTENCES} set text = text || '{text}' where {where}"


FAULTS = [
    ("implausible_dates", "critical", dated("'1970-01-20'", 2), "stand-in"),
    ("implausible_dates", "critical", dated("'1899-12-30'", 2), "stand-in"),
    ("implausible_dates", "critical", dated("'2999-01-01'", 2), "in the future"),
    ("implausible_dates", "warning", dated("null", 20), "missing"),
    ("stray_dates", "warning", dated("'2004-05-06'", 10), "count in no period"),
    (
        "emptied_documents",
        "critical",
        f"update {DOCUMENTS} set reason = 'no text' where {LAST_MAIL}",
        "emails in 2025Q2",
    ),
    (
        "emptied_documents",
        "critical",
        f"insert into {DOCUMENTS} select * replace ('no text' as reason, "
        f"occurred_at + interval 3 month as occurred_at) from {DOCUMENTS} where {LAST_MAIL}",
        "emails in 2025Q3",
    ),
    ("leftover_markup", "critical", suffixed("</div>"), "email of 2025Q2, 100%"),
    ("leftover_markup", "critical", suffixed("&nbsp;"), "email of 2025Q2, 100%"),
    ("leftover_markup", "critical", suffixed("=E2=80=99"), "email of 2025Q2, 100%"),
    ("leftover_markup", "critical", suffixed("of=20the"), "email of 2025Q2, 100%"),
    ("leftover_addresses", "critical", suffixed(" ann@example.com"), "email of 2025Q2, 100%"),
    ("leftover_addresses", "critical", suffixed(" https://example.com"), "email of 2025Q2, 100%"),
    (
        "unassigned_sentences",
        "critical",
        f"update {COVERAGE} set assigned_sentences = 1 where {MAIL_ROW}",
        "email sentences in 2025Q1",
    ),
    (
        "unmodelled_documents",
        "warning",
        f"delete from {{work}}.int_modelled_documents where {LAST_MAIL}",
        "emails in 2025Q2 have text",
    ),
    (
        "dominant_topic",
        "critical",
        f"update {ASSIGNED} set topic_id = 3 where sentence_id % 20 > 0",
        "Topic 3 holds",
    ),
    (
        "volume_drop",
        "warning",
        f"update {COVERAGE} set kept_documents = 7 where {MAIL_ROW}",
        "2025Q1 has 7 kept emails",
    ),
    (
        "volume_surge",
        "warning",
        f"update {COVERAGE} set kept_documents = 9000 where {MAIL_ROW}",
        "2025Q1 has 9,000 kept emails",
    ),
    (
        "lost_documents",
        "critical",
        f"delete from {DOCUMENTS} where source = 'transcript'",
        "There are 0 transcripts",
    ),
]
UNTIDY = {
    "a few junk dates": [dated("'1979-12-31'", 300)],
    "junk dates that the window leaves out": [
        dated("'1970-01-01', reason = 'outside the date window'", 2)
    ],
    "a thin tail of empty mail": [
        f"insert into {DOCUMENTS} select * replace ('no text' as reason, "
        f"timestamp '2025-08-01' as occurred_at) from {DOCUMENTS} where {LAST_MAIL} limit 10"
    ],
    "a flood of copies and form letters": [
        f"insert into {DOCUMENTS} select documents.* replace (why as reason) "
        f"from {DOCUMENTS} as documents, range(20), (values ('copy'), ('form letter')) as t(why) "
        f"where {LAST_MAIL}"
    ],
    "one mail that is a long list of links": [
        f"insert into {SENTENCES} select one.* replace ('https://example.com</a>' as text) "
        f"from (from {SENTENCES} where {LAST_MAIL} limit 1) as one, range(5000)"
    ],
    "symbols in prose": [suffixed(" R&D < 5% and P&L > 0 @ 3.5, n=20")],
    "an unfinished quarter": [
        "update {work}.dim_periods set is_provisional = 1 where period = '2025Q2'",
        f"update {COVERAGE} set kept_documents = 2 where period = '2025Q2'",
    ],
    "a small corpus with one topic": [
        f"delete from {ASSIGNED} where sentence_id % 4 > 0",
        f"update {ASSIGNED} set topic_id = 0",
        "delete from {store}.topics where topic_id > 0",
    ],
}


class Undo(Exception):
    pass


@pytest.fixture(scope="module")
def problems(demo_workspace, copy_workspace):
    workspace = copy_workspace(demo_workspace.root)

    def after(*statements, **settings):
        with pytest.raises(Undo), opened.transaction():
            for statement in statements:
                opened.execute(statement)
            outcomes = validate(opened, replace(workspace, overrides=settings).settings)
            raise Undo
        return {o.suite.name: o for o in outcomes if o.status in ("warning", "critical")}

    with warehouse.writing(workspace) as opened:
        yield after


def test_every_suite_has_a_planted_fault_and_a_setting():
    suites = {path.stem for path in SUITES_DIR.glob("*.yml")}
    assert suites == {fault[0] for fault in FAULTS} == set(get_args(Check))


@pytest.mark.parametrize(("suite", "status", "statement", "words"), FAULTS, ids=range(len(FAULTS)))
def test_a_planted_fault_is_named(problems, suite, status, statement, words):
    outcome = problems(statement)[suite]
    assert outcome.status == status
    assert words in outcome.message


@pytest.mark.parametrize("case", UNTIDY)
def test_ordinary_untidiness_raises_nothing(problems, case):
    assert problems(*UNTIDY[case]) == {}


def test_limits_can_be_lifted_moved_and_added(problems):
    found = problems(
        suffixed("</div> ann@example.com"),
        f"update {COVERAGE} set kept_documents = 7 where {MAIL_ROW}",
        check_limits={
            "leftover_markup": {"critical": None},
            "leftover_addresses": {"warning": 1, "critical": 1},
            "volume_drop": {"critical": 0.9},
        },
    )
    statuses = {name: outcome.status for name, outcome in found.items()}
    assert statuses == {"leftover_markup": "warning", "volume_drop": "critical"}
