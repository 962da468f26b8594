"""Turns a run of styled paragraphs and table rows into sections and blocks with roles."""

from dataclasses import dataclass

from registry_pipeline.model.document import BlockRole, Box, ExtractionMethod


@dataclass(frozen=True)
class Style:
    size: float = 0.0
    """In points, or 0 if the format has no sizes."""
    bold: bool = False
    italic: bool = False
    colour: int = 0
    """0xRRGGBB."""


@dataclass(frozen=True)
class Item:
    """A paragraph or a table row, as a reader found it."""

    text: str = ""
    """For a paragraph. A heading's number, if it has one, is part of it."""
    cells: tuple[str, ...] = ()
    """For a table row."""
    style: Style = Style()
    cell_styles: tuple[Style, ...] = ()
    table: int | None = None
    level: int | None = None
    """The heading level, from 1, where the format declares one. Otherwise it is inferred."""
    role: BlockRole | None = None
    """Where the reader knows better than the text can tell."""
    method: ExtractionMethod = "text"
    page: int | None = None
    box: Box | None = None
