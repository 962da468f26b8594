"""A report, or any other layout, in any format."""

import json
from typing import Any

from registry_pipeline.model.errors import InputError
from registry_pipeline.model.report import Format, Report
from registry_pipeline.reports.form import review_form
from registry_pipeline.reports.layout import Layout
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
    return draw(review_form(report, wide=format != "markdown"), format)


def draw(layout: Layout, format: Format) -> bytes:
    """Each format's library is imported only if it is asked for."""
    if format == "markdown":
        return to_markdown(layout).encode()
    if format == "html":
        from registry_pipeline.reports.html import to_html

        return to_html(layout).encode()
    if format == "pdf":
        from registry_pipeline.reports.pdf import to_pdf

        return to_pdf(layout)
    if format == "docx":
        from registry_pipeline.reports.docx import to_docx

        return to_docx(layout)
    raise InputError("Only the report comes as JSON.", "Choose markdown, html, pdf or docx.")


def json_schema() -> str:
    """The schema of the Review JSON. It allows unknown fields, since later versions add some."""
    schema: dict[str, Any] = Report.model_json_schema(mode="serialization")
    for described in (schema, *schema["$defs"].values()):
        described.pop("additionalProperties", None)
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | schema, indent=1) + "\n"
