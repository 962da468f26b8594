"""Reads one page into lines that know their table cell."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

import pypdfium2 as pdfium

from registry_pipeline.model.document import Box
from registry_pipeline.readers.items import LIST_MARK, TICKED, UNTICKED, is_garbled
from registry_pipeline.readers.pdf.drawings import Drawings, Tick, read_drawings
from registry_pipeline.readers.pdf.fields import Field, read_fields
from registry_pipeline.readers.pdf.frame import Frame, holds, turn
from registry_pipeline.readers.pdf.lines import Line, PageText
from registry_pipeline.readers.pdf.tables import Grid, find_grids

_MIN_PICTURE_SIDE = 72
_COLUMN_GAP = 1.7
"""In font sizes. Justified prose stays under it."""
_WORD_SPACE = 0.35
_DENSE_LINE = 0.56
"""The width of a character, in font sizes, below which a line has no room for such a gap."""


class Placed(NamedTuple):
    line: Line
    slot: tuple[int, int, int] | None = None
    """The grid, row and column of a ruled table."""
    parts: tuple[Line, ...] = ()
    """The line cut at wide gaps, as in a table that has no ruling."""


@dataclass(frozen=True)
class Page:
    """Boxes are in the frame in which the text is upright; `shown` turns them back."""

    number: int
    size: tuple[float, float]
    turned: int
    lines: tuple[Placed, ...]
    grids: tuple[Grid, ...]
    fields: tuple[Field, ...]
    pictures: tuple[Box, ...]
    unread: bool

    def shown(self, box: Box) -> Box:
        left, top, right, bottom = (round(side, 1) for side in turn(box, -self.turned, self.size))
        return left, top, right, bottom


def read_page(pdf: pdfium.PdfDocument, index: int) -> Page:
    page = pdf[index]
    try:
        shown = frame = Frame(page.get_bbox(), page.get_rotation())
        text = PageText(page, frame)
        if (upright := -text.angle() % 360) != frame.rotation:
            # PDFium orders text as the page is displayed, so display it upright.
            page.set_rotation(upright)
            page.close()
            page, frame = pdf[index], Frame(frame.crop, upright)
            text = PageText(page, frame)
        drawings = read_drawings(page, frame)
        fields = list(read_fields(pdf, page, frame))
        garbled = is_garbled(text.text)
        grids = find_grids(drawings) if text.text and not garbled else []
        ticks = drawings.ticks() + [Tick(f.box, f.value) for f in fields if type(f.value) is bool]
        lines = [] if garbled else [p for line in text.lines() for p in _place(line, text, grids)]
        return Page(
            number=index + 1,
            size=frame.size,
            turned=frame.rotation - shown.rotation,
            lines=tuple(_ticked(placed, text, ticks) for placed in lines),
            grids=tuple(grids),
            fields=tuple(field for field in fields if isinstance(field.value, str) and field.value),
            pictures=tuple(
                box
                for box in drawings.images
                if min(box[2] - box[0], box[3] - box[1]) >= _MIN_PICTURE_SIDE
            ),
            unread=garbled or _is_scan(text.text, drawings, frame),
        )
    finally:
        page.close()


def _is_scan(text: str, drawings: Drawings, frame: Frame) -> bool:
    width, height = frame.size
    covered = sum((b[2] - b[0]) * (b[3] - b[1]) for b in drawings.images) / (width * height or 1)
    letters = sum(map(str.isalpha, text[:400]))
    # A scanner's stamp leaves a few words of real text; lettering saved as outlines leaves none.
    return (covered > 0.85 and letters < 60) or (
        not letters and (covered > 0.3 or drawings.paths > 200)
    )


def _place(line: Line, text: PageText, grids: Sequence[Grid]) -> Iterator[Placed]:
    middle = (line.box[1] + line.box[3]) / 2
    near = [(n, grid) for n, grid in enumerate(grids) if grid.box[1] <= middle <= grid.box[3]]
    if not near:
        yield Placed(line, parts=_parts(line, text))
        return

    def slot(box: Box) -> tuple[int, int, int] | None:
        found = ((n, grid.slot(box)) for n, grid in near if holds(grid.box, box))
        return next(((n, *place) for n, place in found if place), None)

    left, top, right, bottom = line.box
    if (first := slot((left, top, left + 2, bottom))) == slot((right - 2, top, right, bottom)):
        yield Placed(line, first)
        return
    runs = groupby(text.words(line), key=lambda word: slot(word.box))
    parts = [Placed(text.join(list(words)), place) for place, words in runs]
    gaps = [b.line.box[0] - a.line.box[2] for a, b in pairwise(parts)]
    # Words that flow across a border with no wider a space were written over the table.
    overlaid = gaps and max(gaps) < _WORD_SPACE * line.style.size
    yield from [Placed(line)] if overlaid else parts


def _parts(line: Line, text: PageText) -> tuple[Line, ...]:
    size = line.style.size
    if line.box[2] - line.box[0] < _DENSE_LINE * size * len(line.text) or " " not in line.text:
        return ()
    words = text.words(line)
    gaps = [b.box[0] - a.box[2] for a, b in pairwise(words)]
    cuts = [n + 1 for n, gap in enumerate(gaps) if gap > _COLUMN_GAP * size]
    if cuts[:1] == [1] and (LIST_MARK.match(line.text) or re.match(r"\d\d? [A-Z(]", line.text)):
        del cuts[0]
    stretched = len(cuts) == len(gaps) > 2 and max(gaps) - min(gaps) < 1
    if not cuts or (stretched and line.text[0].isalpha()):
        return ()
    return tuple(text.join(words[a:b]) for a, b in pairwise([0, *cuts, len(words)]))


def _ticked(placed: Placed, text: PageText, ticks: Sequence[Tick]) -> Placed:
    """Write drawn boxes and form boxes into the line, as the glyphs that other forms use."""
    if not ticks:
        return placed
    line = placed.line
    left, top, right, bottom = line.box
    reach = 2.5 * line.style.size
    beside = [tick for tick in ticks if holds((left - reach, top, right + reach, bottom), tick.box)]
    if not beside:
        return placed
    words = text.words(line)
    beside.sort(key=lambda tick: tick.box[0])
    # In "Yes ☐ No ☐" each box follows its word, and the last one has no word after it.
    trailing = beside[-1].box[0] >= right - 1 and beside[0].box[0] > left
    marked = [word.text for word in words]
    taken = 0
    for tick in beside:
        after = sum(word.box[2] <= tick.box[0] + 1 for word in words)
        owner = (taken if taken or len(beside) == 1 else after - 1) if trailing else after
        taken = after
        if 0 <= owner < len(words):
            crossed = any(w.text in "xX✓✔" and holds(tick.box, w.box) for w in words)
            marked[owner] = f"{TICKED if tick.ticked or crossed else UNTICKED} {marked[owner]}"
    return Placed(line._replace(text=" ".join(marked)), placed.slot)
