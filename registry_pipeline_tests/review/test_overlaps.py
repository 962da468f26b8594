import pytest
from shapely import Polygon, box

from registry_pipeline.readers.gis.measure import area_ha
from registry_pipeline.review.overlaps import overlaps

# On the equator, a hundredth of a degree is 1,113.2 m from west to east and 1,105.7 m northwards.
SQUARE_HA = 1113.19 * 1105.74 / 10_000


def test_overlaps_are_measured_on_the_ellipsoid_largest_first():
    land = {
        "a": box(0, 0, 0.01, 0.01),
        "half": box(0.005, 0, 0.025, 0.01),
        "far": box(1, 1, 1.01, 1.01),
        "within": box(1, 1, 1.001, 1.001),
    }
    first, second = overlaps(land, area_ha)
    assert (first.project, first.other_project) == ("a", "half")
    assert first.area_ha == pytest.approx(SQUARE_HA / 2, abs=0.02)
    assert (first.percent_of_project, first.percent_of_other) == (50, 25)
    assert (second.other_project, second.percent_of_other) == ("within", 100)


def test_a_shared_hedge_a_sliver_and_a_farm_in_a_hole_are_no_overlap():
    hole = box(0.004, 0.004, 0.006, 0.006)
    land = {
        "ring": Polygon(box(0, 0, 0.01, 0.01).exterior, [hole.exterior]),
        "hole": hole,
        "hedge": box(0.01, 0, 0.02, 0.01),
        "sliver": box(0, -0.01, 0.009, 0.0000005),
    }
    assert overlaps(land, area_ha) == overlaps({}, area_ha) == []
