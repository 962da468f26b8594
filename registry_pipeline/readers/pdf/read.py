"""Reads a PDF into the document model."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from registry_pipeline.model.document import Block, Content, Picture
from registry_pipeline.model.errors import UnreadableFileError
from registry_pipeline.readers.items import Item
from registry_pipeline.readers.limits import MAX_PAGES
from registry_pipeline.readers.notes import listed
from registry_pipeline.readers.outline import outline
from registry_pipeline.readers.pdf.layout import learn_habits, page_items
from registry_pipeline.readers.pdf.page import Page, read_page

_LOGO_REPEATS = 4


def read_pdf(
    source: Path | bytes, recognised: Mapping[int, Sequence[Item]] | None = None
) -> Content:
    """`recognised` holds what OCR read from scanned pages, so that sections run on across them."""
    scans = recognised or {}
    with open_pdf(source) as pdf:
        count = len(pdf)
        if count > MAX_PAGES:
            raise UnreadableFileError(
                f"The PDF has {count:,} pages, and the limit is {MAX_PAGES:,}.",
                "Split it into smaller files.",
            )
        pages = list(_pages(pdf))
    habits = learn_habits(pages)
    sections, blocks = outline(
        [
            item
            for page in pages
            for item in (*page_items(page, habits), *scans.get(page.number, ()))
        ]
    )
    broken = sorted(set(range(1, count + 1)) - {page.number for page in pages})
    unread = tuple(page.number for page in pages if page.unread and page.number not in scans)
    notes = []
    if broken:
        notes.append(f"Pages {listed(broken)} are damaged. Ask for the file again.")
    if unread:
        notes.append(f"Pages {listed(unread)} have no usable text and need OCR.")
    return Content(
        format="pdf",
        read_status="partial" if notes else "read",
        notes=tuple(notes),
        page_count=count,
        unread_pages=unread,
        sections=sections,
        blocks=blocks,
        pictures=tuple(_pictures(pages, blocks)),
    )


def open_pdf(source: Path | bytes) -> pdfium.PdfDocument:
    try:
        pdf = pdfium.PdfDocument(source)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise UnreadableFileError(
                "The PDF is locked with a password.", "Ask for a copy that opens without one."
            ) from error
        raise UnreadableFileError(
            "The PDF is damaged or cut short.", "Ask for the file again."
        ) from error
    if pdf.get_formtype() == raw.FORMTYPE_ACRO_FORM:
        pdf.init_forms()
    return pdf


def _pages(pdf: pdfium.PdfDocument) -> Iterator[Page]:
    for index in range(len(pdf)):
        try:
            yield read_page(pdf, index)
        except pdfium.PdfiumError:
            continue  # The caller reports the gap.


def _pictures(pages: Sequence[Page], blocks: Sequence[Block]) -> Iterator[Picture]:
    """Each picture that is not a logo, in the section of the text just above it."""
    flow = sorted(
        (block.page or 0, block.box[1], index)
        for index, block in enumerate(blocks)
        if block.box and block.role != "running"
    )
    repeats = Counter(page.shown(box) for page in pages for box in page.pictures)
    for page in pages:
        for box in map(page.shown, page.pictures):
            if repeats[box] < _LOGO_REPEATS or box[3] - box[1] > page.size[1] / 4:
                above = bisect_right(flow, (page.number, box[1] + 2, 0))
                section = blocks[flow[above - 1][2]].section if above else None
                yield Picture(page=page.number, box=box, section=section)
