import re

import pytest

from registry_pipeline.extraction.facts import extract_facts
from registry_pipeline.model.errors import InputError
from registry_pipeline.review.evidence import gather_evidence
from registry_pipeline.review.judge import judge
from registry_pipeline.store.checklists import DEFAULT_CHECKLIST, load_checklist
from registry_pipeline_tests.conftest import ROOT
from registry_pipeline_tests.sketch import dossier

MANUAL = re.search(r"```yaml\n(.*?)```", (ROOT / "docs" / "checklists.md").read_text(), re.S)[1]


def load(text, folder):
    (folder / "own.yaml").write_text(text)
    return load_checklist(str(folder / "own.yaml"))


def test_the_registration_checklist():
    ids = [r.requirement_id for r in load_checklist(DEFAULT_CHECKLIST).requirements]
    assert ids == [f"REQ-{number:03}" for number in range(1, 24)]


def test_the_manuals_example_judges_a_plan(tmp_path):
    checklist = load(MANUAL, tmp_path)
    plan = dossier(
        project_plan="# 1 Planting stock\nAll saplings are native species.\n"
        "# 2 Crediting period\nTwenty years."
    )
    findings = judge(gather_evidence(plan, checklist), extract_facts(plan), (), checklist)
    assert [finding.status for finding in findings] == ["covered", "partial"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("headings:", "headngs:", "requirements.0.headngs"),
        ("{trees} & native", "{tres} & native", "not in the vocabulary"),
        ("{trees} & native", "(native", "not a regular expression"),
        ("WOOD-002", "WOOD-001", "appears twice"),
        ("kind: registration", "kind: [", "not valid YAML"),
    ],
)
def test_a_fault_is_named_in_one_line(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message) as caught:
        load(MANUAL.replace(old, new, 1), tmp_path)
    assert "\n" not in str(caught.value)


def test_an_unknown_checklist_lists_the_known_ones():
    with pytest.raises(InputError, match=re.escape(DEFAULT_CHECKLIST)):
        load_checklist("peat")
