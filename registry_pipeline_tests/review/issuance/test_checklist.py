"""Answers in other words stay covered, and answers that fall short do not."""

import pytest

from registry_pipeline.review.evidence import gather_evidence
from registry_pipeline.review.judge import judge
from registry_pipeline_tests.issuance import CHECKLIST
from registry_pipeline_tests.sketch import dossier

MONITOR = "Signed by A. Thorn, monitor, on 3 May 2024."
VERIFIER = "The verifier is accredited to ISO 14065.\nSigned by the verifier on 3 May 2024."
COVERED = [
    ("ISS-004", "Reporting period: 1 March 2023 to 29 February 2024"),
    ("ISS-004", "Monitoring period start | 01/03/2023\nMonitoring period end | 29/02/2024"),
    ("ISS-011", "Samples were analysed by Brackley Labs, a laboratory accredited to ISO 17025."),
    ("ISS-013", "# Model accuracy\nMAPE was found by comparing predictions with measured stocks."),
    ("ISS-020", "Farm emissions fell by 12.5 tCO2e since the baseline."),
    ("ISS-021", "Emissions were calculated by Oakum Audit, who are independent of the farm."),
    ("ISS-026", f"As monitor, I have no conflict of interest.\n{MONITOR}"),
    (
        "ISS-027",
        "The monitor has had no family or financial ties to the farm in the past three years.",
    ),
    ("ISS-028", "# Deviations\nNone."),
    ("ISS-029", f"{VERIFIER}\nThe verifier declares that it is impartial."),
]
NOT_COVERED = [
    ("ISS-004", "Monitoring Year: 2024\nCrediting period: 01/01/2023 to 31/12/2032"),
    ("ISS-004", "Monitoring period start | 01/03/2023"),
    ("ISS-011", "The samples went to a laboratory accredited to ISO 17025."),
    ("ISS-011", "Samples were analysed by Brackley Labs, a laboratory that is not accredited."),
    ("ISS-011", "Laboratory: Brackley Labs\nThe laboratory has applied for accreditation."),
    ("ISS-012", "# Model training\nTo be confirmed."),
    ("ISS-020", "The change in emissions will be reported next year."),
    ("ISS-021", "Emissions were calculated by an independent contractor."),
    ("ISS-021", "Emissions were calculated by Tilthworks, and not by an independent contractor."),
    ("ISS-026", "As monitor, I have no conflict of interest."),
    ("ISS-026", "The monitor has no conflict of interest.\nThis will be signed by the monitor."),
    ("ISS-026", f"As monitor, I have a conflict of interest.\n{MONITOR}"),
    ("ISS-027", "The monitor has had no family or financial ties to the farm in the past year."),
    (
        "ISS-027",
        "In the last 3 years the monitor had no family ties, but has financial ties to the farm.",
    ),
    ("ISS-028", "# Deviations\nWe sampled to 20 cm in two fields."),
    ("ISS-029", "# Verifier\nAn accredited, impartial verifier is to be appointed."),
    ("ISS-029", VERIFIER),
]


def status(requirement_id, text):
    found = dossier(monitoring_report=text)
    wanted = tuple(r for r in CHECKLIST.requirements if r.requirement_id == requirement_id)
    checklist = CHECKLIST.model_copy(update={"requirements": wanted})
    return judge(gather_evidence(found, checklist), (), (), checklist)[0].status


def test_there_are_29_requirements():
    ids = [requirement.requirement_id for requirement in CHECKLIST.requirements]
    assert ids == [f"ISS-{n:03}" for n in range(1, 30)]


@pytest.mark.parametrize(("requirement_id", "text"), COVERED)
def test_an_answer_in_other_words_is_covered(requirement_id, text):
    assert status(requirement_id, text) == "covered"


@pytest.mark.parametrize(("requirement_id", "text"), NOT_COVERED)
def test_an_answer_that_falls_short_is_not(requirement_id, text):
    assert status(requirement_id, text) != "covered"
