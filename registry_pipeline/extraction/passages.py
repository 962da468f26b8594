"""The two ways in which a document gives a value: beside a label, or in a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from registry_pipeline.extraction.sentences import sentence_spans
from registry_pipeline.model.citation import MAX_QUOTE, Citation, cite
from registry_pipeline.model.document import CELL_SEPARATOR, Block, Document
from registry_pipeline.text.normalize import plain

COVER_BLOCKS = 12
"""What stands for the first page in a format that has no pages."""
_SHEET_ROWS = 200
_NO_VALUE = re.compile(r"\W*(?:n/?a|none|tb[acd]|not applicable|to be \w+|x+|\[.*\])?\W*", re.I)
# Lines of "Label: value" can run together into one paragraph.
_NEXT_LABEL = re.compile(
    r" (?:Project|Contact|Version|Date|Address|Prepared|Organi[sz]ation|E-?mail|Country|Region"
    r"|Location|Reference|Title|Total|Gross|Net|Area|Tenure|Land|Monitoring|Crediting|Owner"
    r"|Grantor|Grantee|Lessor|Lessee|Landlord|Tenant|Landowner|Term|Property)(?: \w+){0,3}:"
)


@dataclass(frozen=True)
class Passage:
    """Part of a block, with plain quotes and dashes."""

    document: Document
    block: int
    start: int
    text: str
    label: str = ""
    label_start: int | None = None
    """Where the label begins, if it is in the same block."""

    def cite(self, at: int = 0) -> Citation:
        """Quote it with its label. If it is too long, quote the part around the offset `at`."""
        start = self.start if self.label_start is None else self.label_start
        if at > MAX_QUOTE // 2 and len(self.text) > MAX_QUOTE:
            start = self.start + self.text.rfind(" ", 0, at - MAX_QUOTE // 4) + 1
        return cite(self.document, self.block, start, self.start + len(self.text))

    @property
    def heading(self) -> str:
        return self.headings.partition(" < ")[0]

    @property
    def headings(self) -> str:
        """Its section's title and the title of the one that holds it."""
        content = self.document.content
        lineage = content.lineage(content.blocks[self.block].section)
        return " < ".join(content.sections[index].title for index in lineage[:2])


def is_cover(block: Block, index: int) -> bool:
    return block.page == 1 or (block.page is None and index < COVER_BLOCKS)


def statements(document: Document) -> Iterator[tuple[int, Block]]:
    """The author's own words: the answers, and the cover, whose lines look like headings."""
    content = document.content
    # Past its top, a sheet holds measurements and nothing about the project.
    for index, block in enumerate(content.blocks[: _SHEET_ROWS if content.sheets else None]):
        if block.role == "answer" or (block.role == "heading" and is_cover(block, index)):
            yield index, block


def sentences(document: Document, cue: re.Pattern[str]) -> Iterator[Passage]:
    """The author's sentences that hold a cue."""
    for index, block in statements(document):
        if cue.search(block.text):
            text = plain(block.text)
            for start, end in sentence_spans(text):
                if cue.search(text, start, end):
                    yield Passage(document, index, start, text[start:end])


def labelled(document: Document, label: str) -> Iterator[Passage]:
    """The values of a label: in the next cell, after a colon, or under it as a heading."""
    anywhere, alone, inline = _patterns(label)
    blocks = document.content.blocks
    said = {index for index, _ in statements(document)}
    for index, block in enumerate(blocks[: max(said, default=0) + 1]):
        if not anywhere.search(block.text):
            continue
        text = plain(block.text)
        if block.role in ("heading", "prompt", "answer") and alone.fullmatch(text):
            found = _under(document, index)
        else:
            found = _beside(document, index, inline) if index in said else iter(())
        yield from (passage for passage in found if not _NO_VALUE.fullmatch(passage.text))


@cache
def _patterns(label: str) -> tuple[re.Pattern[str], ...]:
    number = r"(?:[•*-] |[A-Z]?[\d.]+\)? )?"
    whole = rf"(?P<label>(?:{label})(?:\(s\))?(?: ?[(\[][^()|]{{1,40}}[)\]]|,? in \w+)?)"
    return (
        re.compile(label, re.IGNORECASE),
        re.compile(rf"{number}{whole}[:.?]?", re.IGNORECASE),
        re.compile(
            rf"(?:^{number}|(?<=[|.;,] )|(?<= )(?=(?-i:[A-Z])[^:|]{{1,50}}:))"
            rf"{whole}(?::? \| | ?[:=] ?| - | (?=\d))",
            re.IGNORECASE,
        ),
    )


def _beside(document: Document, index: int, inline: re.Pattern[str]) -> Iterator[Passage]:
    text = plain(document.content.blocks[index].text)
    for match in inline.finditer(text):
        before = text[: match.start()]
        # In "Net Project Area: 80 ha" the label is only the end of a longer one.
        if before[-2:-1].isalpha() and ":" not in before.rpartition(CELL_SEPARATOR)[2]:
            continue
        following = _NEXT_LABEL.search(text, match.end())
        value = text[match.end() : following.start() if following else None]
        yield Passage(document, index, match.end(), value, match["label"], match.start("label"))


def _under(document: Document, index: int) -> Iterator[Passage]:
    blocks = document.content.blocks
    for after in range(index + 1, min(index + 6, len(blocks))):
        block = blocks[after]
        if block.role == "answer" and not block.cells:
            yield Passage(document, after, 0, plain(block.text), plain(blocks[index].text))
        # A row with an empty cell has no value: the next row is another question.
        if block.role not in ("prompt", "running") or block.cells or blocks[index].cells:
            return


def first_cell(passage: Passage) -> str:
    """A labelled value without the cells that follow it, or its full stop."""
    return passage.text.partition(CELL_SEPARATOR)[0].strip(' ."')
