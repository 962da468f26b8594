"""The one document model that every reader produces."""

from typing import Literal

from registry_pipeline.model.base import Frozen
from registry_pipeline.model.files import SubmissionFile
from registry_pipeline.model.geo import Imagery, Layer
from registry_pipeline.model.sheet import Sheet

Box = tuple[float, float, float, float]
"""Left, top, right and bottom in points, from the top left corner of the page as it is shown."""

BlockRole = Literal[
    "answer", "footnote", "prompt", "heading", "contents", "running", "placeholder", "unticked"
]
ExtractionMethod = Literal["text", "table", "ocr", "form", "cell", "file"]
ReadStatus = Literal["read", "partial", "unreadable", "unsupported"]

CELL_SEPARATOR = " | "


class Section(Frozen):
    """A heading and what follows it, up to the next heading of any level."""

    title: str
    number: str | None = None
    """Without a closing dot: `1.10`, `A.4.2`."""
    parent: int | None = None
    page: int | None = None

    @property
    def heading(self) -> str:
        return f"{self.number} {self.title}".strip() if self.number else self.title


class Block(Frozen):
    """A paragraph, a list item or a table row, from one page."""

    text: str
    """On one line. For a row, its non-empty cells joined by `CELL_SEPARATOR`."""
    role: BlockRole = "answer"
    method: ExtractionMethod = "text"
    section: int | None = None
    """An index into `Content.sections`. None before the first heading."""
    page: int | None = None
    box: Box | None = None
    cells: tuple[str, ...] = ()
    """A row's cells, the empty ones too."""
    table: int | None = None
    """Rows of one table share a number."""
    cell_range: str | None = None
    """For a row of a sheet, such as `A4:F4`."""


class Picture(Frozen):
    page: int | None
    box: Box | None
    section: int | None = None
    read: bool = False
    """Whether OCR has been run on it."""


class Content(Frozen):
    """What a file holds. It depends on the bytes alone, so it is cached by their hash."""

    format: str
    """What the bytes turned out to be: `pdf`, `docx`, `xlsx`, `csv`, `shapefile` and so on."""
    read_status: ReadStatus = "read"
    notes: tuple[str, ...] = ()
    """Anything that was not read or was assumed, with its cause and remedy."""
    page_count: int | None = None
    unread_pages: tuple[int, ...] = ()
    """Scanned or garbled pages that OCR has not read."""
    sections: tuple[Section, ...] = ()
    blocks: tuple[Block, ...] = ()
    pictures: tuple[Picture, ...] = ()
    sheets: tuple[Sheet, ...] = ()
    layers: tuple[Layer, ...] = ()
    imagery: Imagery | None = None

    def lineage(self, section: int | None) -> list[int]:
        """A section and those that contain it, innermost first."""
        chain = []
        while section is not None:
            chain.append(section)
            section = self.sections[section].parent
        return chain

    def section_label(self, section: int | None) -> str | None:
        """From the nearest numbered heading down: `4.5 Risk Management > Buffer Pools`."""
        headings: list[str] = []
        for index in self.lineage(section):
            headings.insert(0, self.sections[index].heading)
            if self.sections[index].number:
                break
        else:
            headings = headings[-2:]
        return " > ".join(headings) or None


class Document(Frozen):
    document_id: str
    file: SubmissionFile
    content: Content


class OcrRequest(Frozen):
    """Something that pure code wants read from pixels."""

    page: int | None
    """None for a picture file."""
    picture: int | None = None
    """An index into `Content.pictures`. None asks for the whole page."""
