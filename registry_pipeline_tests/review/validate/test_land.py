import pytest

from registry_pipeline.model.geo import Layer
from registry_pipeline_tests.sketch import sketch

PLAN = "# 1.11 Location\nGross project area | 100 ha\n"
WILTSHIRE, FIFE, IOWA = (-2.0, 51.2), (-3.1, 56.2), (-93.5, 42.0)


def gis(area_ha=100, corner=WILTSHIRE, name="fields.geojson", **changes):
    bounds = (*corner, corner[0] + 0.01, corner[1] + 0.01)
    layer = {"name": name, "kind": "polygon", "crs": "EPSG:4326", "bounds": bounds}
    return sketch(name=name, layers=[Layer(feature_count=1, area_ha=area_ha, **layer | changes)])


@pytest.mark.parametrize(
    ("stated", "status"),
    [("101 ha", "pass"), ("247.1 acres", "pass"), ("103 ha", "warning"), ("100 acres", "fail")],
)
def test_stated_areas_in_any_unit(check, stated, status):
    results = check(
        "area_consistency", project_plan=PLAN, baseline_report=f"Project area | {stated}"
    )
    assert results["stated"].status == status
    assert [claim.citation.document_id for claim in results["stated"].values] == [
        "project_plan.pdf",
        "baseline_report.pdf",
    ]


def test_a_plan_can_contradict_its_own_map(check):
    results = check("area_consistency", project_plan=PLAN + "~ Project Area 82.5 (ha)")
    assert (results["stated"].status, results["stated"].bears_on) == ("fail", ("REQ-004",))


def test_a_report_may_give_the_net_area(check):
    documents = {
        "project_plan": PLAN + "Net area | 90 ha",
        "baseline_report": "Project area | 90 ha",
    }
    assert check("area_consistency", **documents)["stated"].status == "pass"


def test_one_statement_is_not_a_check(check):
    assert check("area_consistency", project_plan=PLAN)["stated"].status == "not_checked"


@pytest.mark.parametrize(
    ("files", "status"),
    [
        ([gis(100.4)], "pass"),
        ([gis(60), gis(40, name="south.kml")], "pass"),
        ([gis(100), gis(100, name="same.kml")], "pass"),
        ([gis(120)], "fail"),
    ],
)
def test_the_measured_boundary(check, files, status):
    results = check("area_consistency", project_plan=PLAN, gis_shapefile=files)
    assert results["measured"].status == status


@pytest.mark.parametrize(
    ("where", "corner", "status"),
    [
        ("Country | England, United Kingdom.\nRegion / State | Wiltshire.", WILTSHIRE, "pass"),
        ("Country | England, United Kingdom.\nRegion / State | Wiltshire.", FIFE, "warning"),
        ("Country | United Kingdom", IOWA, "fail"),
        ("The ranch is located near Lebanon, Iowa.", IOWA, "pass"),
        ("Location: Georgia", (-83.5, 32.5), "pass"),
        ("Location: New South Wales, Australia", (147, -33), "pass"),
        ("Coordinates: 51.205, -1.995", WILTSHIRE, "pass"),
        ("Coordinates: 51°12'N, 2°0'W", WILTSHIRE, "pass"),
        ("Coordinates: 51.205, -1.995", (51.2, -2.0), "fail"),
        ("Location: Nether Wold", WILTSHIRE, "not_checked"),
    ],
)
def test_the_boundary_lies_where_the_plan_says(check, where, corner, status):
    results = check("boundary", project_plan=PLAN + where, gis_shapefile=gis(corner=corner))
    assert results["location"].status == status


@pytest.mark.parametrize(
    ("file", "status"),
    [
        (gis(None, kind="point"), "fail"),
        (gis(overlap_ha=7), "warning"),
        (gis(None, bounds=None), "warning"),
    ],
)
def test_an_unsound_shape(check, file, status):
    found = next(iter(check("boundary", project_plan=PLAN, gis_shapefile=file).values()))
    assert (found.status, found.flagged_for_review, found.bears_on) == (status, True, ("REQ-004",))


@pytest.mark.parametrize(
    ("place", "warns"), [("52.3401, -1.0402", False), ("53.4864, -0.3958", True)]
)
def test_reports_must_agree_on_where_the_project_is(check, place, warns):
    results = check(
        "boundary",
        baseline_report="Project Location: 52.3333, -1.0381",
        monitoring_report=f"Project Location: {place}",
    )
    assert ("coordinates" in results) == warns


@pytest.mark.parametrize(("acres", "warns"), [("2,975", False), ("3,000", False), ("2,500", True)])
def test_an_area_and_its_conversion(check, acres, warns):
    plan = f"# 1.11 Location\nThe project covers 1,204 ha ({acres} acres)."
    assert ("units" in check("area_consistency", project_plan=plan)) == warns
