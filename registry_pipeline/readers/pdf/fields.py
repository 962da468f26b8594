"""The values of form fields, which are no part of a page's text."""

import ctypes
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from registry_pipeline.model.document import Box
from registry_pipeline.readers.pdf.frame import Frame

_TICKABLE = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)


@dataclass(frozen=True)
class Field:
    name: str
    value: str | bool
    """Whether it is ticked, for a tick box."""
    box: Box


def read_fields(pdf: pdfium.PdfDocument, page: pdfium.PdfPage, frame: Frame) -> Iterator[Field]:
    if pdf.formenv is None:
        return
    form, rect = pdf.formenv.raw, raw.FS_RECTF()
    for index in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        widget = raw.FPDFPage_GetAnnot(page.raw, index)
        try:
            kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
            if kind not in _TICKABLE + _TYPED:
                continue
            raw.FPDFAnnot_GetRect(widget, rect)
            bottom, top = sorted((rect.bottom, rect.top))
            yield Field(
                name=_string(raw.FPDFAnnot_GetFormFieldName, form, widget),
                value=bool(raw.FPDFAnnot_IsChecked(form, widget))
                if kind in _TICKABLE
                else _string(raw.FPDFAnnot_GetFormFieldValue, form, widget),
                box=frame.box(rect.left, bottom, rect.right, top),
            )
        finally:
            raw.FPDFPage_CloseAnnot(widget)


def _string(getter: Callable[..., int], form: Any, widget: Any) -> str:
    size = getter(form, widget, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(form, widget, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw.decode("utf-16-le", errors="replace").rstrip("\0").strip()
