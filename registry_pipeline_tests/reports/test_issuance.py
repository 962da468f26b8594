import itertools
import json

import pytest

from registry_pipeline.cli.main import main
from registry_pipeline.reports.issuance import exhibits, notices
from registry_pipeline.store.checklists import DEFAULT_CHECKLIST, load_checklist
from registry_pipeline_tests.generator import CLEAN, EXAMPLES
from registry_pipeline_tests.generator.survey import reported_figures
from registry_pipeline_tests.issuance import CHECKLIST, Request, files, with_report
from registry_pipeline_tests.sketch import dossier

REGISTRATION = load_checklist(DEFAULT_CHECKLIST)
FIGURES = reported_figures(CLEAN, 1)


def shown(request):
    found = exhibits(request.dossier, CHECKLIST, list(request.checks.values()))
    return {exhibit.exhibit_id: exhibit for exhibit in found}


def test_the_waterfall_runs_without_a_gap_from_carbon_to_credits():
    credits = shown(Request(files()))["round1-credits"]
    assert credits.bars[0].end == pytest.approx(FIGURES["soc_change_gross_t"] * 3.67, abs=0.01)
    assert credits.bars[-1].end == FIGURES["net_credits"]
    for last, bar in itertools.pairwise(credits.bars):
        assert (bar.start or bar.end) == pytest.approx(last.end, abs=0.02)
    assert [row[4] for row in credits.rows] == ["Agrees"] * 8


def test_the_waterfall_does_not_hide_an_error():
    wrong = {"carbon_balance_tco2e": FIGURES["carbon_balance_tco2e"] + 30}
    credits = shown(with_report(CLEAN.with_round(1, misstated=wrong)))["round1-credits"]
    assert [bar.text for bar in credits.bars if "Not explained" in bar.label] == ["+30"]
    assert [row[0] for row in credits.rows if row[4] == "Differs"] == ["Carbon balance (tCO2e)"]


def test_the_changes_by_field_add_up_to_the_gross_change():
    farm = CLEAN.with_round(1, unreported=("Dovecote",))
    bars = shown(with_report(farm))["round1-fields"].bars
    assert bars[-1].label == "Dovecote (gone)"
    total = reported_figures(farm, 1)["soc_change_gross_t"]
    assert sum(bar.end for bar in bars) == pytest.approx(total)


def test_the_last_round_comes_first_and_a_registration_has_none_of_this():
    request = Request(files("three"))
    assert list(shown(request))[::2] == ["round2-credits", "round1-credits", "rounds"]
    assert exhibits(request.dossier, REGISTRATION, ()) == []


def test_a_folder_of_the_other_kind_is_pointed_to_its_checklist():
    plan, report = dossier(project_plan="A plan."), dossier(monitoring_report="A report.")
    assert notices(plan, CHECKLIST, ())[0].endswith("checklist soil-carbon-v1.2.2.")
    assert notices(report, REGISTRATION, ())[0].endswith("checklist soil-carbon-v1.2.2-issuance.")
    both = dossier(project_plan="A plan.", monitoring_report="A report.")
    assert notices(both, CHECKLIST, ()) == notices(both, REGISTRATION, ()) == []


def test_a_last_round_with_no_report_leaves_the_one_before_under_review():
    found = files("three")
    del found["Round 2/Monitoring Report.pdf"]
    request = Request(found)
    assert notices(request.dossier, CHECKLIST, ()) == [
        "Round 2 has no report, so the requirements are judged on round 1."
    ]
    assert request.uncovered.keys() == {"ISS-002", "ISS-003", "ISS-018"}


@pytest.mark.slow
def test_the_example_goes_through_the_same_pipeline_and_decisions(capsys):
    key, checklist = "larch-farm-issuance", CHECKLIST.methodology_id
    assert main(["review", str(EXAMPLES / key), "--checklist", checklist, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["summary"]["requirements_total"] == 29
    assert (
        main(
            [
                "decide",
                key,
                "ISS-005",
                "--request-revision",
                "--by",
                "A. Thorn",
                "--comment",
                "Take ten.",
            ]
        )
        == 0
    )
    capsys.readouterr()
    assert main(["report", key, "--format", "markdown"]) == 0
    markdown = capsys.readouterr().out
    assert "Round 1: 580 to issue; buffer pool 146." in markdown.partition("## Items")[0]
    for words in ("from carbon gained to credits issued", "change by field", "Take ten."):
        assert words in markdown
