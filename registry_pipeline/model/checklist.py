"""A protocol's requirements, cues, rules and thresholds. `docs/checklists.md` is the manual."""

import re
from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from registry_pipeline.model.base import Frozen
from registry_pipeline.model.classification import DocumentType
from registry_pipeline.model.thresholds import Checks


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}") from error
    return pattern


Cue = Annotated[str, AfterValidator(_compiles)]
"""A regular expression, matched from the start of a word and without regard to case."""


class Attachment(Frozen):
    """A file that must be in the submission. Any one of the types will do."""

    name: str
    types: tuple[DocumentType, ...] = Field(min_length=1)


class Requirement(Frozen):
    requirement_id: str = Field(pattern=r"^[A-Z][A-Z0-9]*-\d+$")
    category: str
    requirement_text: str
    accepted_evidence: str
    source: str
    mandatory: bool = True
    scope: Literal["project", "farm"] = "project"
    """In an aggregated project, whether it is judged once or for each farm."""
    attachments: tuple[Attachment, ...] = ()


class Checklist(Frozen):
    format_version: Literal[1] = 1
    methodology_id: str = Field(pattern=r"^[a-z0-9][a-z0-9.-]*$")
    """The checklist's own id, as `--checklist` takes it."""
    kind: Literal["registration", "issuance"]
    methodology_name: str
    version: str
    protocol: str
    """The credit class."""
    protocol_version: str
    program_guide_version: str
    project_id_pattern: Cue
    validations: Checks
    requirements: tuple[Requirement, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        counts = Counter(requirement.requirement_id for requirement in self.requirements)
        if repeated := [name for name, count in counts.items() if count > 1]:
            raise ValueError(f"{repeated[0]} appears twice")
        return self
