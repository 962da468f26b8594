"""Word files, as they show with their tracked changes accepted.

The XML is walked directly: python-docx skips content controls, text boxes and tracked
insertions, which is where a form's answers often are.
"""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from registry_pipeline.model.document import Content, Picture
from registry_pipeline.readers.encoding import decode
from registry_pipeline.readers.items import TICKED, UNTICKED, Item, Style
from registry_pipeline.readers.markup import Element, check_package, parse_xml
from registry_pipeline.readers.notes import NEEDS_OCR
from registry_pipeline.readers.prose.runs import (
    Run,
    as_heading,
    paragraphs,
    prose_content,
    raised,
    table_row,
)
from registry_pipeline.readers.prose.word import Numbering, Properties, Styles, W, is_on, properties

_SKIPPED = frozenset({"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "txbxContent"})
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_WINGDINGS = {"FE": TICKED, "FD": TICKED, "78": TICKED, "A8": UNTICKED, "6F": UNTICKED}
_RASTER = re.compile(r"\.(?:png|jpe?g|gif|bmp|tiff?|webp)$", re.IGNORECASE)
_SMALLEST_PICTURE_BYTES = 4000
_WORDS_A_PICTURE = 20
"""With fewer words than this for each picture, the pictures are the document."""


def read_docx(path: Path) -> Content:
    check_package(path)
    with zipfile.ZipFile(path) as archive:
        reader = _Reader(archive)
        items = reader.items(reader.body)
        margins = [
            n for n in archive.namelist() if re.fullmatch(r"word/(?:head|foot)er\d*\.xml", n)
        ]
        found = len(reader.pictures)
        running = {i.text: i for name in margins for i in reader.items(_part(archive, name))}
    content = prose_content(
        "docx", [*(replace(i, role="running") for i in running.values()), *items]
    )
    # An item's box is borrowed to learn which section each picture ended up in.
    sections = {int(block.box[0]): block.section for block in content.blocks if block.box}
    pictures, section = [], None
    for index in range(found):
        section = sections.get(index, section)
        pictures.append(Picture(page=None, box=None, section=section))
    blocks = tuple(b.model_copy(update={"box": None}) if b.box else b for b in content.blocks)
    content = content.model_copy(update={"blocks": blocks, "pictures": tuple(pictures)})
    if sum(len(block.text.split()) for block in blocks) < _WORDS_A_PICTURE * found:
        notes = (f"It is mostly pictures, which {NEEDS_OCR}",)
        return content.model_copy(update={"read_status": "partial", "notes": notes})
    if next(reader.body.iter(f"{W}ins", f"{W}del"), None) is not None:
        note = "It has tracked changes, and was read as if they were accepted."
        return content.model_copy(update={"notes": (*content.notes, note)})
    return content


def picture_bytes(path: Path, index: int) -> bytes:
    with zipfile.ZipFile(path) as archive:
        reader = _Reader(archive)
        reader.items(reader.body)
        return archive.read(reader.pictures[index])


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    """An XML part, empty if there is none, and in the usual namespace even if saved as Strict."""
    text = decode(archive.read(name))[0] if name in archive.NameToInfo else "<none/>"
    return parse_xml(text.replace("http://purl.oclc.org/ooxml/wordprocessingml/main", W[1:-1]))


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _find(parent: Element, *names: str) -> Iterator[Element]:
    """The outermost elements of these names, through whatever wraps them."""
    for child in parent:
        if (name := _name(child)) in names:
            yield child
        elif name not in _SKIPPED:
            yield from _find(child, *names)


class _Reader:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        main = min(n for n in archive.namelist() if re.fullmatch(r"word/document\d*\.xml", n))
        self.body = _part(archive, main)
        self.pictures: list[str] = []
        self._styles = Styles(_part(archive, "word/styles.xml"))
        self._numbering = Numbering(_part(archive, "word/numbering.xml"))
        self._footnotes = {n.get(f"{W}id"): n for n in _part(archive, "word/footnotes.xml")}
        self._tables = count()
        sizes = {part.filename: part.file_size for part in archive.infolist()}
        links = _part(archive, f"word/_rels/{posixpath.basename(main)}.rels")
        targets = {r.get("Id"): posixpath.join("/word", r.get("Target", ""))[1:] for r in links}
        self._images = {
            key: name
            for key, name in targets.items()
            if _RASTER.search(name) and sizes.get(name, 0) >= _SMALLEST_PICTURE_BYTES
        }

    def items(self, parent: Element, top: bool = True) -> list[Item]:
        items: list[Item] = []
        for element in _find(parent, "p", "tbl"):
            first = len(self.pictures)
            items += self._paragraph(element) if _name(element) == "p" else self._table(element)
            if top and items and len(self.pictures) > first and not items[-1].box:
                items[-1] = replace(items[-1], box=(first, 0, 0, 0))
        return items

    def _table(self, table: Element) -> Iterator[Item]:
        number = next(self._tables)
        for row in _find(table, "tr"):
            if row.find(f"{W}trPr/{W}del") is None:
                yield from table_row([self.items(c, top=False) for c in _find(row, "tc")], number)

    def _paragraph(self, paragraph: Element) -> list[Item]:
        own = properties(paragraph.find(f"{W}pPr"))
        look = self._styles.defaults | self._styles[own.get("pStyle", self._styles.plain)] | own
        runs = list(_find(paragraph, "r"))
        items = paragraphs(self._run(run, look) for run in runs)
        deleted = paragraph.find(f"{W}pPr/{W}rPr/{W}del") is not None and not items
        if not deleted and (label := self._numbering.label(look)) and items:
            items[0] = replace(items[0], text=f"{label} {items[0].text}")
        named = re.fullmatch(r"(heading|toc) (\d)|table of figures", look.get("name", ""))
        level = int(named[2]) if named and named[2] else int(look.get("outlineLvl", 9)) + 1
        if named and named[1] != "heading":
            items = [replace(item, role="contents") for item in items]
        elif level < 10 and sum(len(item.text) for item in items) < 200:
            items = as_heading(items, level)
        elif runs and all(map(_is_placeholder, runs)):
            items = [replace(item, role="placeholder") for item in items]
        for found in _find(paragraph, "txbxContent", "footnoteReference", "blip", "imagedata"):
            items += self._attached(found)
        return items

    def _attached(self, element: Element) -> list[Item]:
        if _name(element) == "txbxContent":
            return self.items(element, top=False)
        if _name(element) == "footnoteReference":
            footnote = self._footnotes.pop(element.get(f"{W}id"), None)
            return [] if footnote is None else self.items(footnote, top=False)
        self.pictures += [self._images[k] for k in element.attrib.values() if k in self._images]
        return []

    def _run(self, run: Element, paragraph: Properties) -> Run:
        own = properties(run.find(f"{W}rPr"))
        look = paragraph | self._styles[own.get("rStyle")] | own
        colour = look.get("color", "")
        style = Style(
            size=float(size) / 2 if (size := look.get("sz", "")).isdecimal() else 0,
            bold=is_on(look, "b"),
            italic=is_on(look, "i"),
            colour=int(colour, 16) if re.fullmatch("[0-9A-Fa-f]{6}", colour) else 0,
        )
        if any(is_on(look, name) for name in ("vanish", "strike", "dstrike")):
            return "", style
        text = "".join(map(_characters, run))
        return raised(text) if look.get("vertAlign") == "superscript" else text, style


def _is_placeholder(run: Element) -> bool:
    marks = (control.find(f"{W}sdtPr/{W}showingPlcHdr") for control in run.iterancestors(f"{W}sdt"))
    return any(mark is not None for mark in marks)


def _characters(element: Element) -> str:
    name = _name(element)
    if name == "t":
        return (element.text or "").replace("\n", " ")
    if name == "sym" and element.get(f"{W}font") == "Wingdings":
        return _WINGDINGS.get(element.get(f"{W}char", "")[-2:].upper(), "")
    if (box := element.find(f"{W}ffData/{W}checkBox")) is not None:
        state = properties(box)
        ticked = is_on(state, "checked" if "checked" in state else "default")
        return f"{TICKED if ticked else UNTICKED} "
    return _CHARACTERS.get(name, "")
