"""Guesses a document's type. Content decides; the file's name speaks only where it is silent."""

import re
from dataclasses import dataclass
from typing import Literal

from registry_pipeline.extraction.cues import any_matches, hits, matches
from registry_pipeline.model.classification import DocumentType
from registry_pipeline.model.document import Content, Document
from registry_pipeline.model.sheet import Sheet, cell_text
from registry_pipeline.review.classify.signatures import COLUMNS, PROSE

_OPENING = 400
_BODY = 200_000
_FEW_WORDS = 60
_OBLIGATION = re.compile(r"\b(?:must|shall|should|is required to|are required to)\b")
# Most rule books have 6 or more in a thousand words; plans have up to 3, with rules pasted in.
_RULE_BOOK_OBLIGATIONS = 0.005
_SHORT_TYPES: tuple[DocumentType, ...] = ("land_cover_map", "sampling_plan", "attestation")
_PLAN_MARKS_IN_SHORT_TYPES = 8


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
    opening = text[:_OPENING]
    marks = {kind: sum(matches(mark, text) for mark in s.marks) for kind, s in PROSE.items()}
    titled = sorted(
        (found[0].start(), kind) for kind, s in PROSE.items() if (found := hits(s.title, opening))
    )
    rule_book = _lays_down_rules(content) and marks["methodology_reference"] >= 3
    plan_like = marks["project_plan"] >= _PLAN_MARKS_IN_SHORT_TYPES
    named = [kind for _, kind in titled]
    for kind in named:
        if kind == "methodology_reference" and not rule_book and (plan_like or len(named) > 1):
            continue  # Plans and reports name their methodology on the cover.
        if kind == "project_plan" and rule_book and "methodology_reference" in named:
            continue
        if plan_like and kind in (
            *_SHORT_TYPES,
            "land_tenure",
            "ghg_emissions",
            "management_records",
        ):
            continue
        return Guess(kind, 0.95 if marks[kind] >= 2 else 0.8)
    if rule_book:
        return Guess("methodology_reference", 0.8)
    ranked = [(marks[kind] - s.enough, kind) for kind, s in PROSE.items()]
    if marks["registry_review"] >= PROSE["registry_review"].enough:
        return Guess("registry_review", 0.8)
    margin, best = max(ranked, key=lambda pair: pair[0])
    return Guess(best, min(0.85, 0.6 + 0.05 * margin)) if margin >= 0 else None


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
