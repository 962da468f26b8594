"""What a printed document is made of. Each format has one module that draws these parts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Tone = Literal["good", "warn", "bad", "open"]
Style = Literal["plain", "strong", "muted", "code"] | Tone
COLOURS = {
    "ink": "1C2420",
    "muted": "5A655F",
    "rule": "C5CDC8",
    "shade": "F1F4F2",
    "accent": "1F5C40",
    "good": "1B6B3F",
    "warn": "8A5A00",
    "bad": "A8271D",
    "open": "63409B",
    "human": "1B4F91",
    "human_shade": "E8F0FA",
}

# Controls, which XML cannot hold and terminals obey, and the marks that reverse text.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """The text on one line, with a mark for each character that would act instead of show."""
    return _UNPRINTABLE.sub("\ufffd", re.sub(r"[\t\n\r\v\f\x85\u2028\u2029]+", " ", text))


@dataclass(frozen=True)
class Run:
    text: str
    style: Style = "plain"

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", printable(self.text))


@dataclass(frozen=True)
class Paragraph:
    runs: tuple[Run, ...]
    kind: Literal["body", "bullet", "quote", "human", "section", "subsection"] = "body"
    """`human` is set apart in every format: it holds what a person decided or wrote."""


Cell = Sequence[Paragraph]


@dataclass(frozen=True)
class Column:
    title: str
    """A table whose columns have no titles has no header row."""
    width: float
    """A share of the table's width, in any unit."""
    label: bool = False
    """Whether its cells name their rows."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", printable(self.title))


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    kind: Literal["table"] = "table"

    @property
    def headed(self) -> bool:
        return any(column.title for column in self.columns)

    def widths(self, total: float) -> list[float]:
        shares = sum(column.width for column in self.columns)
        return [total * column.width / shares for column in self.columns]

    def is_short(self, cells: Sequence[Cell], total_pt: float) -> bool:
        """Whether a row may be kept on one page. A tall one must break, or it would be cut off."""
        lines = [
            sum(1 + sum(len(run.text) for run in line.runs) * 5 / width for line in cell)
            for cell, width in zip(cells, self.widths(total_pt), strict=True)
        ]
        return max(lines) < 28


@dataclass(frozen=True)
class Figure:
    svg: str
    description: str
    width_pt: float
    kind: Literal["figure"] = "figure"


Part = Paragraph | Table | Figure


@dataclass(frozen=True)
class Layout:
    title: str
    subtitle: str
    footer: str
    parts: Sequence[Part]
    landscape: bool = False

    def __post_init__(self) -> None:
        for name in ("title", "subtitle", "footer"):
            object.__setattr__(self, name, printable(getattr(self, name)))

    @property
    def text_width_pt(self) -> float:
        """Of an A4 page."""
        return 842 - 2 * 42 if self.landscape else 595 - 2 * 68


def say(*runs: Run | str) -> Paragraph:
    return Paragraph(_runs(runs))


def bullet(*runs: Run | str) -> Paragraph:
    return Paragraph(_runs(runs), "bullet")


def human(*runs: Run | str) -> Paragraph:
    return Paragraph(_runs(runs), "human")


def quote(*runs: Run | str) -> Paragraph:
    return Paragraph(_runs(runs), "quote")


def section(text: str) -> Paragraph:
    return Paragraph((Run(text),), "section")


def subsection(text: str) -> Paragraph:
    return Paragraph((Run(text),), "subsection")


def strong(text: str) -> Run:
    return Run(text, "strong")


def muted(text: str) -> Run:
    return Run(text, "muted")


def row(*cells: Cell | Run | str) -> list[Cell]:
    return [[say(cell)] if isinstance(cell, Run | str) else cell for cell in cells]


def labelled(fields: Sequence[tuple[str, Cell | Run | str]], across: int = 1) -> Table:
    """Names and their values, `across` pairs to a row."""
    cells = [cell for name, content in fields for cell in row(strong(name), content)]
    rows = [cells[n : n + 2 * across] for n in range(0, len(cells), 2 * across)]
    return Table([Column("", 14, label=True), Column("", 100 / across - 14)] * across, rows)


def _runs(runs: Sequence[Run | str]) -> tuple[Run, ...]:
    return tuple(Run(run) if isinstance(run, str) else run for run in runs if run)
