"""A citation in its setting: the page with the quote marked, or the text around it."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from registry_pipeline.model.citation import Citation
from registry_pipeline.model.classification import Dossier
from registry_pipeline.model.document import Block
from registry_pipeline.model.errors import InputError, UnreadableFileError
from registry_pipeline.model.report import Report, ReportDocument
from registry_pipeline.readers import highlight
from registry_pipeline.readers.isolation import isolated
from registry_pipeline.workflow.originals import original
from registry_pipeline.workflow.status import load_dossier

_BEFORE, _EXCERPT = 8, 40
"""In blocks."""


class Source(NamedTuple):
    document: ReportDocument
    citation: Citation
    page: int = 1
    marked: highlight.Marked | None = None
    """For a page that can be shown as a picture."""
    blocks: tuple[tuple[Block, bool], ...] = ()
    """For anything else that has text: the blocks nearby, and whether each is the cited one."""
    problem: str | None = None


def source(report: Report, citation: Citation, copies: Path, page: int | None = None) -> Source:
    """With `page`, show that page of the cited document instead."""
    document = report.document(citation.document_id)
    if not _has_pages(document):
        return Source(document, citation, blocks=_around(report, citation))
    page = min(max(page or citation.page or 1, 1), document.metadata.page_count or 1)
    is_quoted = page == (citation.page or 1) and citation.extraction_method != "file"
    quote, box = (citation.text, citation.box) if is_quoted else ("", None)
    try:
        path = original(report.session_id, document, copies)
        marked = isolated(highlight.mark_quote, path, document.metadata.format, page, quote, box)
    except (InputError, UnreadableFileError) as error:
        return Source(document, citation, blocks=_around(report, citation), problem=str(error))
    return Source(document, citation, page, marked)


def picture(key: str, document: ReportDocument, page: int, copies: Path) -> bytes:
    """A page as JPEG."""
    format, pages = document.metadata.format, document.metadata.page_count or 1
    if not _has_pages(document) or not 1 <= page <= pages:
        raise InputError(
            f"{document.filepath} has no page {page} to show.", "Open the file itself."
        )
    return isolated(highlight.page_picture, original(key, document, copies), format, page)


def warm_up() -> None:
    """Start the reading process now, so that the first page does not wait for it."""
    threading.Thread(target=isolated, args=(highlight.load,), daemon=True).start()


def _has_pages(document: ReportDocument) -> bool:
    """A georeferenced raster has none: it can be gigabytes, and only its metadata is evidence."""
    return document.metadata.format in highlight.FORMATS and document.metadata.crs is None


def _around(report: Report, citation: Citation) -> tuple[tuple[Block, bool], ...]:
    dossier = _dossier(report.session_id, report.provenance.run_id)
    sha256 = report.document(citation.document_id).sha256
    content = next((d.content for d in dossier.documents if d.file.sha256 == sha256), None)
    if content is None:  # A run has ended since the report was loaded.
        return ()
    at = citation.block
    if at is None and citation.cell:
        in_row = (
            index
            for index, block in enumerate(content.blocks)
            if _row(block.cell_range or "") == _row(citation.cell)
            and content.section_label(block.section) == citation.section
        )
        if (at := next(in_row, None)) is None:
            return ()
    first = max((at or 0) - _BEFORE, 0)
    nearby = content.blocks[first : first + _EXCERPT]
    return tuple((block, index == at) for index, block in enumerate(nearby, first))


def _row(cells: str) -> str:
    return "".join(filter(str.isdigit, cells.partition(":")[0]))


@lru_cache(maxsize=2)
def _dossier(key: str, _run_id: str) -> Dossier:
    return load_dossier(key)
