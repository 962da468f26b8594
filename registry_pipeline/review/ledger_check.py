"""Compares a project's registry ID and credit class with what the chain holds."""

from collections.abc import Sequence

from registry_pipeline.model.checklist import Checklist
from registry_pipeline.model.fact import Claim, Fact
from registry_pipeline.model.methodology_source import LedgerProject
from registry_pipeline.model.validation import Validation
from registry_pipeline.review.validate.results import result
from registry_pipeline.text.normalize import words

_SUBJECT = "ledger"
_IN_ANY_NAME = frozenset(
    words("and carbon class credit estate farm farms ltd organic partnership project soil the")
)


def found_id(validations: Sequence[Validation]) -> str | None:
    """The one registry ID that the documents give."""
    ids = {str(c.value) for v in validations if v.subject == "registry_id" for c in v.values}
    return ids.pop() if len(ids) == 1 else None


def compare(project: LedgerProject, facts: Sequence[Fact], checklist: Checklist) -> Validation:
    ours = [
        Claim(label=fact.name, value=fact.value, citation=fact.citation)
        for fact in facts
        if fact.name in ("project_name", "proponent")
    ]
    values = [Claim(label="Class on the ledger", value=project.class_id, citation=None), *ours]
    where = f"{project.project_id} is on the ledger in class {project.class_id}"
    if not project.class_name:
        return not_checked(f"{where}, but the class's name could not be looked up.")
    if not _telling(checklist.protocol) <= _telling(project.class_name):
        message = f"{where}, {project.class_name}; the checklist is for {checklist.protocol}."
        remedy = "Correct the registry ID, or use that class's checklist."
        return result("project_id", _SUBJECT, "fail", message, values, remedy=remedy)
    theirs, names = _telling(project.name or ""), " and ".join(str(c.value) for c in ours)
    if theirs and names and not theirs & _telling(names):
        message = f"{where}, but as {project.name}; the documents name {names}."
        remedy = "Confirm that the registry ID is this project's."
        return result("project_id", _SUBJECT, "warning", message, values, remedy=remedy)
    return result("project_id", _SUBJECT, "pass", f"{where}, {project.class_name}.", values)


def absent(project_id: str) -> Validation:
    message = f"The ledger has no project {project_id}."
    return result("project_id", _SUBJECT, "fail", message, remedy="Correct the registry ID.")


def not_checked(reason: str) -> Validation:
    return result("project_id", _SUBJECT, "not_checked", f"Not checked on the ledger. {reason}")


def _telling(name: str) -> set[str]:
    return set(words(name)) - _IN_ANY_NAME
