from dataclasses import replace

import pytest

from registry_pipeline.review.issuance import round_validations
from registry_pipeline_tests.generator import CLEAN, monitoring
from registry_pipeline_tests.generator.survey import reported_figures
from registry_pipeline_tests.issuance import (
    CHECKLIST,
    OLD,
    THREE_ROUNDS,
    Request,
    files,
    with_report,
)
from registry_pipeline_tests.sketch import dossier

SHARED_STEPS = ["soc_change_tco2e", "carbon_balance_tco2e"]
SHARED_STEPS += ["total_credits", "buffer_credits", "net_credits"]
STEPS = [
    *(("clean", step) for step in ["soc_change_gross_t", "max_mape_percent", "soc_change_t"]),
    *(("clean", step) for step in SHARED_STEPS),
    *(("old", step) for step in ["soc_stock_net", "soc_change_t"]),
]


@pytest.mark.parametrize("farm", ["clean", "old", "three"])
def test_right_figures_raise_nothing(farm):
    assert Request(files(farm)).problems == {}


@pytest.mark.parametrize(("version", "step"), STEPS)
def test_an_error_at_any_step_fails_that_step_alone_and_gives_both_figures(version, step):
    farm = OLD if version == "old" else CLEAN
    right = reported_figures(farm, 1)[step]
    request = with_report(farm.with_round(1, misstated={step: right + 2}), version)
    assert request.problems == {f"round1.{step}": "fail"}
    reported, recomputed, *_ = request.checks[f"round1.{step}"].values
    assert reported.value == pytest.approx(right + 2)
    assert reported.citation.page == 2
    assert recomputed.value == pytest.approx(right)
    assert "ISS-025" in request.uncovered


def test_an_older_formula_is_inferred_and_set_beside_the_current_one():
    checks = Request(files("old")).checks
    assert "inferred" in checks["round1.formula"].message
    note = checks["round1.current_version"]
    assert (note.status, note.flagged_for_review) == ("pass", False)
    totals = [reported_figures(farm, 1)["total_credits"] for farm in (OLD, CLEAN)]
    assert [claim.value for claim in note.values] == totals
    assert "round1.current_version" not in Request(files()).checks


def test_the_other_versions_formula_is_named_when_it_explains_a_figure():
    by_old_formula = reported_figures(OLD, 1)["soc_change_t"]
    request = with_report(CLEAN.with_round(1, misstated={"soc_change_t": by_old_formula}))
    assert request.problems == {"round1.soc_change_t": "warning"}
    assert "its own stock" in request.checks["round1.soc_change_t"].message


def test_a_gain_counted_twice_is_named():
    stocks = [reported_figures(THREE_ROUNDS, n)["soc_stock_gross"] for n in (0, 2)]
    farm = THREE_ROUNDS.with_round(2, misstated={"soc_change_gross_t": stocks[1] - stocks[0]})
    report = {"Round 2/Monitoring Report.pdf": monitoring.report(farm, 2)}
    check = Request(files("three") | report).checks["round2.soc_change_gross_t"]
    assert check.flagged_for_review
    assert "from the baseline" in check.message


def test_a_loss_gives_no_credits():
    loss = CLEAN.with_round(1, gain_t_ha=-1)
    assert with_report(loss).checks["round1.total_credits"].status == "pass"
    claimed = with_report(loss.with_round(1, misstated={"total_credits": 50}))
    assert claimed.checks["round1.total_credits"].status == "fail"


def test_without_the_baseline_nothing_is_guessed():
    request = Request({p: data for p, data in files().items() if not p.startswith("Baseline")})
    assert request.problems["round1.soc_change_gross_t"] == "not_checked"
    assert request.problems["baseline.report"] == "fail"
    assert {"ISS-018", "ISS-024", "ISS-025"} <= request.uncovered.keys()


def test_a_baseline_alone_has_no_credits_to_recompute():
    baseline = monitoring.report(replace(CLEAN, rounds=CLEAN.rounds[:1]), 0)
    results = round_validations(Request({"a.pdf": baseline}).dossier, CHECKLIST)
    assert [r.status for r in results if r.validation_type == "credit_arithmetic"] == [
        "not_checked"
    ]


def steps(balance, credits=""):
    report = f"""
        # Carbon balance (tCO2e)
        SOC Sequestered | 367.00
        GHG Emissions | 60.40
        {balance}
        # Credits
        {credits}
    """
    results = round_validations(dossier(monitoring_report=report), CHECKLIST)
    return {r.subject[7:]: r.status for r in results if r.validation_type == "credit_arithmetic"}


@pytest.mark.parametrize(
    ("rows", "status"),
    [
        ("Balance | 306.60", "pass"),
        ("Leakage | -6.00\nBalance | 300.60", "pass"),
        ("Balance | 300.60", "not_checked"),
        ("Balance | 316.60", "fail"),
    ],
)
def test_leakage_that_is_not_stated_is_never_assumed(rows, status):
    assert steps(rows)["carbon_balance_tco2e"] == status


def test_another_rounding_is_a_question_and_no_error():
    found = steps("Balance | 306.60", "Total | 307\nBuffer | 61\nCredits to issue | 246")
    assert [found[name] for name in SHARED_STEPS[2:]] == ["warning", "warning", "pass"]


def test_unknown_labels_are_not_checked():
    assert set(steps("Surplus | 306.60", "Units | 306").values()) == {"not_checked"}
