"""What is left of one body."""

import html
import random
import textwrap

import pytest
from cleaned import cases, clean, store
from command_line import topicshift

from topicshift import warehouse

EMAILS, TRANSCRIPTS = cases("emails"), cases("transcripts")
WORDS = ["margins", "R&D", "rose", "3.5%", "at", "Nestlé", "while", "Mr. Lind", "sold", "U.S. debt"]
UNPUNCTUATED = [f"word{'abcdefg'[n % 7]}" for n in range(1000)]


def prose(seed):
    """Paragraphs, each a list of sentences."""
    draw = random.Random(seed)

    def sentence():
        middle = " ".join(draw.choices(WORDS, k=draw.randint(3, 25)))
        return f"We said that {middle} this year{draw.choice('.?!')}"

    return [[sentence() for _ in range(draw.randint(1, 4))] for _ in range(3)]


def renderings(seed):
    paragraphs = [" ".join(sentences) for sentences in prose(seed)]
    wrapped = [textwrap.fill(paragraph, 65 + seed) for paragraph in paragraphs]
    escaped = [html.escape(p).encode("ascii", "xmlcharrefreplace").decode() for p in wrapped]
    return {
        "plain": "\n\n".join(paragraphs),
        "wrapped": "\n\n".join(wrapped),
        "windows": "\ufeff" + "\n\n".join(wrapped).replace("\n", " \r\n"),
        "paragraphs": "".join(f"<p><span>{p}</span></p>\n" for p in escaped),
        "breaks": "<br><br>".join(p.replace("\n", "<br>\n") for p in escaped),
        "blocks": "<div><br></div>".join(
            "<div>" + p.replace("\n", "</div>\n<div>") + "</div>" for p in escaped
        ),
    }


@pytest.fixture(scope="module")
def built(new_workspace):
    workspace = new_workspace()
    bodies = {name: case["body"] for name, case in EMAILS.items()}
    bodies |= {f"{n} {form}": body for n in range(15) for form, body in renderings(n).items()}
    bodies |= {"unpunctuated": " ".join(UNPUNCTUATED), "escape": "Sales \x1b[2J fell again."}
    store(workspace, "emails", [{"source_key": k, "body": body} for k, body in bodies.items()])
    calls = [{"source_key": name, "body": case["body"]} for name, case in TRANSCRIPTS.items()]
    store(workspace, "transcripts", calls)
    return workspace, clean(workspace)


@pytest.mark.parametrize("name", EMAILS)
def test_an_email_gives_what_its_sender_said(built, name):
    assert built[1].text(name) == EMAILS[name]["gives"]


@pytest.mark.parametrize("name", TRANSCRIPTS)
def test_a_transcript_gives_who_said_what(built, name):
    sentences = built[1].of(name).fillna({"author": ""})
    said = [f"{s.author}: {s.text}".removeprefix(": ") for s in sentences.itertuples()]
    assert said == TRANSCRIPTS[name]["gives"]


@pytest.mark.parametrize("form", renderings(0))
def test_the_form_of_a_body_does_not_change_its_sentences(built, form):
    for seed in range(15):
        assert built[1].text(f"{seed} {form}") == [s for p in prose(seed) for s in p]


def test_text_without_punctuation_is_kept_whole_in_short_lengths(built):
    lengths = built[1].text("unpunctuated")
    assert " ".join(lengths).split() == UNPUNCTUATED
    assert max(len(length.split()) for length in lengths) == 50


def test_speakers_are_known_people_and_headings_are_not(built):
    with warehouse.reading(built[0]) as opened:
        names = {row["name"] for row in opened.rows("select name from {work}.int_people")}
    assert {"Ana Reis", "CHAIR REIS"} <= names
    assert not names & {"Operator", "Rates Committee", "Europe", "Weekly Planning"}


def test_explain_gives_each_line_its_fate(built):
    result = topicshift(built[0], "explain", "outlook reply")
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert "1 greeting Hi Ana," in lines
    assert "-> kept The cargo left Santos on Friday." in lines
    assert "5 quote header -----Original Message-----" in lines
    assert "11 quoted Where is the cargo now?" in lines


def test_explain_prints_no_escape_codes(built):
    shown = topicshift(built[0], "explain", "escape").stdout
    assert "fell again" in shown
    assert "\x1b" not in shown


def test_explain_names_an_id_that_it_cannot_find(built):
    result = topicshift(built[0], "explain", "x' or 1=1 --")
    assert result.returncode == 1
    assert "No document has the id or title 'x' or 1=1 --'" in result.stderr
