"""What is known across projects. `docs/portfolio.md` describes the warehouse's tables."""

from typing import Literal, NamedTuple

from registry_pipeline.model.base import Frozen
from registry_pipeline.model.project import Project
from registry_pipeline.model.report import Report, Ring


class Reviewed(NamedTuple):
    project: Project
    report: Report


class Overlap(Frozen):
    """Land that lies within the boundaries of two projects."""

    project: str
    other_project: str
    area_ha: float
    percent_of_project: float
    percent_of_other: float
    polygons: tuple[tuple[Ring, ...], ...]


class SharedEvidence(Frozen):
    """One project's use of a title or a file that another project uses too."""

    kind: Literal["title", "file"]
    identifier: str
    """The title's number, or the file's hash."""
    project: str
    filepath: str


class Conflicts(Frozen):
    format_version: Literal[1] = 1
    projects_compared: int
    without_boundary: tuple[str, ...]
    """Projects whose land could not be compared."""
    overlaps: tuple[Overlap, ...]
    """Largest first."""
    shared_evidence: tuple[SharedEvidence, ...]
