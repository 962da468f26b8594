"""Web pages, and Markdown by way of them. Nothing that a page links to is fetched."""

import re
from dataclasses import replace
from itertools import count

from lxml import html

from registry_pipeline.model.document import Content
from registry_pipeline.readers.items import TICKED, UNTICKED, Item, Style
from registry_pipeline.readers.markup import Element
from registry_pipeline.readers.prose.runs import (
    Run,
    as_heading,
    paragraphs,
    prose_content,
    raised,
    table_row,
)

_UNSEEN = re.compile("head|script|style|template|noscript|svg|nav|button|del|s|strike|iframe")
_INLINE = re.compile(
    "a|abbr|b|bdi|big|cite|code|data|em|font|i|img|ins|kbd|label|mark|o:p|option|q|select|small"
    "|span|strong|sub|time|tt|u|var|wbr"
)
_HIDDEN = re.compile(r"display: *none|visibility: *hidden")
_COLOUR = re.compile(r"(?<![-\w])color: *#([0-9a-f]{6})")


def read_html(text: str, format: str = "html") -> Content:
    parser = html.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = html.document_fromstring(f"{text}<p></p>".encode(), parser)
    return prose_content(format, _Walker().items(root, Style()))


def read_markdown(text: str) -> Content:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    # An unknown tag is a form's placeholder, as in <project name>, and must stay in the text.
    text = re.sub(r"<(?=[A-Za-z][^<>=/\n]* [^<>=/\n]*>)", "&lt;", text)
    return read_html(parser.render(text), "markdown")


class _Walker:
    def __init__(self) -> None:
        self._tables = count()

    def items(self, element: Element, style: Style, marker: str = "") -> list[Item]:
        items: list[Item] = []
        runs: list[Run] = []
        self._gather(element, _styled(element, style), items, runs)
        items += paragraphs(runs)
        if marker and items and not items[0].cells and not items[0].text.startswith("["):
            items[0] = replace(items[0], text=f"{marker} {items[0].text}")
        if heading := re.fullmatch(r"h([1-6])", element.tag):
            return as_heading(items, int(heading[1]))
        return items

    def _gather(self, element: Element, style: Style, items: list[Item], runs: list[Run]) -> None:
        """Inline text goes to `runs`. A block closes them, and follows them into `items`."""
        keep = element.tag in ("pre", "textarea")
        start = element.get("start", "1")
        numbers = count(int(start) if start.isdecimal() else 1)
        runs.append((_spaced(element.text, keep), style))
        for child in element:
            if _is_hidden(child):
                pass
            elif child.tag in ("br", "input"):
                runs.append(("\n" if child.tag == "br" else _entered(child), style))
            elif child.tag == "sup":
                runs.append((raised(_spaced(child.text_content(), keep)), style))
            elif _INLINE.fullmatch(child.tag) and not keep:
                self._gather(child, _styled(child, style), items, runs)
            elif keep:
                runs.append((child.text_content(), style))
            else:
                items += paragraphs(runs)
                runs.clear()
                bullet = f"{next(numbers)}." if element.tag == "ol" else "•"
                marker = bullet if child.tag == "li" else ""
                is_table = child.tag == "table"
                items += self._table(child, style) if is_table else self.items(child, style, marker)
            runs.append((_spaced(child.tail, keep), style))

    def _table(self, table: Element, style: Style) -> list[Item]:
        number = next(self._tables)
        items = [
            item for caption in table.findall("caption") for item in self.items(caption, style)
        ]
        for row in table.iter("tr"):
            if next(row.iterancestors("table")) is table and not _is_hidden(row):
                cells = [self.items(cell, style) for cell in row if cell.tag in ("td", "th")]
                items += table_row(cells, number)
        return items


def _spaced(text: str | None, keep_lines: bool) -> str:
    return (text or "") if keep_lines else (text or "").replace("\n", " ")


def _is_hidden(element: Element) -> bool:
    if not isinstance(element.tag, str) or _UNSEEN.fullmatch(element.tag):
        return True
    unchosen = element.tag == "option" and "selected" not in element.attrib
    return unchosen or "hidden" in element.attrib or bool(_HIDDEN.search(element.get("style", "")))


def _entered(field: Element) -> str:
    kind = field.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return f" {TICKED if 'checked' in field.attrib else UNTICKED} "
    return f" {field.get('value', '')} " if kind in ("text", "number", "date", "email") else ""


def _styled(element: Element, outer: Style) -> Style:
    css = element.get("style", "").lower()
    colour = _COLOUR.search(css)
    return Style(
        bold=outer.bold or element.tag in ("b", "strong", "th", "dt") or "bold" in css,
        italic=outer.italic or element.tag in ("i", "em") or "italic" in css,
        colour=int(colour[1], 16) if colour else outer.colour,
    )
