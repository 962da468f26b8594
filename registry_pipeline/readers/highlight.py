"""Pictures of cited pages, and where on them a quote stands. Run these through `isolated`."""

import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from registry_pipeline.model.document import CELL_SEPARATOR, Box
from registry_pipeline.readers.formats import PICTURES
from registry_pipeline.text.normalize import fold

FORMATS = {"pdf", "tiff", *PICTURES}
_PIXELS = 1700
"""Along the longer side."""
_GRID = 100
"""PDFium converts to whole device units, so we ask for hundredths of a point."""


class Marked(NamedTuple):
    width: float
    height: float
    marks: tuple[Box, ...]

    def close_up(self) -> tuple[float, float, float, float]:
        """The left, top, width and height of the marks with a few lines around them."""
        if not self.marks:
            return 0, 0, self.width, self.height
        lefts, tops, rights, bottoms = zip(*self.marks, strict=True)
        width = min(max(max(rights) - min(lefts) + 24, 340), self.width)
        height = min(max(max(bottoms) - min(tops) + 50, width / 1.6), self.height)
        left = min(max((min(lefts) + max(rights) - width) / 2, 0), self.width - width)
        top = min(max((min(tops) + max(bottoms) - height) / 2, 0), self.height - height)
        return left, top, width, height


def load() -> None:
    import pypdfium2  # noqa: F401
    from PIL import Image

    Image.preinit()


def page_picture(path: Path, format: str, page: int) -> bytes:
    """One page of a PDF or of a picture file, as JPEG."""
    import pypdfium2 as pdfium

    from registry_pipeline.readers.images import upright_image

    if format == "pdf":
        with pdfium.PdfDocument(path) as pdf:
            pdf.init_forms()
            shown = pdf[page - 1]
            picture = shown.render(scale=_PIXELS / max(shown.get_size())).to_pil()
    else:
        picture = upright_image(path, page - 1)
        picture.thumbnail((_PIXELS, _PIXELS))
    written = io.BytesIO()
    picture.save(written, "JPEG", quality=88)
    return written.getvalue()


def mark_quote(path: Path, format: str, page: int, quote: str, block: Box | None) -> Marked:
    """A box for each line of the quote, or its whole block if the page's text does not hold it."""
    if format == "pdf":
        return _mark_pdf(path, page, quote, block)
    from registry_pipeline.readers.images import upright_image

    return Marked(*upright_image(path, page - 1).size, marks=())


def _mark_pdf(path: Path, page: int, quote: str, block: Box | None) -> Marked:
    import pypdfium2 as pdfium
    import pypdfium2.raw as raw

    with pdfium.PdfDocument(path) as pdf:
        shown = pdf[page - 1]
        width, height = shown.get_size()
        text = shown.get_textpage()
        device = pdfium.PdfPosConv(shown, (0, 0, round(width * _GRID), round(height * _GRID), 0))
        letters = [
            (letter, index)
            for index in range(text.count_chars())
            for letter in _letters(chr(min(raw.FPDFText_GetUnicode(text, index), 0x10FFFF)))
        ]
        whole = "".join(letter for letter, _ in letters)

        def box(at: int) -> Box:
            left, bottom, right, top = text.get_charbox(letters[at][1], loose=True)
            (x0, y0), (x1, y1) = device.to_bitmap(left, top), device.to_bitmap(right, bottom)
            (x0, x1), (y0, y1) = sorted((x0, x1)), sorted((y0, y1))
            return x0 / _GRID, y0 / _GRID, x1 / _GRID, y1 / _GRID

        marks: list[Box] = []
        for wanted in filter(None, map(_letters, quote.split(CELL_SEPARATOR))):
            starts = (found.start() for found in re.finditer(re.escape(wanted), whole))
            start = next((at for at in starts if not block or _touch(box(at), block)), None)
            if start is None:
                marks = []
                break
            marks += _lines([box(at) for at in range(start, start + len(wanted))])
    return Marked(width, height, tuple(marks or filter(None, [block])))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _touch(a: Box, b: Box, gap: float = 0) -> bool:
    return all(a[axis] <= b[axis + 2] + gap and b[axis] <= a[axis + 2] + gap for axis in (0, 1))


def _lines(letters: Sequence[Box]) -> Iterator[Box]:
    """Join letters for as long as they make one thin strip, whichever way the text runs."""
    line = letters[0]
    for letter in letters[1:]:
        size = max(letter[2] - letter[0], letter[3] - letter[1])
        lefts, tops, rights, bottoms = zip(line, letter, strict=True)
        joined = min(lefts), min(tops), max(rights), max(bottoms)
        is_thin = min(joined[2] - joined[0], joined[3] - joined[1]) < 1.5 * size
        if is_thin and _touch(line, letter, gap=3 * size):
            line = joined
        else:
            yield line
            line = letter
    yield line
