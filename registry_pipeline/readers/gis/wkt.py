"""Shapes that a sheet holds as WKT in a column."""

import re
from collections.abc import Collection

import shapely

from registry_pipeline.model.geo import Layer
from registry_pipeline.model.sheet import Sheet, SheetTable, cell_name, cell_text
from registry_pipeline.readers.gis.measure import measure, parse_crs
from registry_pipeline.readers.notes import listed

_SYSTEM_COLUMN = re.compile(r"\b(?:epsg|srid|crs)(?:[ _]?code)?$", re.IGNORECASE)
_SRID = re.compile(r"SRID=(\d+);", re.IGNORECASE)


def wkt_layer(
    sheet: Sheet, table: SheetTable, column: int, shape_columns: Collection[int]
) -> tuple[Layer, list[str]]:
    """One feature for each of the table's rows, with the other columns as its attributes."""
    texts = [cell_text(sheet.value(row, column)) for row in table.rows]
    systems = {match[1] for text in texts if (match := _SRID.match(text))}
    for other, name in enumerate(table.columns):
        if _SYSTEM_COLUMN.search(name):
            systems.update(filter(None, (cell_text(sheet.value(r, other)) for r in table.rows)))
    shapes = [shapely.from_wkt(_SRID.sub("", text) or None, on_invalid="fix") for text in texts]
    notes = []
    rows = zip(table.rows, texts, shapes, strict=True)
    if broken := [cell_name(row, column) for row, text, shape in rows if text and shape is None]:
        notes.append(
            f"The shapes in {listed(broken)} are not valid WKT, and the area leaves them out. "
            "Excel cuts a cell at 32,767 characters: ask for a GIS file."
        )
    found = {parse_crs(system) for system in systems}
    if len(found) > 1:
        notes.append(f"The rows mix coordinate systems ({listed(sorted(systems))}). Use one.")
        shapes = [None] * len(shapes)
    kept = [c for c, name in enumerate(table.columns) if name and c not in shape_columns]
    layer, more = measure(
        sheet.name,
        shapes,
        next(iter(found)) if len(found) == 1 else None,
        [table.columns[c] for c in kept],
        [[cell_text(sheet.value(row, c)) for c in kept] for row in table.rows],
    )
    return layer, notes + more
