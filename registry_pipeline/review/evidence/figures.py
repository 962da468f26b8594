"""Arithmetic on the figures that an answer gives, whatever it concludes from them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from registry_pipeline.review.evidence.passages import Passage
from registry_pipeline.text.quantities import (
    Quantity,
    find_areas,
    find_numbers,
    find_percentages,
    parse_number,
    show,
)

Fault = tuple[Passage, str]

_NOT_A_SHARE = re.compile(
    r"(?i)(?: \w+){0,3} of (?:\w+ ){0,3}(?:land|area|farm|revenue|proceeds|income|sales?|price"
    r"|profits?)\b|[^.%]{0,30}\b(?:buffer|fee|commission)"
)
_OF_LAND = re.compile(r"(?i)\b(?:land|area|farm|freehold|holding)\b")
_OF_CREDITS = re.compile(r"(?i)credit|units|vcu|issu|share|split|other|remain")
_REMAINDER = re.compile(r"(?i)\b(?:remainder|remaining (?!\d)|rest|balance|each|equal\w*)\b")
_BASELINE = re.compile(r"(?i)\b(?:baseline|pre-project|historic\w*|reference|(?:five|5)[- ]year)")
_THRESHOLD = re.compile(
    r"(?i)\b(?:under|below|floor|threshold|trigger|less than|limit)\b[^.]{0,20}$"
)
_NOT_A_YIELD = re.compile(r"(?i)\s?(?:%|per ?cent|-?\s?(?:years?|harvests|seasons|fields|crops)\b)")
_LEAST_COMPARABLE = 0.4
"""A figure under this share of the baseline is more likely of something else."""


def wrong_shares(passages: Sequence[Passage], whole: float) -> Iterator[Fault]:
    """Shares that come to more than the whole, or leave a part of it to nobody."""
    found = [(passage, shares) for passage in passages if (shares := _shares(passage))]
    if not found:
        return
    # "All credits (100%) go to the farm, which passes on 10%" divides the whole a second time.
    parts = [share for _, shares in found for share in shares if share != whole]
    total = sum(parts)
    is_a_cut = len(parts) == 1 and found[-1][0] is not passages[0]
    open_ended = is_a_cut or any(_REMAINDER.search(p.statement.text) for p in passages)
    restated = round(total) % whole == 0
    if parts and not restated and (total > whole + 1 or (total < whole - 1 and not open_ended)):
        yield found[-1][0], f"The shares add up to {show(total)}%."


def _shares(passage: Passage) -> list[float]:
    text = passage.statement.text
    if (
        _OF_LAND.search(text)
        and not _OF_CREDITS.search(text)
        and not passage.statement.source.cells
    ):
        return []
    found = find_percentages(text)
    shares = [share.value for share in found if not _NOT_A_SHARE.match(text, share.end)]
    # A list that opens "60% of revenue ..." is of revenue throughout, and must add up as well.
    return [share.value for share in found] if len(found) > 1 and "buffer" not in text else shares


def _tables(passages: Sequence[Passage]) -> Iterator[list[Passage]]:
    rows = {p.statement.block: p for p in passages if p.statement.source.cells}
    for _, table in groupby(rows.values(), key=lambda passage: passage.statement.source.table):
        yield list(table)


def _figures(row: Passage) -> list[float | None]:
    return [parse_number(cell) for cell in row.statement.source.cells]


def wrong_totals(passages: Sequence[Passage]) -> Iterator[Fault]:
    for *rows, last in _tables(passages):
        if len(rows) < 2 or not re.match(r"(?i)total\b", last.statement.source.text):
            continue
        for stated, *parts in zip(_figures(last), *map(_figures, rows), strict=False):
            total = sum(part or 0 for part in parts)
            if (
                stated
                and all(part is not None for part in parts)
                and abs(total / stated - 1) > 0.02
            ):
                yield (
                    last,
                    f"A table gives a total of {show(stated)}, but its rows add up to "
                    f"{show(total)}.",
                )
                return


def wrong_areas(passages: Sequence[Passage]) -> Iterator[Fault]:
    """A whole and then its eligible and ineligible parts, which must make it up."""
    prose = [passage for passage in passages if not passage.statement.header]
    text = " ".join(passage.statement.text for passage in prose)
    areas = find_areas(text)
    if len(areas) < 3 or len({area.unit[:2] for area in areas}) > 1:
        return
    if not all(re.search(word, text, re.I) for word in (r"\beligible", "ineligible")):
        return
    first, *rest = (area.value for area in areas)
    whole_is_last = abs(first + sum(rest[:-1]) - rest[-1]) <= 0.02 * rest[-1]
    # With more figures some are subtotals, so only a part larger than the whole is surely wrong.
    wrong = abs(sum(rest) - first) > 0.02 * first if len(rest) == 2 else rest[0] > 1.01 * first
    if (
        wrong
        and not whole_is_last
        and (len(rest) == 2 or re.search(r"(?i)\bof (?:that|this|th[eo]se)", text))
    ):
        yield prose[0], f"The parts do not add up to {areas[0].text}."


def falls(passages: Sequence[Passage], most_percent: float) -> Iterator[Fault]:
    """A figure that is further under its baseline than is allowed."""
    for passage, baseline, later in (*_tabled_pairs(passages), *_stated_pairs(passages)):
        if baseline and _LEAST_COMPARABLE < later / baseline < 1 - most_percent / 100:
            fall = 100 * (1 - later / baseline)
            yield passage, f"{show(later)} is {fall:.0f}% under the baseline of {show(baseline)}."
            return


def _tabled_pairs(passages: Sequence[Passage]) -> Iterator[tuple[Passage, float, float]]:
    for table in _tables(passages):
        base = next((row for row in table if _BASELINE.search(row.statement.label)), None)
        for row in table:
            figures = _figures(row)
            if base and row is not base:
                pairs = list(zip(_figures(base), figures, strict=False))[1:]
            else:
                names = row.statement.header
                columns = [
                    n for n, name in enumerate(names[: len(figures) - 1]) if _BASELINE.search(name)
                ]
                pairs = [(figures[n], figures[n + 1]) for n in columns if "%" not in names[n + 1]]
            yield from ((row, a, b) for a, b in pairs if a and b)


def _stated_pairs(passages: Sequence[Passage]) -> Iterator[tuple[Passage, float, float]]:
    """In prose, the first amount beside the word baseline against the amount that comes next."""
    amounts = [
        (passage, number)
        for passage in passages
        if not passage.statement.source.cells
        for number in find_numbers(passage.statement.text)
        if _is_an_amount(passage.statement.text, number)
    ]
    if len(amounts) < 2:
        return
    (passage, first), (other, second) = amounts[:2]
    text = passage.statement.text
    against = passage is other and re.search(
        r"(?i)against|compared|versus|\bvs", text[first.end : second.start]
    )
    named = _BASELINE.search(text, 0, second.start if passage is other else len(text))
    if against and not _BASELINE.search(text, 0, first.start):
        yield passage, second.value, first.value
    elif named:
        yield other, first.value, second.value


def _is_an_amount(text: str, number: Quantity) -> bool:
    in_digits = number.text[0].isdigit() and not re.fullmatch(r"(?:19|20)\d\d", number.text)
    other = _NOT_A_YIELD.match(text, number.end) or _THRESHOLD.search(text, 0, number.start)
    return in_digits and not other and text[number.start - 1 : number.start] not in ("-", "/")
