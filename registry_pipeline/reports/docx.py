"""Draws a layout as a Word document, with named styles so that it stays easy to edit."""

import datetime as dt
import io
from typing import Any

import docx
from docx.document import Document
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor
from docx.table import _Cell

from registry_pipeline.reports.layout import COLOURS, Cell, Figure, Layout, Paragraph, Table, say
from registry_pipeline.reports.pdf import to_png

_FONT = "Arial"
_STYLES = {
    "body": "Normal",
    "bullet": "ListBullet",
    "quote": "Quote",
    "human": "Reviewer",
    "section": "Heading1",
    "subsection": "Heading2",
}
"""By id: python-docx searches every style for each one that is given by name."""
_CELL_STYLES = _STYLES | {"body": "Cell", "human": "CellReviewer", "bullet": "ListBullet2"}


def to_docx(layout: Layout) -> bytes:
    document = docx.Document()
    _set_styles(document)
    _set_page(document, layout)
    document.add_paragraph(layout.title, "Title")
    document.add_paragraph(layout.subtitle, "Subtitle")
    for part, after in zip(layout.parts, [*layout.parts[1:], None], strict=True):
        if isinstance(part, Table):
            _table(document, part, layout.text_width_pt)
            if isinstance(after, Table):  # Word joins tables that touch.
                document.add_paragraph()
        elif isinstance(part, Figure):
            width = Pt(min(part.width_pt, layout.text_width_pt))
            picture = document.add_picture(io.BytesIO(to_png(part)), width=width)
            picture._inline.docPr.set("descr", part.description)
        else:
            paragraph = _write(document.add_paragraph(), part, _STYLES)
            if isinstance(after, Table | Figure):
                paragraph.paragraph_format.keep_with_next = True
    properties = document.core_properties
    properties.title = f"{layout.title}: {layout.subtitle}"[:255]
    properties.author = properties.comments = ""
    properties.created = properties.modified = dt.datetime.now(dt.UTC)
    written = io.BytesIO()
    document.save(written)
    return written.getvalue()


def _set_styles(document: Document) -> None:
    def style(name: str, size: float, colour: str, before: float = 0, after: float = 4) -> Any:
        if name not in document.styles:
            document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        found = document.styles[name]
        # The default template's theme fonts and rules would outvote ours.
        for preset in found.element.xpath("w:rPr | w:pPr/w:pBdr"):
            preset.getparent().remove(preset)
        found.font.name, found.font.size = _FONT, Pt(size)
        found.font.color.rgb = RGBColor.from_string(COLOURS[colour])
        spacing = found.paragraph_format
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1
        return found

    style("Normal", 10, "ink", after=6)
    style("Cell", 8.5, "ink", before=2, after=2)
    style("List Bullet 2", 8.5, "ink", after=2).paragraph_format.left_indent = Pt(18)
    style("Footer", 8.5, "muted")
    style("Subtitle", 13, "muted", after=10)
    for name, size, before in ("Title", 22, 0), ("Heading 1", 14, 14), ("Heading 2", 11.5, 10):
        style(name, size, "accent", before).font.bold = True
    _set_apart(style("Quote", 8.5, "ink", after=3), "rule", None)
    _set_apart(style("Reviewer", 10, "human"), "human", "human_shade")
    _set_apart(style("Cell Reviewer", 8.5, "human", before=2, after=2), "human", "human_shade")


def _set_apart(style: Any, bar: str, fill: str | None) -> None:
    style.paragraph_format.left_indent = Pt(5)
    spacing = style.element.pPr.spacing  # The schema puts borders and shading before it.
    borders = _element("pBdr")
    borders.append(_element("left", val="single", sz="12", space="3", color=COLOURS[bar]))
    spacing.addprevious(borders)
    if fill:
        spacing.addprevious(_shading(fill))


def _set_page(document: Document, layout: Layout) -> None:
    page = document.sections[0]
    width, height = (842, 595) if layout.landscape else (595, 842)
    page.orientation = WD_ORIENT.LANDSCAPE if layout.landscape else WD_ORIENT.PORTRAIT
    page.page_width, page.page_height = Pt(width), Pt(height)
    page.left_margin = page.right_margin = Pt((width - layout.text_width_pt) / 2)
    page.top_margin, page.bottom_margin, page.footer_distance = Pt(42), Pt(52), Pt(26)
    footer = page.footer.paragraphs[0]
    footer.add_run(f"{layout.footer} · Page ")
    number = _element("fldSimple", instr="PAGE")
    number.append(footer.add_run("1")._r)
    footer._p.append(number)


def _table(document: Document, table: Table, total_pt: float) -> None:
    drawn = document.add_table(rows=0, cols=len(table.columns))
    drawn.autofit = False
    for column, width in zip(drawn.columns, table.widths(total_pt), strict=True):
        column.width = Pt(width)
    borders = _element("tblBorders")
    for side in ("top", "left", "bottom", "right", "insideH", "insideV"):
        borders.append(_element(side, val="single", sz="4", color=COLOURS["rule"]))
    drawn._tbl.tblPr.find(qn("w:tblLayout")).addprevious(borders)
    if table.headed:
        header = drawn.add_row()
        header._tr.get_or_add_trPr().extend([_element("cantSplit"), _element("tblHeader")])
        for cell, described in zip(header.cells, table.columns, strict=True):
            _fill(cell, [say(described.title)], "accent")
            cell.paragraphs[0].paragraph_format.keep_with_next = True
            for run in cell.paragraphs[0].runs:
                run.bold, run.font.color.rgb = True, RGBColor(255, 255, 255)
    for cells in table.rows:
        row = drawn.add_row()
        if table.is_short(cells, total_pt):
            row._tr.get_or_add_trPr().append(_element("cantSplit"))
        for cell, content, described in zip(row.cells, cells, table.columns, strict=True):
            _fill(cell, content, "shade" if described.label else None)


def _fill(cell: _Cell, content: Cell, shade: str | None) -> None:
    if shade:
        cell._tc.get_or_add_tcPr().append(_shading(shade))
    for number, paragraph in enumerate(content or [say()]):
        _write(cell.add_paragraph() if number else cell.paragraphs[0], paragraph, _CELL_STYLES)


def _write(target: Any, paragraph: Paragraph, styles: dict[str, str]) -> Any:
    target._p.style = styles[paragraph.kind]
    for run in paragraph.runs:
        font = target.add_run(run.text).font
        if run.style == "code":
            font.name, font.size = "Consolas", Pt(8)
        elif run.style in COLOURS:
            font.color.rgb = RGBColor.from_string(COLOURS[run.style])
        if run.style not in ("plain", "muted", "code"):
            font.bold = True
    return target


def _shading(colour: str) -> Any:
    return _element("shd", val="clear", color="auto", fill=COLOURS[colour])


def _element(name: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{name}", {qn(f"w:{key}"): text for key, text in attributes.items()})
