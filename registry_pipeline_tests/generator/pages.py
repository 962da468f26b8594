"""Typesetting. The same input always gives the same bytes."""

import datetime as dt
import io
import zipfile
from xml.sax.saxutils import escape

from openpyxl import Workbook
from openpyxl.writer.excel import ExcelWriter
from reportlab.lib import colors
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Image, PageBreak, Paragraph, SimpleDocTemplate, Spacer, Table
from reportlab.platypus.tableofcontents import TableOfContents

MARGIN = 66
WIDTH = A4[0] - 2 * MARGIN - 12
GREEN = colors.HexColor("#2f5d3a")


def _style(name, font, size, **more):
    return ParagraphStyle(name, fontName=font, fontSize=size, leading=size * 1.35, **more)


BODY = _style("body", "Helvetica", 10.5, spaceAfter=8)
PROMPT = _style("prompt", "Helvetica-Oblique", 10, spaceAfter=8, keepWithNext=True)
CELL = _style("cell", "Helvetica", 9.5)
HEADER_CELL = _style("header", "Helvetica-Bold", 9.5)
TITLE = _style("title", "Helvetica-Bold", 26, textColor=GREEN, spaceAfter=18)
SUBTITLE = _style("subtitle", "Helvetica", 14, spaceAfter=8)
HEADINGS = [
    _style(
        f"heading{level}",
        "Helvetica-Bold",
        size,
        textColor=GREEN,
        spaceBefore=size,
        spaceAfter=6,
        keepWithNext=True,
    )
    for level, size in enumerate((17, 13.5, 11.5))
]


def text(words, style=BODY):
    return Paragraph(escape(words), style)


def heading(words, level=0):
    return text(words, HEADINGS[level])


def table(rows, widths=None, header=True):
    """A ruled table. `widths` are proportions."""
    widths = widths or [1] * len(rows[0])
    cells = [
        [text(str(cell), HEADER_CELL if header and n == 0 else CELL) for cell in row]
        for n, row in enumerate(rows)
    ]
    shaded = (-1, 0) if header else (0, -1)
    return Table(
        cells,
        colWidths=[WIDTH * width / sum(widths) for width in widths],
        style=[
            ("BACKGROUND", (0, 0), shaded, colors.HexColor("#e8efe4")),
            ("GRID", (0, 0), (-1, -1), 0.5, colors.grey),
            ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ],
        repeatRows=int(header),
        spaceAfter=10,
    )


def pairs(*rows):
    return table(rows, (2, 3), header=False)


def picture(image):
    encoded = io.BytesIO()
    image.save(encoded, "PNG")
    return Image(encoded, WIDTH, WIDTH * image.height / image.width)


def cover(title, *lines):
    return [Spacer(0, 170), text(title, TITLE), *(text(x, SUBTITLE) for x in lines), PageBreak()]


def contents():
    levels = [_style("entry", "Helvetica", 10, leftIndent=indent) for indent in (0, 14)]
    listing = TableOfContents(levelStyles=levels, dotsMinLevel=0)
    return [text("Contents", _style("contents", "Helvetica-Bold", 17)), listing, PageBreak()]


def section(farm, number, title, prompt, *answer, level=1):
    """A heading, the form's prompt, and the author's answer or the one that replaces it."""
    if title in farm.answers:
        answer = [part for part in farm.answers[title].split("\n") if part]
    return [
        heading(f"{number} {title}".strip(), level),
        *([text(prompt, PROMPT)] if prompt else []),
        *(text(part) if isinstance(part, str) else part for part in answer),
    ]


class _Template(SimpleDocTemplate):
    def afterFlowable(self, flowable):
        if (style := getattr(flowable, "style", None)) in HEADINGS[:2]:
            self.notify("TOCEntry", (HEADINGS.index(style), flowable.text, self.page - 1))


def pdf(story, running="", **options):
    """Pages after the first get the running header, and a number one less than their place."""

    def margins(canvas, document):
        if running:
            canvas.setFont("Helvetica", 8)
            canvas.setFillColor(colors.grey)
            canvas.drawString(MARGIN + 6, A4[1] - 40, running)
            canvas.drawRightString(A4[0] - MARGIN - 6, 36, f"Page {document.page - 1}")

    out = io.BytesIO()
    document = _Template(
        out, pagesize=A4, leftMargin=MARGIN, rightMargin=MARGIN, invariant=True, **options
    )
    document.multiBuild(story, onLaterPages=margins)
    return out.getvalue()


def workbook(sheets):
    """An XLSX file from rows by sheet name."""
    book = Workbook()
    book.remove(book.active)
    book.properties.created = book.properties.modified = dt.datetime(2024, 1, 1)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for column in sheet.columns:
            sheet.column_dimensions[column[0].column_letter].width = 19
    # `Workbook.save` and the zip's entries would both record the time of day.
    stamped, out = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, zipfile.ZipFile(stamped, "w")).save()
    with zipfile.ZipFile(stamped) as source, zipfile.ZipFile(out, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return out.getvalue()
