"""Finds ruled tables.

pdfplumber's table finder is given the lines that PDFium has already parsed. Its own parser would
cost fifty times as much.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pdfplumber import table as finder

from registry_pipeline.model.document import Box
from registry_pipeline.readers.pdf.drawings import Drawings
from registry_pipeline.readers.pdf.frame import holds, union

_TOLERANCE = 3
_MIN_CELL = 7
# The finder's work grows with the product of horizontal and vertical lines.
_MAX_EDGES = 300


@dataclass(frozen=True)
class Grid:
    box: Box
    rows: tuple[tuple[Box | None, ...], ...]
    """One slot for each column. A merged cell stands in its first slot."""

    @cached_property
    def _tops(self) -> list[float]:
        return [next(cell for cell in row if cell)[1] for row in self.rows]

    def slot(self, box: Box) -> tuple[int, int] | None:
        # A cell that spans rows belongs to an earlier row than the one beside the text.
        for row in reversed(range(bisect_right(self._tops, (box[1] + box[3]) / 2))):
            for column, cell in enumerate(self.rows[row]):
                if cell and holds(cell, box):
                    return row, column
        return None


def find_grids(drawings: Drawings) -> list[Grid]:
    grids = _grids(drawings.rules)
    # Shading also sits behind single lines of a cell, so it counts only where nothing is ruled.
    shaded = [box for box in drawings.fills if not any(holds(grid.box, box) for grid in grids)]
    if len(shaded) > 1:
        outer = [a for a in shaded[:_MAX_EDGES] if not any(_inside(a, b) for b in shaded)]
        loose = [box for box in drawings.rules if not any(holds(g.box, box) for g in grids)]
        grids += filter(
            _is_regular, _grids([*loose, *(side for box in outer for side in _sides(box))])
        )
    return grids


def _is_regular(grid: Grid) -> bool:
    """Highlighting behind words makes boxes too, but they do not line up in columns."""
    slots = [cell for row in grid.rows for cell in row]
    return len(grid.rows) > 1 and sum(map(bool, slots)) >= 0.85 * len(slots)


def _inside(a: Box, b: Box) -> bool:
    return a != b and a[0] >= b[0] and a[1] >= b[1] and a[2] <= b[2] and a[3] <= b[3]


def _sides(box: Box) -> list[Box]:
    left, top, right, bottom = box
    return [
        (left, top, right, top),
        (left, bottom, right, bottom),
        (left, top, left, bottom),
        (right, top, right, bottom),
    ]


def _edge(box: Box) -> dict[str, Any]:
    left, top, right, bottom = box
    if flat := right - left >= bottom - top:
        top = bottom = (top + bottom) / 2
    else:
        left = right = (left + right) / 2
    return {
        **{"x0": left, "x1": right, "top": top, "bottom": bottom},
        **{"width": right - left, "height": bottom - top, "orientation": "h" if flat else "v"},
    }


def _grids(rules: Sequence[Box]) -> list[Grid]:
    edges = [_edge(box) for box in rules]
    if {edge["orientation"] for edge in edges} != {"h", "v"}:
        return []
    edges = finder.merge_edges(edges, *[_TOLERANCE] * 4)
    if len(edges) > _MAX_EDGES:
        return []
    crossings = finder.edges_to_intersections(edges + _open_sides(edges), _TOLERANCE, _TOLERANCE)
    tables = finder.cells_to_tables(finder.intersections_to_cells(crossings))
    grids = (_grid(cells) for cells in tables)
    # One column is a frame around prose, which reads better as paragraphs.
    return [grid for grid in grids if grid and len(grid.rows[0]) > 1]


def _open_sides(edges: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The outer borders that a table with only inner vertical lines leaves out."""
    flat = [edge for edge in edges if edge["orientation"] == "h"]
    sides = []
    for upright in (edge for edge in edges if edge["orientation"] == "v"):
        top, bottom = upright["top"], upright["bottom"]
        crossed = [
            edge
            for edge in flat
            if top - _TOLERANCE <= edge["top"] <= bottom + _TOLERANCE
            and edge["x0"] + _MIN_CELL < upright["x0"] < edge["x1"] - _MIN_CELL
        ]
        if len(crossed) > 1:
            left, right = min(e["x0"] for e in crossed), max(e["x1"] for e in crossed)
            sides += [_edge((x, top, x, bottom)) for x in (left, right)]
    uprights = [edge for edge in edges if edge["orientation"] == "v"]
    missing = [
        side
        for side in sides
        if not any(
            abs(edge["x0"] - side["x0"]) <= _MIN_CELL
            and edge["top"] < side["bottom"]
            and edge["bottom"] > side["top"]
            for edge in uprights
        )
    ]
    return list(finder.merge_edges(missing, *[_TOLERANCE] * 4)) if missing else []


def _grid(cells: Sequence[Box]) -> Grid | None:
    cells = [box for box in cells if min(box[2] - box[0], box[3] - box[1]) >= _MIN_CELL]
    if not cells:
        return None
    lefts = sorted({box[0] for box in cells})
    rows: dict[float, dict[float, Box]] = defaultdict(dict)
    for box in cells:
        rows[box[1]][box[0]] = box
    return Grid(union(cells), tuple(tuple(map(rows[top].get, lefts)) for top in sorted(rows)))
