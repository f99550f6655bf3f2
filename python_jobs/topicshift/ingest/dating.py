"""Finds a file's date in its heading or its name."""

import re
from collections.abc import Iterator
from datetime import datetime
from itertools import islice

from topicshift.ingest.dates import parse_date
from topicshift.ingest.documents import DateOrder, NeedsOptionError, UnreadableError

HEADING_LINES = 15
HEADING_CHARACTERS = 5_000
MONTH = (
    r"(?<![a-z])(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
DAY = r"\d\d?(?:st|nd|rd|th)?"
YEAR = r"(?:19|20)\d\d"
DATE = re.compile(
    rf"""(?<!\d)(?<!(?<![a-z])q)(?:
        {YEAR}[-./ ]\d\d[-./ ]\d\d | {YEAR}[-./]\d\d?[-./]\d\d? | {YEAR}[01]\d[0-3]\d
      | {YEAR}[- ]{MONTH}[- ]{DAY}
      | {MONTH}[- ]*{DAY}[-, ]+{YEAR}
      | {DAY}\.?[- ]?(?:of[ ])?{MONTH}[-, ]*{YEAR}
      | \d\d?[-./]\d\d?[-./]{YEAR} | \d\d?/\d\d?/\d\d
    )(?!\d)""",
    re.IGNORECASE | re.VERBOSE,
)
ZOOM_STAMP = re.compile(r"GMT(\d{8}-\d{6})")
# The end of the quarter under discussion, or the day of printing, is not the day of the meeting.
OTHER_OCCASION = re.compile(
    r"\b(ended|ending|as of|as at|printed|exported|downloaded|next \w+)( on)?\W*$", re.IGNORECASE
)
SPEECH = re.compile(r"\b(I(?= [a-z]|'[a-z])|[Ww]e|[Yy]ou|[Oo]ur|[Ww]elcome|[Tt]hanks)\b")
PROSE = re.compile(r"(?:\b[a-z]+\b.*?){7}| [a-z]+ .*(?<![ap]\.m)[.?!]$")
HELD = re.compile(r"\b(meeting|call),? (was )?held\b", re.IGNORECASE)


def find_date(heading: str, name: str, order: DateOrder | None) -> datetime | None:
    """An ambiguous date is an error only when there is no plain one."""
    doubt = None
    for text in (*_in_heading(heading), *_in_name(name)):
        try:
            return parse_date(text, order)
        except NeedsOptionError as error:
            doubt = doubt or error
        except UnreadableError:
            continue
    if doubt:
        raise doubt
    return None


def _in_heading(text: str) -> Iterator[str]:
    """A date that somebody mentions is no evidence of when they spoke."""
    lines = (line.strip().replace("_", " ") for line in text[:HEADING_CHARACTERS].splitlines())
    for line in islice(filter(None, lines), HEADING_LINES):
        if len(line) > 300 or SPEECH.search(line) or (PROSE.search(line) and not HELD.search(line)):
            return
        for found in DATE.finditer(line):
            if not OTHER_OCCASION.search(line[: found.start()]):
                yield found[0]


def _in_name(name: str) -> Iterator[str]:
    if stamp := ZOOM_STAMP.search(name):
        yield f"{stamp[1].replace('-', 'T')}Z"
    for found in DATE.finditer(name.replace("_", "-")):
        yield found[0]
