"""Joins the cues of WebVTT, SRT and Teams transcripts back into one paragraph per turn.

The caption libraries refuse the times that Teams writes, such as `0:0:5.32` and `-0:0:1.0`.
"""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from topicshift.ingest.documents import UnreadableError
from topicshift.ingest.text import tidy

Cue = tuple[str | None, str]

TIMING = re.compile(r"^[ \t]*-?\d[\d:.,-]{2,20}[ \t]*-->[ \t]*-?\d.*$", re.MULTILINE)
BLANK_LINE = re.compile(r"\n[ \t]*\n")
VOICE = re.compile(r"<v(?:\.[\w.-]+)?(?:[ \t]([^<>]*))?>")
MARKUP = re.compile(r"</?[a-zA-Z\d][^<>]*>|\{\\[^{}]*\}")
LABEL = re.compile(r"(?:>> ?|- )?([^\W\d_][^:?!]{0,59}): +(.*)")
PARTICLES = {"de", "del", "der", "den", "van", "von", "da", "di", "la", "le", "al", "bin", "du"}
# In Teams' Word download, a turn starts with a name and the time since the meeting began.
TEAMS_TURN = re.compile(
    r"^(\w[^:\n]{0,80}?)(?:[ \xa0]{2,}|\t)\d+:\d\d(?::\d\d)?[ \t]*$", re.MULTILINE
)
TEAMS_NOTICE = re.compile(
    r"^.{0,80} (?:(?:started|stopped) transcription|(?:joined|left) the meeting)$", re.MULTILINE
)


def has_cues(text: str) -> bool:
    return "-->" in text[:10_000] and bool(TIMING.search(text[:10_000]))


def heading(text: str) -> str:
    """Whatever stands before the first cue or turn."""
    return TEAMS_TURN.split(TIMING.split(text, 1)[0], 1)[0]


def to_turns(text: str) -> str:
    blocks = list(_blocks(tidy(text)))
    if not blocks:
        raise UnreadableError("It has no captions.")
    if any(VOICE.search(line) for lines in blocks for line in lines):
        return _joined(cue for lines in blocks for cue in _voiced(" ".join(lines)))
    return _joined(_labelled(blocks))


def from_teams(text: str) -> str | None:
    """The turns of either layout that Teams saves for Word, or None for any other text."""
    if has_cues(text):
        blocks = list(_blocks(text))
        if all(_is_name(lines[0]) for lines in blocks if len(lines) > 1) and "<v " not in text:
            return _joined((ls[0], " ".join(ls[1:])) if ls[1:] else (None, ls[0]) for ls in blocks)
        return to_turns(text)
    _, *pieces = TEAMS_TURN.split(TEAMS_NOTICE.sub("", text))
    names, speeches = pieces[::2], pieces[1::2]
    # Other transcripts have a few such lines too, in an agenda or a heading.
    labelled = (found[1] for line in text.splitlines() if (found := LABEL.match(line)))
    if len(names) < max(2, sum(map(_is_name, labelled))) or not all(map(_is_name, names)):
        return None
    if sum(map(len, speeches)) < len(text) / 4:
        return None
    return _joined(zip(names, speeches, strict=True))


def _blocks(text: str) -> Iterator[list[str]]:
    """Each cue's lines. After a blank line come notes and the next cue's id."""
    for block in TIMING.split(text)[1:]:
        lines = [line.strip() for line in BLANK_LINE.split(block.rstrip(" \t"))[0].split("\n")]
        if not BLANK_LINE.search(block) and block.endswith("\n") and lines[-2].isdigit():
            del lines[-2]
        if any(lines):
            yield list(filter(None, lines))


def _voiced(payload: str) -> Iterator[Cue]:
    before, *pieces = VOICE.split(payload)
    yield None, _plain(before)
    for name, speech in zip(pieces[::2], pieces[1::2], strict=True):
        yield _plain(name or "") or None, _plain(speech)


def _labelled(blocks: list[list[str]]) -> Iterator[Cue]:
    """Zoom names the speaker of every cue, in any style. Other captions name each new one."""
    firsts = [LABEL.fullmatch(_plain(lines[0])) for lines in blocks]
    all_named = sum(map(bool, firsts)) > max(0.8 * len(blocks), 1)
    speaker = None
    for lines in blocks:
        for at, line in enumerate(map(_plain, lines)):
            found = LABEL.fullmatch(line)
            if found and ((all_named and at == 0) or _is_name(found[1])):
                speaker, line = found[1].strip(), found[2]
            yield speaker, line.removeprefix(">>").removeprefix("- ")


def _is_name(text: str) -> bool:
    words = re.sub(r"\([^()]*\)", "", text[:200]).split()
    capitalised = all(not word[0].islower() or word in PARTICLES for word in words)
    return 0 < len(words) <= 6 and capitalised and not text.endswith(("?", "!"))


def _plain(text: str) -> str:
    return html.unescape(MARKUP.sub("", text)).strip()


def _joined(cues: Iterable[Cue]) -> str:
    turns: list[str] = []
    for speaker, group in groupby((cue for cue in cues if cue[1].strip()), lambda cue: cue[0]):
        speech = " ".join(word for _, text in group for word in text.split())
        # Left bare after a named turn, the words would be taken for that speaker's.
        name = speaker or ("Unknown Speaker" if turns else None)
        turns.append(f"{name.strip()}: {speech}" if name else speech)
    return "\n\n".join(turns)
