"""A report, or the letter that follows from it, in any format."""

from registry_pipeline.model.report import Format, Report
from registry_pipeline.reports.form import review_form
from registry_pipeline.reports.markdown import to_markdown

SUFFIXES: dict[Format, str] = {
    "markdown": ".md",
    "json": ".json",
    "html": ".html",
    "pdf": ".pdf",
    "docx": ".docx",
}


def render(report: Report, format: Format) -> bytes:
    if format == "json":
        return report.model_dump_json(indent=2).encode() + b"\n"
    return to_markdown(review_form(report, wide=False)).encode()
