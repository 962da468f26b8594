"""The validations that a checklist asks for, and their thresholds."""

from registry_pipeline.model.base import Frozen


class Check(Frozen):
    bears_on: tuple[str, ...] = ()


class Checks(Frozen):
    """A validation runs only if the checklist names it."""

    completeness: Check | None = None
