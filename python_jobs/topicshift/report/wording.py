"""The figures in plain words."""

import math
from datetime import date

from topicshift.report.results import Row
from topicshift.settings import Settings

PROVISIONAL = "The period is not over, so this may change."
MARKS = {
    "new": "Hardly mentioned before.",
    "seasonal": "The same change came at this time in earlier years.",
    "provisional": PROVISIONAL,
    "crowded out": "Its share fell because other topics surged, not because it was dropped.",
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
        return f"{period} had no headline change in any single topic."
    else:
        return f"{period} was quiet: no topic moved by more than chance can explain."
    return f"In {period}, {moved} by more than chance can explain."


def untested(period: str, reason: str | None) -> str:
    return f"{period} was not tested: {(reason or 'no text').replace('_', ' ')}."


def movement(cell: Row) -> str:
    before, after = shares(cell)
    if cell["flag"]:
        verb = "Rose" if cell["flag"] == "rise" else "Fell"
        return f"{verb} from {before} to {after} of what was said."
    if cell["z"] is None:
        return untested(cell["period"], cell["no_score_reason"])
    return f"{after} of what was said, against {before} before. Not flagged."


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
    return [mark for mark in MARKS if cell["flag"] and cell[f"is_{mark.replace(' ', '_')}"]]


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
