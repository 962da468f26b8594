"""Draws a layout as Markdown. Figures are left out: their numbers stand in the text."""

import re
from itertools import groupby

from registry_pipeline.reports.layout import Cell, Layout, Paragraph, Run, Table, printable

_MARKUP = re.compile(r"[\\`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|(?<!\S)#(?=#*\s*$)")
_BLOCK_START = re.compile(r"^(\d+(?=[.)](?:\s|$))|(?=[-+=#>]))")
_PREFIXES = {"bullet": "- ", "quote": "> ", "section": "## ", "subsection": "### "}


def to_markdown(layout: Layout) -> str:
    blocks = [f"# {escape(layout.title)}", _line(escape(layout.subtitle))]
    for kind, parts in groupby(layout.parts, lambda part: part.kind):
        drawn = [
            _table(part) if isinstance(part, Table) else _paragraph(part)
            for part in parts
            if isinstance(part, Table | Paragraph)
        ]
        blocks += ["\n".join(drawn)] if kind == "bullet" else drawn
    return "\n\n".join(blocks) + "\n"


def escape(text: str) -> str:
    """Text that no Markdown reader takes for markup, and that still reads well raw."""
    return _MARKUP.sub(r"\\\g<0>", printable(text)).replace("<", "&lt;")


def _paragraph(paragraph: Paragraph) -> str:
    return _PREFIXES.get(paragraph.kind, "") + _line("".join(map(_run, paragraph.runs)))


def _line(text: str) -> str:
    return _BLOCK_START.sub(r"\1\\", text.strip())


def _run(run: Run) -> str:
    if run.style == "code" and re.fullmatch(r"[\w -]+", run.text):
        return f"`{run.text}`"
    text = escape(run.text)
    if run.style in ("plain", "muted", "code") or not text.strip():
        return text
    return text.replace(text.strip(), f"**{text.strip()}**", 1)


def _table(table: Table) -> str:
    if not table.headed:
        return "\n".join("- " + ": ".join(map(_cell, cells)) for cells in table.rows)
    lines = [
        [escape(column.title) for column in table.columns],
        ["---"] * len(table.columns),
        *([_cell(cell) for cell in cells] for cells in table.rows),
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(cell: Cell) -> str:
    lines = ["".join(map(_run, paragraph.runs)) for paragraph in cell]
    stopped = [line if line.endswith(".") else f"{line}." for line in lines[:-1]]
    return " ".join(stopped + lines[-1:])
