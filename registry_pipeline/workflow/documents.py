"""Looks into a registered submission: at one file as it is now, or at all that was reviewed."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from registry_pipeline.defs.reading import Reading
from registry_pipeline.model.checklist import Checklist
from registry_pipeline.model.classification import Dossier
from registry_pipeline.model.document import Document
from registry_pipeline.model.errors import InputError
from registry_pipeline.model.fact import Fact
from registry_pipeline.model.project import Project
from registry_pipeline.model.report import Report
from registry_pipeline.readers.scan import scan_submission
from registry_pipeline.store.projects import load_project, project_dir
from registry_pipeline.store.reviews import read_assets
from registry_pipeline.workflow import access
from registry_pipeline.workflow.decide import find_document
from registry_pipeline.workflow.sessions import report_of


class Assets(NamedTuple):
    dossier: Dossier
    facts: tuple[Fact, ...]
    checklist: Checklist


def assets_of(report: Report) -> Assets:
    """What a report was made from."""
    return _assets(project_dir(report.session_id), report.provenance.run_id)


def read_file(filepath: str, key: str | None = None) -> Document:
    """By its absolute path or, in a session, by its id or its path in the submission."""
    if key is None:
        project, path = access.submitted(filepath)
    else:
        project = load_project(key)
        if re.fullmatch(r"(?i)DOC-\d+", filepath):
            filepath = find_document(report_of(key), filepath).filepath
        is_root = Path(project.path).is_file() and filepath == Path(project.path).name
        path = access.resolved(project.path if is_root else str(Path(project.path, filepath)))
        if not path.is_relative_to(project.path):
            raise InputError(f"{path} is outside the submission of {key}.", "Give a file in it.")
    root = Path(project.path)
    name = root.name if path == root else path.relative_to(root).as_posix()
    for file in scan_submission(root, _with_sidecars(root, path)):
        if name in (file.filepath, *file.parts):
            whole = Project(key=project.key, path=project.path, checklist=project.checklist)
            (document,) = Reading(whole).documents([file])
            if document.content.read_status in ("unreadable", "unsupported"):
                raise InputError(f"{name} cannot be read.", " ".join(document.content.notes))
            return document
    raise _absent(path)


def _with_sidecars(root: Path, path: Path) -> list[str] | None:
    """What must be listed to find a file, so that the rest need not be hashed."""
    if root.is_file():
        return None
    # A file in a zip has the zip among its parents.
    stored = next((place for place in (path, *path.parents) if place.is_file()), None)
    if stored is None:
        raise _absent(path)
    stem = stored.name.partition(".")[0].lower()
    alike = (p for p in stored.parent.iterdir() if p.name.partition(".")[0].lower() == stem)
    return [place.relative_to(root).as_posix() for place in alike]


def _absent(path: Path) -> InputError:
    return InputError(f"There is no document at {path}.", "discover_documents lists the files.")


@lru_cache(maxsize=4)
def _assets(folder: Path, run_id: str) -> Assets:
    """The run's id is there so that a later run is a miss."""
    names = ("documents", "classifications", "facts", "checklist")
    documents, classifications, facts, checklist = read_assets(folder.name, *names)
    return Assets(Dossier(documents, classifications), facts, checklist)
