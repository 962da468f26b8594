import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from registry_pipeline.text import quantities as q

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"


def spelled(n):
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if n >= size:
            return f"{spelled(n // size)} {name}" + (
                f" and {spelled(n % size)}" if n % size else ""
            )
    if n < 20:
        return SMALL.split()[n]
    return TENS.split()[n // 10 - 2] + (f"-{spelled(n % 10)}" if n % 10 else "")


@pytest.mark.parametrize(
    ("find", "text", "expected"),
    [
        (q.find_durations, "a 10-year term", [10]),
        (q.find_durations, "ten (10) years, or 10 (ten) yrs", [10, 10]),
        (q.find_durations, "a decade, two decades, half a century", [10, 20, 50]),
        (q.find_durations, "120 months", [10]),
        (q.find_durations, "ten years (120 months)", [10]),
        (q.find_durations, "the 2022 calendar year, often years later", []),
        (q.find_percentages, "Twenty per cent (20%) and 12,75 %", [20, 12.75]),
        (q.find_percentages, "one fifth of each issuance", [20]),
        (q.find_percentages, "a third party", []),
        (q.find_areas, "3,248.4620 ha and 1.234,5 hectares", [3248.462, 1234.5]),
        (q.find_areas, "a 140ha block of 1.4 km² or 1,400,000 m2", [140, 140, 140]),
        (q.find_areas, "100 acres", [40.468564224]),
        (q.find_areas, "Field 3 120 ha, of 12 000 ha", [120, 12000]),
        (q.find_areas, "3 t/ha, 5 tCO2e per ha, 1 core per 4 ha, 50 ha/yr, 8 ha-1, 2 hay cuts", []),
        (q.find_numbers, "-121.90 and 5-10", [-121.9, 5, 10]),
    ],
)
def test_quantities(find, text, expected):
    assert [found.value for found in find(text)] == pytest.approx(expected)


def test_words_and_digits_that_disagree_are_a_problem():
    (found,) = q.find_durations("ten (15) years")
    assert (found.value, found.problem) == (15, 'the words and digits of "ten (15)" disagree')


@pytest.mark.parametrize(
    ("text", "decimal", "value"),
    [
        ("1,234", None, 1234),
        ("1,234", ",", 1.234),
        ("1.234", ",", 1234),
        ("0,123", None, 0.123),
        ("1 234", None, 1234),
        ("1,00,000", None, 100000),
        ("1.2.2", None, None),
        ("12 cores", None, None),
    ],
)
def test_parse_number(text, decimal, value):
    assert q.parse_number(text, decimal) == value


def test_a_document_settles_its_decimal_mark():
    assert q.decimal_mark(["12,75% of 1.250 ha"]) == ","
    assert q.decimal_mark(["1,250 ha"]) is None


@seeded
@given(st.integers(1, 10**11), st.sampled_from([",.", ".,", " ,", "\u202f,", "'."]))
def test_any_grouping_is_read_back(hundredths, marks):
    written = f"{hundredths / 100:,.2f}".translate(str.maketrans(",.", marks))
    text = f"It covers {written} ha in all."
    (found,) = q.find_areas(text)
    assert found.value == pytest.approx(hundredths / 100)
    assert text[found.start : found.end] == f"{written} ha"


@seeded
@given(st.integers(0, 999_999), st.sampled_from([str.lower, str.upper, str.title]))
def test_any_number_in_words_is_read_back(number, case):
    assert q.parse_number(case(spelled(number))) == number


@seeded
@given(
    st.lists(st.sampled_from([*"019.,()%- ", "ten", "a ", "half", "hundred", "ha", "years", "ſix"]))
)
def test_spans_hold_their_text(parts):
    text = "".join(parts)
    for find in (q.find_numbers, q.find_percentages, q.find_durations, q.find_areas):
        assert all(text[found.start : found.end] == found.text for found in find(text))
