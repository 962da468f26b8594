"""Guesses a document's type. Content decides; the file's name speaks only where it is silent."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from registry_pipeline.extraction.cues import any_matches, hits, matches
from registry_pipeline.model.classification import DocumentType
from registry_pipeline.model.document import Content, Document
from registry_pipeline.model.sheet import Sheet, cell_text
from registry_pipeline.review.classify.signatures import COLUMNS, PROSE

_OPENING = 400
_BODY = 120_000
_FEW_WORDS = 60
_OBLIGATION = re.compile(r"\b(?:must|shall|should|is required to|are required to)\b")
# Most rule books have 6 or more in a thousand words; plans have up to 3, with rules pasted in.
_RULE_BOOK_OBLIGATIONS = 0.005
_TITLES_THAT_DECIDE = ("project_plan", "registry_review", "baseline_report", "monitoring_report")
_MARKS_OF_A_PLAN = 8


@dataclass(frozen=True)
class Guess:
    type: DocumentType
    confidence: float
    method: Literal["content", "format", "filename", "none"] = "content"


def guess_type(document: Document) -> Guess:
    content = document.content
    if content.imagery is not None:
        described = content.format in ("xml", "json") or "sentinel" in content.format
        return Guess("imagery_metadata" if described else "imagery", 0.95, "format")
    if content.sheets and (guess := _from_columns(content)):
        return guess
    if content.layers:
        return _from_layers(content)
    text = " ".join(block.text for block in content.blocks if block.role != "contents")[:_BODY]
    if guess := _from_prose(content, text):
        return guess
    if text.count(" ") < _FEW_WORDS:
        return _from_name(document, text)
    return Guess("unknown", 0.0, "none")


def _from_layers(content: Content) -> Guess:
    names = " ".join(name for layer in content.layers for name in layer.attribute_names)
    if any(layer.kind == "polygon" for layer in content.layers):
        if matches(r"land_?(?:cover|use)_?(?:19|20)\d\d|clc|code_\d\d\b", names):
            return Guess("land_cover_map", 0.8)
    elif matches(r"core|sa?mpl|strat", names):
        return Guess("sampling_plan", 0.8)
    return Guess("gis_shapefile", 0.95, "format")


def _filled_columns(sheet: Sheet) -> list[str]:
    return [
        name
        for table in sheet.tables
        for column, name in enumerate(table.columns)
        if any(sheet.value(row, column) not in (None, 0) for row in table.rows[:200])
    ]


def _from_columns(content: Content) -> Guess | None:
    columns = " | ".join(name for sheet in content.sheets for name in _filled_columns(sheet))
    titles = " | ".join(
        cell_text(value)
        for sheet in content.sheets
        for row in sheet.rows[: sheet.tables[0].header_row if sheet.tables else 3]
        for value in row
    )
    for text, confidence in ((columns, 0.9), (f"{titles} | {columns}", 0.75)):
        for kind, cues in COLUMNS.items():
            if any_matches(cues, text.replace("_", " ")):
                return Guess(kind, confidence)
    return None


def _from_prose(content: Content, text: str) -> Guess | None:
    @cache
    def marks(kind: DocumentType) -> int:
        return sum(matches(mark, text) for mark in PROSE[kind].marks)

    titled = sorted(
        (found[0].start(), kind)
        for kind, signature in PROSE.items()
        if (found := hits(signature.title, text[:_OPENING]))
    )
    named = [kind for _, kind in titled]
    rule_book = _lays_down_rules(content) and marks("methodology_reference") >= 3
    for kind in named:
        if kind == "project_plan" and rule_book and "methodology_reference" in named:
            continue
        if kind == "methodology_reference" and not rule_book and len(named) > 1:
            continue  # Plans and reports name their methodology on the cover.
        sure = kind in _TITLES_THAT_DECIDE or (kind == "methodology_reference" and rule_book)
        if sure or marks("project_plan") < _MARKS_OF_A_PLAN:
            return Guess(kind, 0.9)
    if rule_book:
        return Guess("methodology_reference", 0.8)
    for kind in ("registry_review", "project_plan"):
        if marks(kind) >= PROSE[kind].enough + 2 * (kind == "project_plan"):
            return Guess(kind, 0.8)
    margin, best = max(
        ((marks(k) - s.enough, k) for k, s in PROSE.items()), key=lambda pair: pair[0]
    )
    return Guess(best, min(0.75, 0.6 + 0.05 * margin)) if margin >= 0 else None


def _lays_down_rules(content: Content) -> bool:
    """Whether the author, and not a form's prompts, keeps saying what must be done."""
    own = " ".join(block.text for block in content.blocks if block.role == "answer")[:_BODY]
    words = own.count(" ")
    return words > 400 and len(_OBLIGATION.findall(own)) / words > _RULE_BOOK_OBLIGATIONS


def _from_name(document: Document, text: str) -> Guess:
    """For a scan, a picture or an unreadable file: its name, then its folders' from the inside."""
    for part in reversed(document.file.filepath.split("/")):
        name = re.sub(r"[_.]+", " ", part)
        for kind, signature in PROSE.items():
            if matches(signature.title, name):
                return Guess(kind, 0.4, "filename")
    return Guess("unknown", 0.0, "none")
