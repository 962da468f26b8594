"""Excel workbooks, through openpyxl, which keeps error cells where faster readers blank them."""

import re
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from registry_pipeline.model.document import Content
from registry_pipeline.model.sheet import cell_name
from registry_pipeline.readers.markup import check_package
from registry_pipeline.readers.sheets.content import sheet_content
from registry_pipeline.readers.sheets.grid import Grid, Raw, as_formatted, check_size

_ESCAPE = re.compile(r"_x000[9AD]_")
_MOST_COLUMNS = 16_384


class _Parser(WorkSheetParser):
    """The public interface would need three passes to give values, formulas and merges."""

    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        cell["formula"] = element.find(FORMULA_TAG) is not None
        # A formula that gave "" has no value either, but is typed as text.
        cell["uncomputed"] = cell["value"] is None and element.get("t") != "str"
        return cell


def read_xlsx(path: Path) -> Content:
    check_package(path)
    with path.open("rb") as stream:  # Given a path, openpyxl would go by its extension.
        book = load_workbook(stream, read_only=True, data_only=True, keep_links=False)
        grids: list[Grid] = []
        for sheet in book.worksheets:
            grids.append(_grid(book, sheet, sum(len(r) + 1 for g in grids for r in g.rows)))
    return sheet_content("xlsx", grids)


def _grid(book: Any, sheet: Any, size: int) -> Grid:
    grid = Grid(sheet.title, hidden=sheet.sheet_state != "visible")
    formats: dict[int, str] = {}
    with sheet._get_source() as source:
        parser = _Parser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
        )
        # Cells are placed by their own addresses: the size that a sheet states is often wrong.
        for cell in (cell for _, cells in parser.parse() for cell in cells):
            row, column, value = cell["row"] - 1, cell["column"] - 1, cell["value"]
            if cell["formula"]:
                kind = grid.uncomputed if cell["uncomputed"] else grid.formulas
                kind.append(cell_name(row, column))
            if value is None:
                continue
            if isinstance(value, str):
                value = _ESCAPE.sub(" ", value)
            elif style := cell["style_id"]:
                if style not in formats:
                    formats[style] = ReadOnlyCell(sheet, 1, 1, None, "n", style).number_format or ""
                value = as_formatted(value, formats[style])
            size = _place(grid.rows, row, column, value, size)
    grid.hidden_rows = [int(n) - 1 for n, row in parser.row_dimensions.items() if _is_hidden(row)]
    grid.hidden_columns = [
        column
        for span in filter(_is_hidden, parser.column_dimensions.values())
        for column in range(int(span["min"]) - 1, min(int(span.get("max", 0)), _MOST_COLUMNS))
    ]
    if parser.merged_cells:
        grid.merged = [str(span.ref) for span in parser.merged_cells.mergeCell]
    return grid


def _is_hidden(dimension: Any) -> bool:
    return dimension.get("hidden") in ("1", "true")


def _place(rows: list[list[Raw]], row: int, column: int, value: Raw, size: int) -> int:
    """Grow the grid to hold a cell, and give the workbook's new size."""
    if (new := row + 1 - len(rows)) > 0:
        check_size(size := size + new)
        rows.extend([] for _ in range(new))
    if (new := column + 1 - len(rows[row])) > 0:
        check_size(size := size + new)
        rows[row].extend([None] * new)
    rows[row][column] = value
    return size
