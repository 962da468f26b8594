"""The two ways in which a document gives a value: beside a label, or in a sentence."""

import re
import weakref
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import NamedTuple, TypeVar

from registry_pipeline.extraction.sentences import sentence_spans
from registry_pipeline.model.citation import MAX_QUOTE, Citation, cite
from registry_pipeline.model.document import CELL_SEPARATOR, Block, Document
from registry_pipeline.text.normalize import plain

COVER_BLOCKS = 12
"""What stands for the first page in a format that has no pages."""
_SHEET_ROWS = 200
_LONGEST_LABEL = 80
_LONG = 1500
"""No real sentence is longer, and a limit keeps the work on run-on text in proportion."""
_SEPARATOR = re.compile(r":? \| | ?[:=] ?| - |(?<=[a-z)]) ?(?=\d)")
_CLAUSE_END = re.compile(r"(?:[|;,]|(?<![Nn]o)(?<![Rr]ef)\.) ")
_NUMBERING = re.compile(r"^(?:[•*-]|[A-Z]?[\d.]+\)?) ")
_NO_VALUE = re.compile(r"\W*(?:n/?a|none|tb[acd]|not applicable|to be \w+|x+|\[.*\])?\W*", re.I)
# Lines of "Label: value" can run together into one paragraph.
_NEXT_LABEL = re.compile(
    r" (?:Project(?!:)|Contact|Version|Date|Address|Prepared|Organi[sz]ation|E-?mail|Country|Region"
    r"|Location|Reference|Title|Total|Gross|Net|Area|Tenure|Land|Monitoring|Crediting|Owner"
    r"|Grantor|Grantee|Lessor|Lessee|Landlord|Tenant|Landowner|Term|Property)(?: \w+){0,3}:"
)


T = TypeVar("T")


class _Pair(NamedTuple):
    label: str
    block: int
    start: int
    label_start: int | None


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


def once_per_document(read: Callable[[Document], T]) -> Callable[[Document], T]:
    """Keep a reading for as long as its document lives. Hashing a document costs too much."""
    kept: dict[int, T] = {}

    @wraps(read)
    def remembered(document: Document) -> T:
        if id(document) not in kept:
            kept[id(document)] = read(document)
            weakref.finalize(document, kept.pop, id(document), None)
        return kept[id(document)]

    return remembered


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
                    yield Passage(document, index, start, text[start:end][:_LONG])


def labelled(document: Document, label: str) -> Iterator[Passage]:
    """The values of a label: in the next cell, after a colon, or under it as a heading."""
    pattern = re.compile(
        rf"(?:{label})(?:\(s\))?(?: ?[(\[][^()]{{1,40}}[)\]]|,? in \w+)?", re.IGNORECASE
    )
    for pair in _pairs(document):
        if pattern.fullmatch(pair.label):
            text = plain(document.content.blocks[pair.block].text[pair.start : pair.start + _LONG])
            following = _NEXT_LABEL.search(text) if pair.label_start is not None else None
            text = text[: following.start() if following else None]
            if not _NO_VALUE.fullmatch(text):
                yield Passage(document, pair.block, pair.start, text, pair.label, pair.label_start)


@once_per_document
def _pairs(document: Document) -> list[_Pair]:
    """Everything that could be a label, with where its value would begin."""
    blocks = document.content.blocks
    said = {index for index, _ in statements(document)}
    pairs: list[_Pair] = []
    for index, block in enumerate(blocks[: max(said, default=0) + 1]):
        if index in said:
            pairs += _beside(index, plain(block.text))
        is_short = len(block.text) < _LONGEST_LABEL and block.role in (
            "heading",
            "prompt",
            "answer",
        )
        if is_short and not block.cells and (answer := _answer_under(blocks, index)):
            label = _NUMBERING.sub("", plain(block.text)).rstrip(":.?")
            pairs.append(_Pair(label, answer, 0, None))
    return pairs


def _beside(index: int, text: str) -> Iterator[_Pair]:
    for mark in _SEPARATOR.finditer(text):
        window = text[max(0, mark.start() - _LONGEST_LABEL) : mark.start()]
        clause = _NUMBERING.sub("", _CLAUSE_END.split(window)[-1])
        # After "Owner: Thea Reed Area:" the label may begin at any capital.
        _, colon, rest = clause.rpartition(":")
        labels = [rest[m.start() :] for m in re.finditer(r"(?<= )[A-Z]", rest)] if colon else [rest]
        if not colon or ":" in mark[0]:
            yield from (_Pair(x, index, mark.end(), mark.start() - len(x)) for x in labels if x)


def _answer_under(blocks: Sequence[Block], index: int) -> int | None:
    for after in range(index + 1, min(index + 6, len(blocks))):
        block = blocks[after]
        if block.cells or block.role not in ("prompt", "running"):
            return after if block.role == "answer" and not block.cells else None
    return None


def first_cell(passage: Passage) -> str:
    """A labelled value without the cells that follow it, or its full stop."""
    return passage.text.partition(CELL_SEPARATOR)[0].strip(' ."')
