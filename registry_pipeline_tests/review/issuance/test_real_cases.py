import pytest

from registry_pipeline_tests.issuance import Request

pytestmark = pytest.mark.slow


def request_of(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return Request({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})


def test_botany_falls_short_on_cores_and_would_earn_less_today(shared):
    request = request_of(shared / "cases/botany/files")
    raised = {name for name, status in request.problems.items() if status != "not_checked"}
    assert raised == {"round1.cores_per_stratum"}
    assert [claim.value for claim in request.checks["round1.current_version"].values] == [596, 67]
    assert request.facts["round1.gnss_accuracy_m"].value == 4


def test_kerrs_faults_are_found_and_its_credits_are_right(shared):
    request = request_of(shared / "cases/issuance-kerr/files")
    assert len(request.rounds) == 21  # All but the land cover map.
    assert [claim.value for claim in request.checks["baseline.sample_count"].values] == [41, 42, 42]
    assert request.problems.keys() == {
        "baseline.sample_count",
        "baseline.negative_stocks",
        "round1.crops",
        "round1.yields",
        *(
            f"{key}.{name}"
            for key in ("baseline", "round1")
            for name in ("imagery_metadata", "lab_references", "cores_per_stratum.rows")
        ),
    }
