import random
from datetime import UTC, datetime, timedelta

import pytest

from topicshift.ingest.dates import order_of, parse_date
from topicshift.ingest.dating import find_date
from topicshift.ingest.documents import NeedsOptionError, UnreadableError

MARCH_4 = datetime(2024, 3, 4)
NOON_UTC = datetime(2024, 3, 4, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        *((text, MARCH_4) for text in ("2024/03/04", "20240304", "4 Mar 2024", "04-Mar-24", 45355)),
        ("March 4th, 2024", MARCH_4),
        ("2024-3-4 2:30 PM", datetime(2024, 3, 4, 14, 30)),
        ("Wed 3/13/2024 2:30 PM", datetime(2024, 3, 13, 14, 30)),
        ("13.03.2024", datetime(2024, 3, 13)),
        ("03/03/24", datetime(2024, 3, 3)),
        ("45355.5", datetime(2024, 3, 4, 12)),
        ("20240304120000", datetime(2024, 3, 4, 12)),
        ("2024-03-04T17:30:00+05:30", NOON_UTC),
        ("2024-03-04 07:00 EST", NOON_UTC),
        ("4 March 2024 14:00 GMT+2", NOON_UTC),
        (1709553600, NOON_UTC),
        ("1709553600000", NOON_UTC),
    ],
)
def test_spellings(written, expected):
    assert parse_date(written) == expected


@pytest.mark.parametrize(
    "written", ["March 2024", "4 March", "2024", "Q1 2024", "soon", "31/02/2024", "0001-01-01", 7]
)
def test_what_is_not_a_whole_date_is_refused(written):
    with pytest.raises(UnreadableError, match="cannot be read"):
        parse_date(written)


@pytest.mark.parametrize("column", [["04/03/2024"], ["13/03/2024", "03/13/2024", "04/03/2024"]])
def test_a_column_that_proves_no_one_order_is_ambiguous(column):
    with pytest.raises(NeedsOptionError, match=r"04/03/2024.*--date-order"):
        order_of(column)


@pytest.mark.parametrize("form", ["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%y", "%m-%d-%Y %H:%M"])
def test_a_column_is_read_rightly_or_not_at_all(form):
    chance, read = random.Random(form), 0
    for _ in range(200):
        days = [MARCH_4 + timedelta(chance.randrange(999)) for _ in range(chance.randint(1, 3))]
        column = [day.strftime(form) for day in days]
        try:
            order = order_of(column)
        except NeedsOptionError:
            continue
        assert [parse_date(text, order) for text in column] == days
        read += 1
    assert 100 < read < 200


@pytest.mark.parametrize(
    ("heading", "name", "expected"),
    [
        ("F I N A L\nAcme Q4 2023 Call\nMARCH 4, 2024 / 9:00PM GMT", "2019-01-01", MARCH_4),
        ("Quarter ended December 31, 2023\nDate: 4 March 2024", "call", MARCH_4),
        ("Minutes of the board meeting held on 4 March 2024", "call", MARCH_4),
        ("Date: 04/03/2024", "call_2024_03_04", MARCH_4),
        ("Ann: We signed on June 1, 2019.", "2024-Mar-04-ACME", MARCH_4),
        ("Ann: The deal closed on June 1, 2019.", "call", None),
        ("Ann\nThe deal closed on June 1, 2019.", "call", None),
        ("", "Weekly-20240304_140012-Meeting Recording", MARCH_4),
        ("", "GMT20240304-120000_Recording.transcript", NOON_UTC),
        ("Q1 March 2024", "Q1 2024 call 17", None),
    ],
)
def test_a_files_date(heading, name, expected):
    assert find_date(heading, name, None) == expected


def test_an_ambiguous_name_needs_the_option():
    with pytest.raises(NeedsOptionError, match="--date-order"):
        find_date("", "call 04-03-2024", None)
    assert find_date("", "call 04-03-2024", "dmy") == MARCH_4
