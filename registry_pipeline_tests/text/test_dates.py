import datetime as dt
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from registry_pipeline.text import dates

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
days = st.dates(dt.date(1970, 1, 1), dt.date(2069, 12, 31))
FORMATS = [
    *("%d/%m/%Y", "%d.%m.%Y", "%d-%m-%Y", "%d/%m/%y", "%Y-%m-%d", "%Y/%m/%d", "%d-%b-%y"),
    *("%d-%B-%Y", "%d %b %Y", "%B %d, %Y", "%b. %d %Y", "%d%b%Y", "%d_%b_%Y", "%A, %d %B %Y"),
]


def values(text, order="dmy"):
    return [hit.value and hit.value.isoformat() for hit in dates.find_dates(text, order)]


@pytest.mark.parametrize(
    "written",
    [
        "01/02/2022",
        "1.2.22",
        "01-Feb-22",
        "2022-02-01T10:30:00Z",
        "01‑February‑2022",
        "February 1st, 2022",
        "1 st of February, 2022",
        "the first day of February 2022",
        "February the first, 2022",
        "1 FEB 2022",
        "1\u00a0February\u00a02022",
        "February 2022",
        "02/2022",
    ],
)
def test_spellings(written):
    assert values(f"It began ({written}), as agreed.") == ["2022-02-01"]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("01/01/2022–31/12/2031", ["2022-01-01", "2031-12-31"]),
        ("3-7 May 2022", ["2022-05-03", "2022-05-07"]),
        ("May 3 to June 7, 2022", ["2022-05-03", "2022-06-07"]),
        ("1 January to 31 December 2022", ["2022-01-01", "2022-12-31"]),
        ("1 October to 30 September 2023", ["2022-10-01", "2023-09-30"]),
        ("the twenty-first of May 2020", ["2020-05-21"]),
        ("the last day of February 2024", ["2024-02-29"]),
    ],
)
def test_ranges_and_words(written, expected):
    assert values(written) == expected


@pytest.mark.parametrize(
    "text",
    ["version 1.2.22", "3.1.10 Leakage", "v1.2.2", "the 2021/22 season", "0-30 cm", "10.0.0.12"],
)
def test_what_is_not_a_date(text):
    assert values(text) == []


@pytest.mark.parametrize("written", ["31/02/2022", "23/31/2041", "29 February 2023", "2022-13-01"])
def test_an_impossible_date_is_reported(written):
    (hit,) = dates.find_dates(f"from {written}.")
    assert hit.value is None
    assert hit.problem == f"{written} is not a possible date"


def test_an_unsettled_order_is_ambiguous():
    assert "1 February 2022 or 2 January 2022" in dates.parse_date("01/02/2022").problem
    assert dates.parse_date("01/01/2022").problem is None
    assert values("01/02/2022", "mdy") == ["2022-01-02"]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("01/02/2022 to 31/01/2032 in the USA", "dmy"),
        ("01/02/2022 to 12/31/2031 in England", "mdy"),
        ("01/02/2022, Iowa, United States", "mdy"),
        ("01/02/2022, Exampleton ZZ1 2AB", "dmy"),
        ("01/02/2022", None),
    ],
)
def test_order_comes_from_dates_then_country(text, order):
    assert dates.date_order([text]) == order


def test_a_month_closes_on_its_last_day():
    assert dates.parse_date("December 2031").last_day == dt.date(2031, 12, 31)


def test_whole_values_and_file_names():
    assert dates.parse_date("24/03/2023 14:05").value == dt.date(2023, 3, 24)
    assert dates.parse_date("by 24/03/2023") is None
    assert dates.compact_date("result_20240126-12.csv") == dt.date(2024, 1, 26)
    assert dates.compact_date("sample_20249999.csv") is None


def test_calendar_arithmetic():
    assert dates.add_months(dt.date(2023, 10, 31), 4) == dt.date(2024, 2, 29)
    assert dates.period_years(dt.date(2022, 1, 1), dt.date(2032, 1, 1)) == 10
    assert dates.period_years(dt.date(2022, 1, 1), dt.date(2031, 12, 30)) < 10


@seeded
@given(days, st.sampled_from(FORMATS), st.sampled_from(["", "From ", "Start | ", "é—"]))
def test_any_day_is_read_back_with_its_span(day, spelling, lead):
    text = f"{lead}{day:{spelling}}, and so on"
    (hit,) = dates.find_dates(text, "dmy")
    assert hit.value == day
    assert text[hit.start : hit.end] == hit.text


@seeded
@given(days, st.integers(1, 100))
def test_a_period_has_the_length_it_was_given(start, years):
    assert dates.period_years(start, dates.period_end(start, years)) == years


@seeded
@given(st.lists(st.sampled_from([*"0123/.- ,", "2022", "May", "sept", "last", "th", " to ", "İ"])))
def test_hits_never_overlap(parts):
    hits = dates.find_dates("".join(parts))
    assert all(a.end <= b.start for a, b in pairwise(hits))
