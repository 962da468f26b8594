"""Tells apart the formats that are text, by what the text holds."""

from pathlib import Path

from registry_pipeline.model.document import Content
from registry_pipeline.readers.encoding import decode
from registry_pipeline.readers.markup import check_text_size
from registry_pipeline.readers.sheets.delimited import find_separator, read_delimited


def read_plain(path: Path) -> Content:
    check_text_size(path.stat().st_size)
    text, notes = decode(path.read_bytes())
    if separator := find_separator(text):
        return read_delimited(text, separator, notes)
    return Content(format="text", read_status="unsupported", notes=("Plain text is not read.",))
