"""Values read from documents, each with its citation."""

from registry_pipeline.model.base import Frozen
from registry_pipeline.model.citation import Citation

Value = int | float | str | None
"""Dates are ISO text."""


class Claim(Frozen):
    """One value as one place states it."""

    label: str
    value: Value
    citation: Citation | None
    """None for a value that we computed or that the reviewer gave."""


class Fact(Frozen):
    """The value that the review settled on for one name."""

    name: str
    value: Value
    citation: Citation
    conflicts: tuple[Claim, ...] = ()
    """Other places that give another value."""
    problem: str | None = None
    """Why the value cannot be relied on: an impossible or ambiguous date, say."""
    note: str | None = None
    """How the value was derived, if it was not simply read."""
