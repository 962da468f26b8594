"""Awkward but ordinary files from other projects' test suites, each with its known result."""

import pytest
import shapely

from registry_pipeline.model.citation import cite_cell
from registry_pipeline.model.document import Document
from registry_pipeline.readers.read import read_files, read_path, read_pictures
from registry_pipeline.readers.scan import scan_submission
from registry_pipeline.review.pictures import wanted


@pytest.fixture
def ordinary(shared):
    return shared / "ordinary"


def document(path):
    [(file, content)] = read_files(path, scan_submission(path))
    return Document(document_id="DOC-001", file=file, content=content)


def centre(layer):
    return shapely.box(*layer.bounds).centroid.coords[0]


def test_a_locked_pdf_is_reported_and_the_others_are_read(ordinary, read_all):
    found = read_all(ordinary / "pdf")
    locked = found.pop("password-example.pdf")
    assert locked.read_status == "unreadable"
    assert "locked with a password" in locked.notes[0]
    assert len(found) == 9
    assert all(content.read_status != "unreadable" for content in found.values())


def test_a_sideways_scan_needs_ocr_and_is_read_by_it(ordinary):
    path = ordinary / "pdf/ocr_test_rotated_90.pdf"
    scan = document(path)
    assert (scan.content.read_status, scan.content.unread_pages) == ("partial", (1,))
    assert "need OCR" in scan.content.notes[0]
    content = read_pictures(path, scan.file, scan.content, wanted(scan))
    assert (content.read_status, content.unread_pages) == ("read", ())
    assert content.blocks[0].text.startswith("Docling bundles PDF document conversion")
    assert content.blocks[0].method == "ocr"


def test_a_field_without_a_prj_is_taken_as_wgs84_with_a_warning(ordinary):
    content = read_path(ordinary / "gis/SHP_Exclude.zip")
    [layer] = content.layers
    assert layer.crs is None
    assert layer.area_ha == pytest.approx(2.05, abs=0.005)
    assert centre(layer) == pytest.approx((4.176, 50.934), abs=0.001)
    assert any("WGS 84 was assumed" in note for note in content.notes)


def test_a_polygon_with_heights_in_a_subfolder_of_a_zip(ordinary):
    [layer] = read_path(ordinary / "gis/REL.zip").layers
    assert layer.crs == "EPSG:31287"
    assert layer.area_ha == pytest.approx(1.178, abs=0.0005)
    assert centre(layer) == pytest.approx((12.273, 46.932), abs=0.001)
    assert not shapely.from_wkt(layer.features[0].wkt).has_z


def test_a_shapefile_with_parts_missing_and_no_real_place(ordinary):
    content = read_path(ordinary / "gis/latin1/latin1.shp")
    [layer] = content.layers
    assert [feature.attributes for feature in layer.features] == [("2", "Ñandú")]
    assert (layer.kind, layer.area_ha, layer.bounds) == ("polygon", None, None)
    notes = " ".join(content.notes)
    assert all(words in notes for words in (".shx", ".prj", ".cpg", "no real place"))


def test_a_code_page_spelled_as_ansi(ordinary):
    content = read_path(ordinary / "gis/codepage/codepage.shp")
    [layer] = content.layers
    assert [feature.attributes for feature in layer.features] == [("??",), ("Hněvošický háj",)]
    assert (layer.kind, layer.area_ha) == ("point", None)
    assert "A boundary needs polygons" in content.notes[0]


def test_records_without_shapes_and_rings_that_run_backwards(ordinary):
    [layer] = read_path(ordinary / "gis/LGA_2013_AUST/LGA_2013_AUST.shp").layers
    assert (layer.crs, layer.feature_count) == ("EPSG:4283", 13)
    assert sum(feature.wkt is None for feature in layer.features) == 12
    assert layer.area_ha / 100 == pytest.approx(4400.73, abs=0.005)


def test_sidecars_in_mixed_case_are_one_document(ordinary):
    [layer] = document(ordinary / "gis/mixedcase.zip").content.layers
    assert (layer.crs, layer.kind, layer.feature_count) == ("EPSG:26986", "polygon", 40)
    assert all(any(feature.attributes) for feature in layer.features)


def test_the_1904_epoch_and_a_duration(ordinary):
    [sheet] = read_path(ordinary / "sheets/date_1904.xlsx").sheets
    assert [row[0] for row in sheet.rows] == ["2021-01-01", "2021-01-02", "255:10:10"]


def test_error_cells_are_kept_and_flagged(ordinary):
    content = read_path(ordinary / "sheets/errors.xlsx")
    errors = ["#DIV/0!", "#NAME?", "#VALUE!", "#NULL!", "#REF!", "#NUM!", "#N/A"]
    assert [row[0] for row in content.sheets[0].rows] == errors
    assert all(f"A{n} ({error})" in content.notes[0] for n, error in enumerate(errors, 1))


def test_merged_values_are_cited_once_by_their_range(ordinary):
    book = document(ordinary / "sheets/merge_cells.xlsx")
    sheet = book.content.sheets[0]
    cited = [
        cite_cell(book, sheet, r, c).cell
        for r, row in enumerate(sheet.rows)
        for c, value in enumerate(row)
        if value is not None
    ]
    assert [cell for cell in cited if ":" in cell] == ["A1:B1", "A2:A4", "B2:D4"]


def test_hidden_sheets_are_named_and_a_chart_sheet_does_no_harm(ordinary):
    content = read_path(ordinary / "sheets/any_sheets.xlsx")
    hidden = {sheet.name: sheet.hidden for sheet in content.sheets}
    assert hidden == {"Visible": False, "Hidden": True, "VeryHidden": True}
    assert "Hidden, VeryHidden" in content.notes[-1]


def test_a_locked_workbook_is_not_called_damaged(ordinary):
    content = read_path(ordinary / "sheets/pass_protected.xlsx")
    assert content.read_status == "unreadable"
    assert "password protected" in content.notes[0]


def test_semicolons(ordinary):
    [table] = read_path(ordinary / "sheets/csv-semicolon.csv").sheets[0].tables
    assert (table.header_row, len(table.rows), len(table.columns)) == (0, 5, 12)
