"""The figures in plain words."""

import math
from datetime import date

from topicshift.report.results import Row, Subject
from topicshift.settings import Settings

PROVISIONAL = "The period is incomplete, so this may change."
MARKS = {
    "new": "Hardly mentioned before.",
    "seasonal": "The same change came at this time a year earlier.",
    "provisional": PROVISIONAL,
}
WITHHELD = {
    "crowded out": "other topics surged, which could explain its fall",
    "others fell": "other topics faded, which could explain its rise",
    "few authors": "the change comes from too few people",
    "few texts": "the change comes from copies of a few texts",
    "mixed": "it moved one way overall and the other way within companies or mailboxes",
}
LEVELS = {"topic": "Topic", "theme": "Theme", "watch": "Watch list"}
SCOPES = {"all": "All sources", "email": "Emails", "transcript": "Transcripts"}


def verdict(period: str, changes: list[Row], has_others: bool) -> str:
    rises = sum(cell["flag"] == "rise" for cell in changes)
    falls = len(changes) - rises
    if rises and falls:
        moved = f"{count(rises, 'topic')} rose and {falls:,} fell"
    elif changes:
        moved = f"{count(len(changes), 'topic')} {'rose' if rises else 'fell'}"
    elif has_others:
        return (
            f"{period} had no headline change. What was flagged is a whole theme, or in one source."
        )
    else:
        return f"{period} was quiet: no topic rose or fell clearly enough to be flagged."
    return f"In {period}, {moved} by more than chance can explain."


def untested(period: str, reason: str | None) -> str:
    return f"{period} was not tested: {reason or 'no topics to test'}."


def movement(cell: Row) -> str:
    before, after = shares(cell)
    if cell["flag"]:
        verb = "Rose" if cell["flag"] == "rise" else "Fell"
        return f"{verb} from {before} to {after} of what was said."
    if cell["z"] is None:
        return untested(cell["period"], cell["no_score_reason"])
    why = WITHHELD.get(cell["withheld_reason"], "the change is within what chance can explain")
    return f"Went from {before} to {after} of what was said. Not flagged: {why}."


def continuation(subject: Subject, cell: Row) -> str:
    """A change stays flagged until the baseline catches up, and must not read as a second one."""
    earlier = subject.cells[: subject.cells.index(cell)]
    if not (cell["flag"] and earlier and earlier[-1]["flag"] == cell["flag"]):
        return ""
    return f"Already flagged in {earlier[-1]['period']}, at {percent(earlier[-1]['share'])}."


def breadth(cell: Row) -> str:
    if not cell["sentences"]:
        return f"Not mentioned in {cell['period']}."
    people = f", from {count(cell['authors'], 'person', 'people')}" if cell["authors"] else ""
    where = count(cell["conversations"], "conversation")
    return f"{count(cell['sentences'], 'sentence')} in {where}{people}."


def shares(cell: Row) -> tuple[str, str]:
    """Before and after, with a digit more where rounding would hide the change."""
    pair = cell["baseline_share"], cell["share"]
    digits = 3 if percent(pair[0]) == percent(pair[1]) else 2
    return percent(pair[0], digits), percent(pair[1], digits)


def marks(cell: Row) -> list[str]:
    return [mark for mark in MARKS if cell["flag"] and cell[f"is_{mark}"]]


def baseline(settings: Settings) -> str:
    if settings.baseline == "seasonal":
        return (
            f"the same {settings.period} of the {count(settings.baseline_periods, 'year')} before"
        )
    return f"the {count(settings.baseline_periods, settings.period)} before"


def percent(share: float | None, digits: int = 2) -> str:
    if not share:
        return "n/a" if share is None else "0%"
    decimals = max(0, digits - 1 - math.floor(math.log10(float(f"{share * 100:.{digits}g}"))))
    return f"{share:.{decimals}%}"


def count(number: float, one: str, many: str | None = None) -> str:
    return f"{number:,.0f} {one if round(number) == 1 else many or f'{one}s'}"


def day(moment: date) -> str:
    return f"{moment.day} {moment:%b %Y}"


def scope_name(scope: str) -> str:
    return SCOPES.get(scope, scope.capitalize())
