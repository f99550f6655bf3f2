import zlib
from datetime import datetime

import docx
import pytest

TURNS = "Ann Lee: Costs rose at R&D this quarter.\n\nBo Chen: We will hire."
DAY = datetime(2024, 3, 4)
CAPTIONS = {
    "teams.vtt": "WEBVTT\n\nNOTE not said\n\nab-1/0\n-0:0:1.0 --> 0:0:5.32\n<v Ann Lee>Costs rose\n"
    "at R&amp;D</v>\n\nab-1/1\n0:0:5.32 --> 0:0:7.0\n<v Ann Lee>this quarter.</v>\n\n"
    "0:0:7.0 --> 0:0:9.0 align:start\n<v.loud Bo Chen>We <i>will</i> hire.\n",
    "zoom.vtt": "WEBVTT\r\n\r\n1\r\n00:00:01.000 --> 00:00:02.000\r\nAnn Lee: Costs rose at R&D\r\n"
    "\r\n2\r\n00:00:02.000 --> 00:00:03.000\r\nAnn Lee: this quarter.\r\n\r\n"
    "3\r\n00:00:03.000 --> 00:00:04.000\r\nBo Chen: We will hire.\r\n",
    "spaced.SRT": "1\n00:00:01,000 --> 00:00:02,000\nAnn Lee: Costs rose\nat R&D\n\n"
    "2\n00:00:02,000 --> 00:00:03,000\nthis quarter.\n- Bo Chen: We will hire.\n",
    "packed.srt": "1\n00:00:01,000 --> 00:00:02,000\nAnn Lee: Costs rose at R&D this quarter.\n"
    "2\n00:00:02,000 --> 00:00:03,000\nBo Chen: We will hire.",
    "renamed.txt": "1\n00:00:01,000 --> 00:00:02,000\nAnn Lee: Costs rose at R&D\nthis quarter.\n\n"
    "2\n00:00:02,000 --> 00:00:03,000\nBo Chen: We will hire.",
    "plain.txt": TURNS,
}
WORD = {
    "cues": [
        "0:0:0.0 --> 0:0:1.2\nAnn Lee\nCosts rose at R&D",
        "0:0:1.2 --> 0:0:2.0\nAnn Lee\nthis quarter.",
        "0:0:2.0 --> 0:0:3.0\nBo Chen\nWe will hire.",
    ],
    "turns": [
        *("Review", "March 4, 2024, 2:00PM", "45m 2s", "Ann Lee started transcription"),
        "\nAnn Lee   0:03\nCosts rose at R&D\nthis quarter.",
        "\nBo Chen   1:00:09\nWe will hire.",
        "Ann Lee stopped transcription",
    ],
    "prose": TURNS.split("\n\n"),
}


@pytest.mark.parametrize("name", CAPTIONS)
def test_captions_become_turns(loader, name):
    loader.load("transcripts", loader.write(f"2024-03-04 {name}", CAPTIONS[name], "utf-8-sig"))
    assert loader.stored("transcripts", "held_at, body") == [(DAY, TURNS)]


@pytest.mark.parametrize("layout", WORD)
def test_word_files_become_turns(loader, layout):
    document = docx.Document()
    for paragraph in WORD[layout]:
        document.add_paragraph(paragraph)
    document.save(loader.folder / ("a.docx" if layout == "turns" else "2024-03-04.docx"))
    loader.load("transcripts", loader.folder)
    assert loader.stored("transcripts", "held_at, body") == [(DAY, TURNS)]


def test_a_colon_in_speech_names_no_speaker(loader):
    cues = ("One thing matters: price.", "And that is all.", "So, to close: thanks.")
    text = "".join(f"00:00:01,000 --> 00:00:02,000\n{cue}\n\n" for cue in cues)
    loader.load("transcripts", loader.write("a.srt", text), date=DAY)
    assert loader.stored("transcripts") == [" ".join(cues)]


def test_times_in_a_heading_do_not_make_it_a_teams_transcript(loader):
    text = f"March 4, 2024   10:00\nStart:   10:00\nEnd:   11:00\n\n{TURNS}"
    loader.load("transcripts", loader.write("a.txt", text))
    assert loader.stored("transcripts", "held_at, body") == [(DAY, text)]


def pdf(*pages):
    kids = " ".join(f"{4 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>".encode(),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ]
    for lines in pages:
        shown = "".join(f"({line}) '" for line in lines)
        stream = zlib.compress(f"BT /F 10 Tf 14 TL 50 750 Td {shown} ET".encode(), 1)
        page = b"<</Type/Page/Parent 2 0 R/Resources<</Font<</F 3 0 R>>>>/Contents %d 0 R>>"
        objects.append(page % (len(objects) + 2))
        objects.append(
            b"<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (len(stream), stream)
        )
    numbered = (b"%d 0 obj\n%b\nendobj\n" % pair for pair in enumerate(objects, 1))
    return b"%PDF-1.4\n" + b"".join(numbered) + b"trailer<</Root 1 0 R>>\n%%EOF"


def test_a_pdf_loses_its_running_heads_but_keeps_their_date(loader):
    head = "Acme call, March 4, 2024"
    content = pdf([head, "Ann: Costs rose", "Page 1"], [head, "this quarter.", "Page 2"])
    loader.load("transcripts", loader.write("call.pdf", content))
    assert loader.stored("transcripts", "held_at, body") == [
        (DAY, "Ann: Costs rose\nthis quarter.")
    ]


def test_words_broken_at_the_end_of_a_pdfs_line(loader):
    content = pdf(["Margins rose, and mar-", "gins beat the long-", "term plan."])
    loader.load("transcripts", loader.write("call.pdf", content), date=DAY)
    assert loader.stored("transcripts") == ["Margins rose, and margins beat the long-term plan."]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.pdf", lambda: pdf([]), "OCR"),
        ("a.pdf", lambda: b"%PDF-1.4 cut", "damaged"),
        ("a.pdf", lambda: pdf(["a" * 51_000_000]), "limit of 50 MB"),
        ("a.vtt", lambda: "WEBVTT\n", "no captions"),
        ("a.txt", lambda: "Ann: We met on March 4, 2024.", "no date"),
    ],
)
def test_a_file_is_refused_with_its_reason(loader, name, content, reason):
    assert loader.load("transcripts", loader.write(name, content())) == {"rejected": 1}
    assert reason in loader.reason()


def test_the_date_option_overrules_one_file_but_only_fills_in_a_folder(loader):
    path = loader.write("2019-01-01.txt", TURNS)
    loader.load("transcripts", loader.folder, date=DAY)
    assert loader.stored("transcripts", "held_at") == [datetime(2019, 1, 1)]
    assert loader.load("transcripts", path, date=DAY) == {"replaced": 1}
    assert loader.stored("transcripts", "held_at") == [DAY]
