"""A review's three inputs, as they are now."""

from pathlib import Path

from registry_pipeline.model.checklist import Checklist
from registry_pipeline.model.decision import Entry
from registry_pipeline.model.files import SubmissionFile
from registry_pipeline.model.project import Project
from registry_pipeline.readers.scan import scan_submission
from registry_pipeline.store.checklists import load_checklist
from registry_pipeline.store.log import DECISION_LOG, read_log
from registry_pipeline.store.projects import project_dir


def files_of(project: Project) -> tuple[SubmissionFile, ...]:
    return scan_submission(Path(project.path))


def checklist_of(project: Project) -> Checklist:
    return load_checklist(project.checklist)


def log_of(key: str) -> tuple[Entry, ...]:
    return read_log(project_dir(key) / DECISION_LOG)
