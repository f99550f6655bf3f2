"""Dates as people write them. A day and a month that could be swapped are never guessed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from dateutil import parser

from topicshift.ingest.documents import DateOrder, NeedsOptionError, UnreadableError

YEARS = range(1900, 2200)
NUMERIC = re.compile(r"(?<![\d:./-])(\d\d?)[ ]?([./-])[ ]?(\d\d?)[ ]?\2[ ]?(\d{4}|\d\d)(?![\d:])")
NUMBER = re.compile(r"\d+(\.\d+)?")
# dateutil reads GMT+2 as POSIX does, two hours west.
NAMED_OFFSET = re.compile(r"\b(?:GMT|UTC)(?=[+-]\d)")
ZONE_HOURS = {
    **{"UT": 0, "UTC": 0, "GMT": 0, "Z": 0, "CET": 1, "CEST": 2},
    **{"EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
}
SPREADSHEET_EPOCH = datetime(1899, 12, 30)


def parse_date(value: Any, order: DateOrder | None = None) -> datetime:
    with suppress(ValueError, OverflowError, OSError):
        moment = _parse(value, order)
        if moment.year in YEARS:
            moment.utcoffset()  # Refuses an offset of a day or more.
            return moment
    raise UnreadableError(
        f"The date {str(value)[:40]!r} cannot be read. Write it like 2024-03-31 14:30."
    )


def order_of(values: Iterable[Any]) -> DateOrder | None:
    """The order of day and month that a column's dates prove."""
    proved: set[DateOrder] = set()
    doubtful = None
    for value in values:
        if found := is_numeric(value):
            first, second = int(found[1]), int(found[3])
            if first <= 12 < second <= 31:
                proved.add("mdy")
            elif second <= 12 < first <= 31:
                proved.add("dmy")
            elif first != second and max(first, second) <= 12:
                doubtful = doubtful or found[0]
    if doubtful and len(proved) != 1:
        raise _ambiguous(doubtful)
    return proved.pop() if len(proved) == 1 else None


def is_numeric(value: Any) -> re.Match[str] | None:
    return NUMERIC.search(value[:100]) if isinstance(value, str) else None


def _parse(value: Any, order: DateOrder | None) -> datetime:
    if isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time())
    text = str(value).strip()
    if len(text) > 100:
        raise ValueError
    if NUMBER.fullmatch(text) and len(text) != len("20240331"):
        return _from_number(float(text))
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    return _from_words(NUMERIC.sub(lambda found: _year_first(found, order), text))


def _from_number(number: float) -> datetime:
    if 20_000 <= number < 80_000:
        return SPREADSHEET_EPOCH + timedelta(seconds=round(number * 86_400))
    for per_second in (1, 1_000):
        if 3e8 <= number / per_second < 5e9:
            return datetime.fromtimestamp(number / per_second, UTC)
    return datetime.strptime(f"{number:.0f}".ljust(14, "x"), "%Y%m%d%H%M%S")


def _year_first(found: re.Match[str], order: DateOrder | None) -> str:
    first, second = int(found[1]), int(found[3])
    if order is None and first != second and max(first, second) <= 12:
        raise _ambiguous(found[0])
    day_first = order == "dmy" if order else first > 12
    day, month = (first, second) if day_first else (second, first)
    year = datetime.strptime(found[4], "%Y" if len(found[4]) == 4 else "%y").year
    return date(year, month, day).isoformat()


def _from_words(text: str) -> datetime:
    # dateutil fills in whatever is missing, so two defaults that differ expose a partial date.
    text = NAMED_OFFSET.sub("", text)
    one, other = (
        parser.parse(text, default=default, tzinfos=_zone)
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
    )
    if one != other:
        raise ValueError
    return one


def _zone(name: str | None, offset: int | None) -> int | None:
    if offset is None and name in ZONE_HOURS:
        return ZONE_HOURS[name] * 3_600
    return offset


def _ambiguous(text: str) -> NeedsOptionError:
    return NeedsOptionError(
        f"The date {text!r} is ambiguous: the day or the month could come first. "
        "Say which with --date-order dmy or --date-order mdy."
    )
