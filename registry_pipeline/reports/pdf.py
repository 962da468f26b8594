"""Draws a layout as PDF/A, through Typst and the fonts that come with it."""

import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from importlib.resources import files
from typing import Any

import typst

from registry_pipeline.reports.layout import COLOURS, Figure, Layout, Part, Table

_TEMPLATE = files(__package__) / "templates" / "layout.typ"
_MARKS = ("Mn", "Mc", "Me", "Cf", "Sk")
_BEYOND_LATIN = re.compile("[^\u00a0-\u017f\u2013-\u2026]")
_PICTURE = b"""
#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg", width: float(sys.inputs.width) * 1pt)
"""


def to_pdf(layout: Layout) -> bytes:
    parts = [_part(part, layout.text_width_pt) for part in layout.parts]
    fields = vars(layout) | {"parts": parts, "text_width_pt": layout.text_width_pt}
    data = json.dumps(fields | {"colours": COLOURS}, ensure_ascii=False)
    source = _TEMPLATE.read_bytes()
    own_fonts = typst.Compiler(ignore_system_fonts=True)
    with suppress(typst.TypstError):
        return _compile(own_fonts, source, data)
    # PDF/A refuses a character that no font has, where plain PDF would silently print a box.
    # So try this machine's fonts too, and name whatever they lack. A mark can also fail only
    # in company, where no one font has both it and its letter.
    letters = sorted(letter for letter in set(data) if not letter.isascii())
    marks = [letter for letter in letters if unicodedata.category(letter) in _MARKS]
    all_fonts = typst.Compiler()
    lacking = _lacking(all_fonts, letters)
    for unprintable in (lacking, lacking + marks):
        with suppress(typst.TypstError):
            return _compile(all_fonts, source, _named(data, unprintable))
    return _compile(own_fonts, source, _named(data, _BEYOND_LATIN.findall("".join(letters))))


def to_png(figure: Figure) -> bytes:
    inputs = {"svg": figure.svg, "width": str(figure.width_pt)}
    compiler = typst.Compiler(ignore_system_fonts=figure.svg.replace("°", "").isascii())
    picture = compiler.compile(_PICTURE, format="png", ppi=200, sys_inputs=inputs)
    assert isinstance(picture, bytes)
    return picture


def _part(part: Part, width: float) -> dict[str, Any]:
    if not isinstance(part, Table):
        return asdict(part)
    short = [part.is_short(cells, width) for cells in part.rows]
    return asdict(part) | {"widths": part.widths(width), "short": short, "headed": part.headed}


def _compile(compiler: typst.Compiler, source: bytes, data: str) -> bytes:
    pdf = compiler.compile(source, sys_inputs={"layout": data}, pdf_standards="a-2b")
    assert isinstance(pdf, bytes)
    return pdf


def _lacking(compiler: typst.Compiler, letters: Sequence[str]) -> list[str]:
    """The letters that cannot be printed, found by halving."""
    try:
        _compile(compiler, b"#sys.inputs.layout", " ".join(letters))
    except typst.TypstError:
        if len(letters) <= 1:
            return list(letters)
        half = len(letters) // 2
        return _lacking(compiler, letters[:half]) + _lacking(compiler, letters[half:])
    return []


def _named(text: str, letters: Sequence[str]) -> str:
    return text.translate({ord(letter): f"[U+{ord(letter):04X}]" for letter in letters})
