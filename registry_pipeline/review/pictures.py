"""Chooses what OCR should read. It is by far our slowest step, so only what can matter."""

import re
from collections.abc import Callable, Iterator, Sized
from dataclasses import dataclass

from registry_pipeline.model.document import Content, Document, OcrRequest
from registry_pipeline.review.classify.types import guess_type
from registry_pipeline.text.dates import find_dates
from registry_pipeline.text.quantities import find_areas, find_durations, find_percentages

_MOST_FOR_A_FACT = 3
_FEW_WORDS = 25


@dataclass(frozen=True)
class _Subject:
    """A fact that a plan must state, and that authors sometimes paste in as a picture."""

    headings: tuple[str, ...]
    """Where it belongs, the likeliest first."""
    find: Callable[[str], Sized]
    label: str | None = None
    """Words that would introduce it in any other section."""


_SUBJECTS = (
    _Subject(
        (r"\b(?:area|size|extent|hectares|acreage)\b", r"location|boundar|\bmaps?\b"),
        find_areas,
        r"(?:project|total|gross|farm|property) (?:\w+ )?(?:area|size)|\bcovers\b",
    ),
    _Subject((r"start date|crediting period",), find_dates),
    _Subject((r"permanence",), find_durations),
    _Subject((r"buffer",), find_percentages),
    _Subject((r"tenure|ownership|\bdeeds?\b",), lambda text: text.split()[_FEW_WORDS:]),
)


def wanted(document: Document) -> tuple[OcrRequest, ...]:
    content = document.content
    pages = [OcrRequest(page=page) for page in content.unread_pages]
    if content.read_status == "partial" and content.page_count is None and content.pictures:
        if content.format != "docx":
            return (OcrRequest(page=None),)
        # Scans pasted into an otherwise empty Word file.
        return tuple(OcrRequest(page=None, picture=n) for n in range(len(content.pictures)))
    pictures = sorted({n for subject in _SUBJECTS for n in _pictures_of(subject, content)})
    if not pages and not pictures:
        return ()
    guess = guess_type(_opening(document))
    if guess.type != "project_plan":  # Most plans say so at once; the rest takes far longer.
        guess = guess_type(document)
    if guess.method == "content" and guess.type in ("methodology_reference", "registry_review"):
        return ()
    if guess.type != "project_plan":
        return tuple(pages)
    return (*pages, *(OcrRequest(page=content.pictures[n].page, picture=n) for n in pictures))


def _opening(document: Document) -> Document:
    content = document.content.model_copy(update={"blocks": document.content.blocks[:12]})
    return document.model_copy(update={"content": content})


def _pictures_of(subject: _Subject, content: Content) -> list[int]:
    """The pictures under the subject's likeliest heading, unless the text states it."""
    for heading in subject.headings:
        pictures = [
            n
            for n, picture in enumerate(content.pictures)
            if not picture.read
            and picture.page not in content.unread_pages
            and _is_under(heading, picture.section, content)
        ]
        if pictures:
            stated = any(map(subject.find, _statements(subject, content)))
            return [] if stated else pictures[:_MOST_FOR_A_FACT]
    return []


def _is_under(heading: str, section: int | None, content: Content) -> bool:
    nearest = content.lineage(section)[:2]
    return any(re.search(heading, content.sections[n].title, re.IGNORECASE) for n in nearest)


def _statements(subject: _Subject, content: Content) -> Iterator[str]:
    sections = {
        n for n in range(len(content.sections)) if _is_under(subject.headings[0], n, content)
    }
    answers = [block for block in content.blocks if block.role == "answer"]
    yield " ".join(block.text for block in answers if block.section in sections)
    if subject.label:
        label = re.compile(rf"(?:{subject.label})[^.;]{{0,40}}\d[\d.,]*[^.;]{{0,20}}", re.I)
        yield from (found for block in answers for found in label.findall(block.text))
