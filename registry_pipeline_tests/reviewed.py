"""A finished review of the example, made once and copied for each test that changes it."""

import io
import shutil
from functools import cache

import docx
import pypdfium2 as pdfium
import pytest
from bs4 import BeautifulSoup

from registry_pipeline.store.projects import load_project, save_project
from registry_pipeline.workflow.decide import decide
from registry_pipeline.workflow.review import register, review
from registry_pipeline.workflow.status import current_report
from registry_pipeline_tests.generator import EXAMPLES

KEY = "larch-farm"
SIGNED = {"by": "Odile Marchetti", "channel": "cli"}


@cache
def _first_review(scratch):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REGISTRY_DATA_DIR", str(scratch))
        review(register(EXAMPLES / KEY).key)
    return scratch


def reviewed_example(data_dir):
    """Put the review into a test's data directory, and return its own copy of the submission."""
    source = _first_review(data_dir.parent / "reviewed-example")
    shutil.copytree(source, data_dir, dirs_exist_ok=True, ignore=shutil.ignore_patterns("dagster"))
    folder = shutil.copytree(EXAMPLES / KEY, data_dir.with_name(f"{data_dir.name}-files") / KEY)
    save_project(load_project(KEY).model_copy(update={"path": str(folder.resolve())}))
    return folder


def decide_all(action="approve"):
    for item in current_report(KEY).items_for_review:
        decide(KEY, item.item_id, action, **SIGNED)


def text_of(content, format):
    """What a reader of an export sees, on one line."""
    if format == "pdf":
        text = " ".join(
            page.get_textpage().get_text_range() for page in pdfium.PdfDocument(content)
        )
    elif format == "docx":
        body = docx.Document(io.BytesIO(content)).element.body
        text = " ".join(paragraph.text for paragraph in body.xpath(".//w:p"))
    elif format == "html":
        text = BeautifulSoup(content, "lxml").body.get_text()
    else:
        text = content.decode()
    return " ".join(text.split())
