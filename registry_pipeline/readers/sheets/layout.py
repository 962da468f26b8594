"""Finds the tables of a sheet: under titles, with stacked headers, one below another."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from registry_pipeline.model.sheet import CellValue, SheetTable, cell_text

Cells = dict[int, str | float]
"""The filled cells of a row, by column."""

_TOTAL = re.compile(
    r"(?:(?:grand|sub|farm|project|overall)[ -]?)?(?:totals?|sum|average|mean)"
    r"(?: ?(?:&|and|/) ?(?:means?|averages?|totals?)| area| of all \w+)?:?",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[-–]|[\[(].*[\])]|%.*|ha|acres?|c?m|mm|k?g|t|\w{1,6} ?/ ?\w{1,4}[²³]?", re.I)
_DATUM = re.compile(r"[<>≤≥] ?[\d.,]+|\d+[-/.]\d+[-/.]\d+|#[A-Z/0]+[!?]?|[A-Z]+ ?Z? ?\(+-?\d.*")
_QUALIFIER = re.compile(
    r"(?i)(?:mean|average|median|min|max|s?t?d|se|total|sum|gross|net|value|result|name|id|no|ref"
    r"|number|type|date|start|end|from|to|before|after|baseline|project|top|bottom)"
    r"\.?(?: [\[(%].*)?|\d.*"
)
_MOST_HEADER_ROWS = 4
_LOOK_AHEAD = 12


@dataclass
class _Table:
    header: list[int]
    names: dict[int, str]
    rows: list[int] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)
    measured: set[int] = field(default_factory=set)
    """The columns that have held numbers or dates."""
    seen: set[CellValue] = field(default_factory=set)
    under_totals: bool = False

    def add(self, index: int, cells: Cells) -> None:
        first = next(iter(cells.values()))
        total = isinstance(first, str) and _TOTAL.fullmatch(first)
        if total and len(cells) == 1:
            self.under_totals = True  # A caption, with subtotals below it.
        (self.totals if total or self.under_totals else self.rows).append(index)
        self.measured.update(column for column, value in cells.items() if not _is_word(value))
        self.seen.update(cells.values())


def find_tables(rows: Sequence[Sequence[CellValue]]) -> tuple[tuple[SheetTable, ...], set[int]]:
    """The tables, and every row that is part of a header."""
    filled: list[tuple[int, Cells]] = [
        (index, cells)
        for index, row in enumerate(rows)
        if (cells := {column: value for column, value in enumerate(row) if value is not None})
    ]
    tables: list[_Table] = []
    at = 0
    while at < len(filled):
        ahead = filled[at : at + _LOOK_AHEAD]
        table = tables[-1] if tables else None
        index, cells = ahead[0]
        gap = at > 0 and index > filled[at - 1][0] + 1
        unbroken = table and len(cells) > 1 and not gap
        if not unbroken and (header := _header(ahead, table)):
            tables.append(_Table([i for i, _ in header], _names([c for _, c in header])))
            at += [i for i, _ in ahead].index(header[-1][0])
        elif table and _repeats_header(cells, table):
            table.header.append(index)
        elif table and not _is_aside(cells, table, gap):
            table.add(index, cells)
        at += 1
    width = max(map(len, rows), default=0)
    found = tuple(
        SheetTable(
            columns=tuple(table.names.get(column, "") for column in range(width)),
            header_row=max(i for i in table.header if i < min(table.rows, default=len(rows))),
            rows=tuple(table.rows),
            totals=tuple(table.totals),
        )
        for table in tables
        if table.rows or len(table.names) > 1
    )
    return found, {index for table in tables for index in table.header}


def _is_word(value: CellValue) -> bool:
    return isinstance(value, str) and not _DATUM.fullmatch(value)


def _is_labels(cells: Cells) -> bool:
    """Whether a row could name columns: words, or a run of years or of dates."""
    others = [value for value in cells.values() if not _is_word(value)]
    periods = all(re.fullmatch(r"(?:19|20)\d\d(?:-\d\d-\d\d)?", cell_text(v)) for v in others)
    return not others or (periods and len(set(others)) > 1)


def _is_aside(cells: Cells, table: _Table, gap: bool) -> bool:
    """A footnote, or a formula or a default that was filled down past the data."""
    if len(table.names) < 3 or len(cells) > 1:
        return len(cells) < len(table.names) / 3 and not any(cells.values())
    [(column, value)] = cells.items()
    if not _is_word(value) or _TOTAL.fullmatch(text := cell_text(value)):
        return value == 0 or (len(table.names) > 6 and column > min(table.names))
    return (
        gap
        or column in table.measured
        or not text[0].isalnum()
        or ":" in text
        or text.count(" ") > 4
    )


def _repeats_header(cells: Cells, table: _Table) -> bool:
    """As at the top of each printed page, or where two exports were joined."""
    return len(cells) > 1 and all(table.names.get(c) == cell_text(v) for c, v in cells.items())


def _header(ahead: list[tuple[int, Cells]], above: _Table | None) -> list[tuple[int, Cells]]:
    """The header rows of a table that starts here, perhaps with a title, or none."""
    titled = len(ahead[0][1]) == 1 and len(ahead) > 1
    if titled and above:
        ahead = ahead[1:]
    first = ahead[0][1]
    if not _is_labels(first) or (above and not _leaves(first, ahead[1:], above)):
        return []
    widest = max(len(cells) for _, cells in ahead[: 5 if above else None])
    wide = max(0.6 * widest, min(2, widest))
    header: list[tuple[int, Cells]] = []
    for n, (index, cells) in enumerate(ahead[:_MOST_HEADER_ROWS]):
        below = ahead[n + 1][1] if n + 1 < len(ahead) else {}
        if header and len({c for _, upper in header for c in upper}) >= wide:
            if not _continues(header[-1][1], cells, below):
                break
        elif not _is_labels(cells) or not (len(cells) >= wide or _spans(cells, below)):
            return []
        header.append((index, cells))
    return header


def _spans(cells: Cells, below: Cells) -> bool:
    """Whether a sparse row groups the columns below it, unlike `Farm: | Larch` above a table."""
    if not below or not _is_labels(below) or any(cell_text(v)[-1] == ":" for v in cells.values()):
        return False
    side_by_side = max(cells) - min(cells) + 1 == len(cells)
    return min(cells) > min(below) or not side_by_side


def _continues(upper: Cells, cells: Cells, below: Cells) -> bool:
    """Whether a row under a full header is more header: units, or the parts of a group."""
    if not _is_labels(cells):
        return False
    units = sum(bool(_UNIT.fullmatch(cell_text(value))) for value in cells.values())
    measured = [column for column in cells if column in below and not _is_word(below[column])]
    if units > len(cells) / 2:
        return bool(measured) or not below
    grouped = bool(cells.keys() - upper.keys()) or len(set(upper.values())) < len(upper)
    return grouped and bool(measured) and min(upper) <= min(cells)


def _leaves(cells: Cells, ahead: list[tuple[int, Cells]], above: _Table) -> bool:
    """Whether a row of labels starts another table, and is not more of the one above."""
    if len(cells) < 2 or not ahead or _repeats_header(cells, above):
        return False
    if sum(value in above.seen for value in cells.values() if _is_word(value)) > len(cells) / 2:
        return False
    if not above.rows:
        return not cells.keys() <= above.names.keys()
    numbers = {c for _, below in ahead[:2] for c, value in below.items() if not _is_word(value)}
    words = {column for column, value in cells.items() if _is_word(value)}
    shape_changes = len(cells) <= len(above.names) / 2 and _spans(cells, ahead[0][1])
    if above.measured and words:
        return bool(words & (above.measured | numbers)) and len(set(cells.values())) == len(cells)
    return bool(numbers - above.measured) or shape_changes


def _names(header: list[Cells]) -> dict[int, str]:
    """Stacked rows joined. A group's label runs right, over the columns that have none."""
    names: dict[int, str] = {}
    for n, cells in enumerate(header):
        lower = {column for row in header[n + 1 :] for column in row}
        label = ""
        for column in sorted(cells.keys() | lower):
            if column in cells:
                label = cell_text(cells[column])
            elif column in names and max(cells) < column and n:
                continue
            if label.strip("-–") and not f" {names.get(column)}".endswith(f" {label}"):
                names[column] = f"{names.get(column, '')} {label}".strip()
            if column not in lower:
                label = ""
    # A name that is clear on its own needs no group: "Values Area" is just "Area".
    own = {column: cell_text(value) for column, value in header[-1].items()}
    if len(header) == 2 and len(set(own.values())) == len(own):
        for column, name in own.items():
            group = names.get(column, "").removesuffix(name)
            if not (_QUALIFIER.fullmatch(name) or _UNIT.fullmatch(name) or re.search(r"\d", group)):
                names[column] = name
    return names
