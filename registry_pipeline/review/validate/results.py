"""What every check is given, and how it words a result."""

import datetime as dt
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from registry_pipeline.extraction.tenure import Tenure
from registry_pipeline.extraction.titles import read_titles
from registry_pipeline.model.checklist import Checklist
from registry_pipeline.model.citation import Citation
from registry_pipeline.model.classification import Dossier
from registry_pipeline.model.document import Document
from registry_pipeline.model.fact import Claim, Fact
from registry_pipeline.model.validation import Validation, ValidationStatus, ValidationType

_MOST_LISTED = 6
_MOST_VALUES = 40


@dataclass(frozen=True)
class Review:
    dossier: Dossier
    facts: Mapping[str, Fact]
    checklist: Checklist
    project_id: str | None

    @cached_property
    def plan(self) -> Document | None:
        return next(iter(self.dossier.evidence("project_plan")), None)

    @cached_property
    def titles(self) -> list[Tenure]:
        return read_titles(self.dossier)

    @cached_property
    def rounds(self) -> list[str]:
        """`baseline`, `round1` and so on, in order."""
        found = {m[1] for name in self.facts if (m := re.match(r"(baseline|round\d+)\.", name))}
        return sorted(found, key=lambda name: int(name[5:]) if name != "baseline" else 0)

    def claim(self, name: str, label: str) -> Claim | None:
        """A fact as a value to compare, if it is stated and possible."""
        fact = self.facts.get(name)
        if fact is None or fact.value is None:
            return None
        return Claim(label=label, value=fact.value, citation=fact.citation)

    def place(self, citation: Citation | None) -> str:
        """Where a value stands: "section 1.1 of plan.pdf"."""
        if citation is None:
            return "the value given"
        document = self.dossier.document(citation.document_id)
        name = document.file.filename
        if citation.extraction_method == "file":
            return name
        if number := re.match(r"[A-Z]?\.?\d+(?:\.\d+)+|\d\d?(?= )", citation.section or ""):
            return f"section {number[0]} of {name}"
        if citation.page == 1 and (document.content.page_count or 0) > 2:
            return f"the cover of {name}"
        return f"page {citation.page} of {name}" if citation.page else name

    def at(self, citation: Citation | None) -> str:
        """The place with its preposition."""
        place = self.place(citation)
        return f"{'on' if place.startswith(('page ', 'the cover ')) else 'in'} {place}"


def result(
    kind: ValidationType,
    subject: str,
    status: ValidationStatus,
    message: str,
    values: Iterable[Claim | None] = (),
    *,
    remedy: str | None = None,
    flagged: bool | None = None,
) -> Validation:
    """Unless told otherwise, a result is flagged if there is something to mend."""
    return Validation(
        validation_type=kind,
        subject=subject,
        status=status,
        message=message[0].upper() + message[1:],
        remedy=None if status == "pass" else remedy,
        flagged_for_review=status != "pass" and bool(remedy) if flagged is None else flagged,
        values=tuple(value for value in values if value)[:_MOST_VALUES],
    )


def not_checked(kind: ValidationType, subject: str, reason: str) -> Validation:
    return result(kind, subject, "not_checked", reason)


def day(claim: Claim) -> dt.date:
    return dt.date.fromisoformat(str(claim.value)[:10])


def round_name(prefix: str) -> str:
    return "the baseline" if prefix == "baseline" else f"round {prefix[5:]}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """A, B and C, without repeats, and cut short if there are many."""
    names = list(dict.fromkeys(map(str, items)))
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED - 1 :] = [f"{len(names) - _MOST_LISTED + 1} more"]
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
