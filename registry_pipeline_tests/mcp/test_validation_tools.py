import pytest

from registry_pipeline.workflow.status import current_report
from registry_pipeline_tests.reviewed import KEY


@pytest.fixture
def check(agent, larch):
    return lambda tool, **arguments: agent.call(tool, session_id=KEY, **arguments)


@pytest.mark.parametrize(
    ("first", "second", "limit", "days", "status"),
    [
        ("2022-06-15", "2022-08-20", None, 66, "pass"),
        ("2022-10-13T09:00:00Z", "15 June 2022", 120, 120, "pass"),
        ("2022-06-15", "2022-10-15", None, 122, "warning"),
        ("2022-06-15", "2022-10-16", None, 123, "fail"),
        ("2022-06-15", "2022-08-20", 30, 66, "fail"),
    ],
)
def test_given_dates(check, first, second, limit, days, status):
    found = check(
        "validate_date_alignment",
        field1_name="imagery_date",
        field1_value=first,
        field1_source="DOC-002, page 5",
        field2_value=second,
        max_delta_days=limit,
    )
    assert (found["delta_days"], found["status"], found["validation_id"]) == (days, status, None)
    assert found["date1"]["source"] == "DOC-002, page 5"


def test_dates_default_to_the_reviews_and_are_paired_within_a_round(check):
    pair = {"date1_field": "imagery_date", "date2_field": "sampling_date"}
    found = check("validate_date_alignment", **pair)
    assert [r["validation_id"] for r in found["results"]] == ["VAL-001", "VAL-002"]
    assert (found["delta_days"], found["status"]) == (23, "pass")
    assert found["date2"]["source"].startswith("Baseline Report.pdf")
    assert check("validate_date_alignment", max_delta=22, **pair)["status"] == "fail"
    start = {"date1_field": "baseline_date", "date2_field": "project_start_date"}
    assert check("validate_date_alignment", max_delta=1, **start)["status"] == "warning"
    mixed = {"field1_name": "round1.sampling_date", "field2_value": "2024-02-20"}
    assert check("validate_date_alignment", **mixed)["delta_days"] == 7
    assert current_report(KEY).validations[0].status == "pass"


@pytest.mark.parametrize(
    ("owner", "status", "match"),
    [
        ("Nicholas Quill", "pass", True),
        ("Nick Quill", "warning", True),
        ("Petra Quill", "warning", False),
        ("Nicholas Reed", "fail", False),
    ],
)
def test_given_owners(check, owner, status, match):
    fields = [
        {"owner_name": "Nicholas Quill", "area_hectares": 120.5, "source": "the plan"},
        {"owner_name": owner, "area_hectares": 120.5, "tenure_type": "owned", "confidence": 0.9},
    ]
    found = check("validate_land_tenure", fields=fields)
    assert (found["status"], found["owner_name_match"]) == (status, match)
    assert (found["area_consistent"], found["tenure_type_consistent"]) == (True, None)
    assert len(found["discrepancies"]) == (status != "pass")


def test_tenure_defaults_to_the_reviews_and_one_source_proves_nothing(check):
    found = check("validate_land_tenure")
    assert "ROWLAND VARLEY" in found["message"]
    assert (found["owner_name_match"], found["tenure_type_consistent"]) == (False, True)
    alone = check("validate_land_tenure", fields=[{"owner_name": "Petra Quill"}])
    assert (alone["status"], alone["owner_name_match"]) == ("not_checked", None)


@pytest.mark.parametrize(
    ("ids", "status"),
    [
        (["C06-4997"] * 3, "pass"),
        (["C06-4997"] * 2, "warning"),
        (["C06-4997", "C06-4997", "C06-4998"], "fail"),
        (["4997"] * 3, "fail"),
        ([], "not_checked"),
    ],
)
def test_given_ids(check, ids, status):
    occurrences = [{"project_id": id, "document_id": f"D{n}"} for n, id in enumerate(ids)]
    given = {"occurrences": occurrences, "total_documents": 5, "expected_pattern": r"^C\d{2}-\d+$"}
    found = check("validate_project_id", **given)
    assert (found["status"], found["total_occurrences"]) == (status, len(ids))
    assert found["primary_id"] == next(iter(ids), None)


def test_the_reviews_own_checks(check, agent):
    assert "12Larch23" in check("validate_project_id_consistency")["message"]
    pages = agent.pages("cross_validate", session_id=KEY, limit=7)
    found = [result for page in pages for result in page["validations"]]
    assert found[0]["flagged_for_review"]
    assert sorted((r["validation_id"], r["message"]) for r in found) == [
        (r.validation_id, r.message) for r in current_report(KEY).validations
    ]


@pytest.mark.parametrize(
    ("tool", "arguments", "words"),
    [
        ("date_alignment", {"field1_value": "2022-02-30"}, "not a possible date"),
        ("date_alignment", {"field1_value": "03/04/2022"}, "could be 3 April 2022 or"),
        ("date_alignment", {"field1_value": "June 2022"}, "YYYY-MM-DD"),
        ("date_alignment", {"field1_value": "2022-06-15"}, "second date is missing"),
        ("date_alignment", {"date1_field": "buffer_percent"}, "one of: project_start_date"),
        ("date_alignment", {"date1_field": "sampling_date"}, "round1.sampling_date"),
        ("date_alignment", {"max_delta": 1, "max_delta_days": 2}, "Give one"),
        ("date_alignment", {"max_delta": -1}, "greater than or equal to 0"),
        ("land_tenure", {"fields": [{"owner": "Petra Quill"}]}, "states nothing"),
        ("land_tenure", {"fields": [{"area_hectares": -1}]}, "greater than 0"),
        ("project_id", {"expected_pattern": "C("}, "not a regular expression"),
        ("project_id", {"expected_pattern": r"(\d+)+$"}, "too long to match"),
        ("project_id", {"occurrences": [{"project_id": "C06-006"}]}, "names no document"),
        (
            "project_id",
            {"occurrences": [{"project_id": "C06-006", "document_id": "A"}], "total_documents": 0},
            "Correct total_documents",
        ),
    ],
)
def test_bad_values_are_refused(agent, larch, tool, arguments, words):
    assert words in agent.refused(f"validate_{tool}", session_id=KEY, **arguments)
