import pytest

from registry_pipeline.model.fact import Claim
from registry_pipeline.model.thresholds import ProjectId
from registry_pipeline.review.validate.identity import check_project_id
from registry_pipeline_tests.sketch import sketch

PLAN = "# Project Plan: {}\n# 1.1 Details\nProject Name | Larch Farm (2101Larch23)"
SOUND = PLAN.format("2101Larch23")


def flagged(results):
    return [found for found in results.values() if found.flagged_for_review]


@pytest.mark.parametrize(
    ("ids", "status"),
    [
        (["C06-4997"] * 3, "pass"),
        (["C06-4997"] * 2, "warning"),
        (["C06-4997"] * 3 + ["C06-4998"], "fail"),
        (["4997"] * 3, "fail"),
        ([], "not_checked"),
    ],
)
def test_values_passed_in(ids, status):
    found = [Claim(label=f"DOC-{n}", value=value, citation=None) for n, value in enumerate(ids)]
    assert check_project_id(found, 5, r"^C\d{2}-\d+$", ProjectId()).status == status


def test_a_registry_id_is_found_in_text_and_file_names(check):
    documents = {
        "project_plan": SOUND + "\nRegistry ID | C06-021\nWe grow option AB15-2024.",
        "baseline_report": "Prepared for C06-021.",
        "land_cover_map": sketch("Land cover", "C06-021_map.pdf"),
    }
    assert check("project_id", **documents)["registry_id"].status == "pass"
    other = check("project_id", project_id="C06-022", **documents)["registry_id"]
    assert other.status == "fail"
    assert "C06-022" in other.message


def test_having_no_registry_id_is_no_failure(check):
    results = check("project_id", project_plan=SOUND)
    assert [found.status for found in results.values()] == ["not_checked", "pass"]


def test_later_rounds_have_references_of_their_own(check):
    records = sketch("Yields", "2230Larch25 records.xlsx")
    results = check(
        "project_id",
        project_plan=SOUND,
        monitoring_report="Project Name: 2160Larch24",
        management_records=records,
    )
    assert not flagged(results)


@pytest.mark.parametrize(
    ("documents", "words"),
    [
        ({"project_plan": PLAN.format("2011Larch23")}, "2011Larch23 on the cover"),
        ({"project_plan": PLAN.format("2101Larch24")}, "2101Larch24 on the cover"),
        ({"lab_results": sketch("", "2101Larh23_lab.csv")}, "2101Larh23 in the name of"),
    ],
)
def test_a_slip_warns_and_lowers_nothing(check, documents, words):
    (found,) = flagged(check("project_id", **{"project_plan": SOUND} | documents))
    assert (found.status, found.bears_on) == ("warning", ())
    assert words in found.message


@pytest.mark.parametrize(
    ("documents", "status", "requirements"),
    [
        ({"baseline_report": "# BIRCH FARM\nProject Name: 2107Birch23"}, "fail", ()),
        ({"management_records": "Project ID | 2107Birch23"}, "fail", ("REQ-009", "REQ-012")),
        ({"land_cover_map": sketch("Cover", "2107Birch23 map.pdf")}, "warning", ("REQ-003",)),
        ({"land_cover_map": sketch("# Birch Farm", "2101Larch23.pdf")}, "warning", ("REQ-003",)),
        ({"land_cover_map": "# Birch Hill Farm\nLand cover 2012"}, "warning", ("REQ-003",)),
    ],
)
def test_a_document_from_another_project(check, documents, status, requirements):
    (found,) = flagged(check("project_id", project_plan=SOUND, **documents))
    assert (found.status, found.bears_on) == (status, requirements)
    assert "another project" in found.message


def test_a_solicitors_own_reference_is_not_another_projects(check):
    assert not flagged(check("project_id", project_plan=SOUND, land_tenure="Our ref: TR/4410/B"))


def test_the_next_number_of_a_series_is_another_project(check):
    plan = "Project name | Larch Farm\nProject reference | AG-2023-014"
    report = "Project name | Birch Farm\nProject reference | AG-2023-015"
    (found,) = flagged(check("project_id", project_plan=plan, monitoring_report=report))
    assert found.status == "fail"


@pytest.mark.parametrize("title", ["# Larch Farms", "# Whole Farm Summary", "# Land Cover 2012"])
def test_this_farms_documents_are_not_strays(check, title):
    assert not flagged(check("project_id", project_plan=SOUND, land_cover_map=title))


def test_an_earlier_rounds_files_are_ours_even_without_its_report(check):
    report = "# Monitoring Report\nProject Name: 2230Larch25"
    results = check(
        "project_id", monitoring_report=report, lab_results=sketch("", "2101Larch23.csv")
    )
    assert not flagged(results)
