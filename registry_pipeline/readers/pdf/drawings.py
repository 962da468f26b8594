"""What a page draws: ruling lines, pictures and tick boxes."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from registry_pipeline.model.document import Box
from registry_pipeline.readers.pdf.frame import Frame, holds

_THIN = 3.0
# Past these a page is a chart or a map, and its lines are not a table's.
_MAX_PATHS = 5000
_MAX_SEGMENTS = 600
_MAX_DEPTH = 4
_TICK_BOX_SIDE = (6.0, 15.0)


@dataclass(frozen=True)
class Tick:
    box: Box
    ticked: bool


@dataclass
class Drawings:
    rules: list[Box] = field(default_factory=list)
    """Horizontal and vertical lines."""
    fills: list[Box] = field(default_factory=list)
    images: list[Box] = field(default_factory=list)
    squares: list[Box] = field(default_factory=list)
    marks: list[Box] = field(default_factory=list)
    """Small shapes, any of which may be a tick."""
    paths: int = 0

    def ticks(self) -> list[Tick]:
        if self.paths > _MAX_PATHS:
            return []
        return [Tick(box, any(holds(box, mark) for mark in self.marks)) for box in self.squares]


def read_drawings(page: pdfium.PdfPage, frame: Frame) -> Drawings:
    found = Drawings()
    count = raw.FPDFPage_CountObjects(page.raw)
    objects = (raw.FPDFPage_GetObject(page.raw, index) for index in range(count))
    for kind, handle, matrix in _walk(objects, None, 0):
        if kind == raw.FPDF_PAGEOBJ_IMAGE:
            found.images.append(_bounds(handle, matrix, frame))
        elif found.paths <= _MAX_PATHS:
            found.paths += 1
            _add_path(found, handle, matrix, frame)
    if found.paths > _MAX_PATHS:
        found.rules, found.fills = [], []
    return found


def _walk(
    objects: Iterator[Any], matrix: pdfium.PdfMatrix | None, depth: int
) -> Iterator[tuple[int, Any, pdfium.PdfMatrix | None]]:
    for handle in objects:
        kind = raw.FPDFPageObj_GetType(handle)
        if kind in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE):
            yield kind, handle, matrix
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _MAX_DEPTH:
            count = raw.FPDFFormObj_CountObjects(handle)
            inner = (raw.FPDFFormObj_GetObject(handle, index) for index in range(count))
            yield from _walk(inner, _placed(handle, matrix), depth + 1)


def _placed(handle: Any, outer: pdfium.PdfMatrix | None) -> pdfium.PdfMatrix:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, own)
    matrix = pdfium.PdfMatrix.from_raw(own)
    return matrix.multiply(outer) if outer else matrix


def _bounds(handle: Any, matrix: pdfium.PdfMatrix | None, frame: Frame) -> Box:
    sides = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(handle, *sides)
    values = [side.value for side in sides]
    return frame.box(*(matrix.on_rect(*values) if matrix else values))


def _add_path(found: Drawings, handle: Any, matrix: pdfium.PdfMatrix | None, frame: Frame) -> None:
    box = _bounds(handle, matrix, frame)
    short, long = sorted((box[2] - box[0], box[3] - box[1]))
    if short <= _THIN:
        if long > _THIN:
            found.rules.append(box)
        return
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(handle, fill, stroke)
    segments = raw.FPDFPath_CountSegments(handle)
    if long <= _TICK_BOX_SIDE[1]:
        square = short >= _TICK_BOX_SIDE[0] and long - short < 1 and stroke.value
        outline = square and len(list(_straight_segments(handle, matrix, frame))) == 4
        (found.squares if outline else found.marks).append(box)
    elif not stroke.value and segments <= 5:
        found.fills.append(box)
    elif segments <= _MAX_SEGMENTS:
        found.rules.extend(_straight_segments(handle, matrix, frame))


def _straight_segments(handle: Any, outer: pdfium.PdfMatrix | None, frame: Frame) -> Iterator[Box]:
    matrix = _placed(handle, outer)
    x, y = ctypes.c_float(), ctypes.c_float()
    last = (0.0, 0.0)
    for index in range(raw.FPDFPath_CountSegments(handle)):
        segment = raw.FPDFPath_GetPathSegment(handle, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        point = matrix.on_point(x.value, y.value)
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_LINETO:
            (left, right), (bottom, top) = (sorted(pair) for pair in zip(last, point, strict=True))
            if min(right - left, top - bottom) < 0.5 and max(right - left, top - bottom) > _THIN:
                yield frame.box(left, bottom, right, top)
        last = point
