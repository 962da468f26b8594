"""Turns bytes into text, whichever program and country saved them."""

import codecs
import re
import unicodedata
from itertools import pairwise

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LATIN = ("cp1252", "mac_roman", "cp850", "cp1250")
"""What Excel writes on Windows, on a Mac, as "MS-DOS" and in central Europe, likeliest first."""
_HIGH_IN_CONTEXT = re.compile(rb"[A-Za-z]?[\x80-\xff]+[A-Za-z]?")
_USUAL_SIGNS = "£€°²³µ±½¼¾×§©®–—‘’“”•…\u00a0ºª"
_DEBRIS = re.compile(r"[\ufeff\x00\x1a]|\x1b\[[\d;]*m")
"""Byte-order marks of joined files, padding, DOS's end mark and terminal colours."""
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys(
    [0xAD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), 0x2060, 0xFEFF, *range(0xD800, 0xE000)]
)
_RARE_LETTERS = "ðþÐÞƒÿŸýÝ"


def decode(data: bytes, declared: str | None = None) -> tuple[str, tuple[str, ...]]:
    """The text, with a note if the encoding had to be guessed."""
    encoding = _certain(data)
    notes: tuple[str, ...] = ()
    if encoding is None and (encoding := codec_name(declared or "")) in (None, "utf-8"):
        encoding = guess_encoding(data)
        notes = (f"The text is not UTF-8 and was read as {encoding}. Check accented names.",)
    text = _DEBRIS.sub("", data.decode(encoding or "utf-8", "replace"))
    return unicodedata.normalize("NFC", re.sub(r"\r*\n|\r", "\n", text)), notes


def codec_name(label: str) -> str | None:
    """Python's name for a label such as `ANSI 1250`, `88591` or `windows-1252`."""
    label = label.strip().lower()
    if number := re.fullmatch(r"(?:ansi|oem|cp|iso)?[ _-]*(8859)?[ _-]*(\d+)", label):
        label = f"iso8859-{number[2]}" if number[1] else f"cp{number[2]}"
    try:
        b"a".decode(label, "replace")  # Also refuses codecs that are not for text.
    except (LookupError, ValueError):
        return None
    name = codecs.lookup(label).name
    # Files labelled Latin-1 are in practice Windows-1252, as browsers also assume.
    return "cp1252" if name in ("iso8859-1", "ascii") else name


def guess_encoding(data: bytes) -> str:
    if _is_utf8(data):
        return "utf-8"
    runs = _HIGH_IN_CONTEXT.findall(data[:1_000_000])
    if sum(len(run) > 4 for run in runs) > len(runs) / 3:  # Whole words: not a Latin script.
        from charset_normalizer import from_bytes

        if best := from_bytes(data[:1_000_000]).best():
            return best.encoding
    # Statistical detectors go wrong on a table with three accents in it; spelling does not.
    return min(_LATIN, key=lambda name: sum(_oddity(r.decode(name, "replace")) for r in runs))


def _certain(data: bytes) -> str | None:
    if marked := next((name for mark, name in _MARKS.items() if data.startswith(mark)), None):
        return marked
    head = data[:2000]
    if head.count(0) > len(head) / 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    return "utf-8" if _is_utf8(data) else None


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _oddity(run: str) -> int:
    """How unlike real spelling a few letters around an accent are."""
    odd = sum(c in _RARE_LETTERS or not (c.isalpha() or c in _USUAL_SIGNS) for c in run)
    odd += any(a.islower() and b.isupper() for a, b in pairwise(run))
    inside = len(run) > 2 and run[0].isalpha() and run[-1].isalpha()
    return odd + (inside and not all(c.isalpha() or c in "’–—\u00a0" for c in run))


def one_line(text: str) -> str:
    """A cell's or an attribute's text, without invisible marks and full-width forms."""
    return " ".join((text if text.isascii() else text.translate(_PLAIN)).split())
