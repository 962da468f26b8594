"""Values found in passing, and how one of them is settled on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from registry_pipeline.extraction import stance
from registry_pipeline.extraction.locate import Located
from registry_pipeline.model.fact import Claim, Fact, Value
from registry_pipeline.text.dates import DateHit

_ILLUSTRATION = re.compile(r"(?i)\b(?:for example|e\.g\.|for instance|if)\b[^;]*$")
_OWN = re.compile(r"(?i)\b(?:we|our|this project|the project)(?:'s| will| has| have| is)?\b")


@dataclass(frozen=True)
class Candidate:
    name: str
    value: Value
    where: Located
    offset: int = 0
    problem: str | None = None
    note: str | None = None
    weak: bool = False
    """A quoted rule or a passing mention: used only if the project gives no value of its own."""
    vague: bool = False
    """A date without its day."""


def settle(candidates: Sequence[Candidate]) -> Fact:
    """The project's own value from the section that asks for it, and whatever disagrees."""

    def distance(found: Candidate) -> tuple[bool, int, bool]:
        return found.weak, -found.where.place, found.where.statement.source.page == 1

    best = min(candidates, key=distance)
    others = {c.value: c for c in reversed(candidates) if not c.weak and c.value != best.value}
    return Fact(
        name=best.name,
        value=best.value,
        citation=best.where.statement.cite(best.offset),
        conflicts=tuple(
            Claim(label=c.note or c.name, value=c.value, citation=c.where.statement.cite(c.offset))
            for c in others.values()
        ),
        problem=best.problem,
        note=best.note,
    )


def is_asserted(text: str, start: int, end: int) -> bool:
    """Whether a value is neither denied nor offered as an illustration."""
    return not _ILLUSTRATION.search(text, 0, start) and not stance.is_denied(text, start, end)


def is_rule(text: str, offset: int) -> bool:
    """Whether a value is what a rule asks for, and not what the project says that it does."""
    first, last = stance.clause_at(text, offset)
    own = _OWN.match(text[first:offset].lstrip(" ,"))
    return stance.quotes_rule(text[first:last]) and not own


def dated(name: str, hit: DateHit, where: Located, closing: bool = False) -> Candidate:
    day = hit.last_day if closing else hit.value
    return Candidate(
        name,
        day.isoformat() if day else None,
        where,
        hit.start,
        hit.problem,
        vague=hit.precision == "month",
    )


def whole(value: float) -> float:
    return int(value) if value == int(value) else round(value, 3)
