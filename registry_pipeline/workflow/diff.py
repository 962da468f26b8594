"""What changed between two versions of a review."""

from registry_pipeline.model.errors import InputError
from registry_pipeline.model.report import Diff
from registry_pipeline.review.diff import compare_reports
from registry_pipeline.store.reports import load_report
from registry_pipeline.workflow.status import current_report


def diff(key: str, since: int | None = None) -> Diff:
    """From the version before, or from `since`. A first version is compared with itself."""
    new = current_report(key)
    since = max(new.report_version - 1, 1) if since is None else since
    if old := load_report(key, since):
        return compare_reports(old, new)
    raise InputError(f"{key} has no version {since}.", f"Its latest is {new.report_version}.")
