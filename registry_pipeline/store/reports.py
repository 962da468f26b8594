"""A project's report as files: the current one, and every earlier version."""

from pathlib import Path

from pydantic import ValidationError

from registry_pipeline.model.errors import RegistryError
from registry_pipeline.model.report import Report
from registry_pipeline.store.files import write_whole
from registry_pipeline.store.projects import project_dir


def report_path(key: str) -> Path:
    """The current report, in Markdown. Its JSON lies beside it."""
    return project_dir(key) / "reports" / "report.md"


def save_report(report: Report, markdown: bytes) -> None:
    path, text = report_path(report.session_id), report.model_dump_json(indent=2)
    write_whole(path.with_name(f"v{report.report_version}.json"), text)
    write_whole(path.with_suffix(".json"), text)
    write_whole(path, markdown)


def report_versions(key: str) -> list[int]:
    numbers = (path.stem[1:] for path in report_path(key).parent.glob("v*.json"))
    return sorted(int(number) for number in numbers if number.isdecimal())


def load_report(key: str, version: int | None = None) -> Report | None:
    """That version, or else the latest. None if there is no such report."""
    if version is None:
        version = max(report_versions(key), default=0)
    path = report_path(key).with_name(f"v{version}.json")
    try:
        return Report.model_validate_json(path.read_bytes(), extra="ignore")
    except FileNotFoundError:
        return None
    except ValidationError as error:
        raise RegistryError(
            f"{path} is damaged or was written by a later version.",
            "Upgrade registry-pipeline, or move the file away and review again with --force.",
        ) from error
