import io

import docx
import pytest
from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from registry_pipeline.model.document import Document
from registry_pipeline.readers import limits
from registry_pipeline.readers.read import is_lasting, read_files, read_pictures
from registry_pipeline.readers.scan import scan_submission
from registry_pipeline.review.pictures import wanted

DEED = ("The freehold of Larch Farm is held by Maud Quill", "and covers 1100.55 hectares in all.")
FIELDS = ("North", "Brook", "Mill", "Heath", "Pond", "Barn", "Copse", "Ridge")
CAPTION = "Project Area: 88.25 (ha)"


def lettered(*lines, size=(1240, 700)):
    image = Image.new("RGB", size, "white")
    for number, line in enumerate(lines):
        font = ImageFont.load_default(30)
        ImageDraw.Draw(image).text((120, 260 + 38 * number), line, "black", font)
    return image


def documents(root):
    pairs = read_files(root, scan_submission(root))
    return [Document(document_id="DOC-001", file=file, content=found) for file, found in pairs]


def with_ocr(path):
    [document] = documents(path)
    return read_pictures(path, document.file, document.content, wanted(document))


def recognised(content):
    return [block for block in content.blocks if block.method == "ocr"]


def plan(path, heading, answer, picture, title="Project Plan", whole_page=False):
    canvas = Canvas(str(path), pagesize=(595, 842))
    lines = [(title, 20), ("1.1 Summary", 13), ("We graze sheep in rotation on the farm.", 10)]
    for number, (text, size) in enumerate([*lines, (heading, 13), (answer, 10)]):
        canvas.setFont("Helvetica-Bold" if size > 10 else "Helvetica", size)
        canvas.drawString(72, 720 - 30 * number, text)
    if whole_page:
        canvas.showPage()
    canvas.drawImage(
        ImageReader(picture), *((0, 0, 595, 842) if whole_page else (72, 300, 425, 240))
    )
    canvas.save()
    return path


@pytest.mark.parametrize("degrees", [0, 2, 90, 180, 270])
def test_a_photographed_deed_is_read_any_way_up(tmp_path, degrees):
    lettered(*DEED).rotate(degrees, Image.BICUBIC, True, fillcolor="white").save(tmp_path / "a.jpg")
    content = with_ocr(tmp_path / "a.jpg")
    assert content.read_status == "read"
    assert [block.text for block in recognised(content)] == [" ".join(DEED)]


def test_a_tiff_scan_has_pages_and_those_past_the_limit_stay_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_OCR_PAGES", 1)
    page = lettered(*DEED).convert("1")
    page.save(tmp_path / "a.tif", save_all=True, append_images=[page], compression="group4")
    content = with_ocr(tmp_path / "a.tif")
    assert (content.read_status, content.unread_pages) == ("partial", (2,))
    assert [block.page for block in recognised(content)] == [1]
    assert "did not read page 2" in content.notes[-1]


def test_a_scanned_page_carries_on_the_section_of_a_typed_one(tmp_path):
    scan = lettered(*DEED, size=(1240, 1754))
    path = plan(tmp_path / "a.pdf", "1.2 Tenure", "The deed follows.", scan, whole_page=True)
    content = with_ocr(path)
    [block] = recognised(content)
    assert (content.read_status, block.page, block.text) == ("read", 2, " ".join(DEED))
    assert content.section_label(block.section) == "1.2 Tenure"


def test_an_area_printed_only_in_a_map_lands_in_its_section(tmp_path):
    picture = lettered(CAPTION, "", "14 Acre")
    content = with_ocr(plan(tmp_path / "a.pdf", "1.2 Project Area", "We spread 3 t/ha.", picture))
    [block] = recognised(content)
    assert (block.text, content.section_label(block.section)) == (CAPTION, "1.2 Project Area")
    assert block.box[:2] == pytest.approx((113, 392), abs=5)
    assert content.pictures[0].read


@pytest.mark.parametrize(
    ("title", "heading", "answer"),
    [
        ("Project Plan", "1.2 Project Area", "It is 88 hectares."),
        ("Project Plan", "1.2 Project Location", "The total area is 88 ha."),
        ("Project Plan", "1.2 Wildlife", "Owls nest in the barn."),
        ("Registry Agent Review", "1.2 Project Area", "See the map."),
    ],
)
def test_pictures_that_cannot_matter_are_left_alone(tmp_path, title, heading, answer):
    [document] = documents(plan(tmp_path / "a.pdf", heading, answer, lettered(CAPTION), title))
    assert document.content.pictures
    assert wanted(document) == ()


def test_a_map_in_a_word_file(tmp_path):
    document = docx.Document()
    document.add_heading("Project Plan", 0)
    document.add_heading("1.1 Project Area", 1)
    lettered(CAPTION).save(picture := io.BytesIO(), "PNG")
    document.add_picture(picture)
    document.add_heading("1.2 Practices", 1)
    document.add_paragraph("We graze sheep in rotation on the farm. " * 4)
    document.save(tmp_path / "a.docx")
    content = with_ocr(tmp_path / "a.docx")
    [block] = recognised(content)
    assert (block.text, content.section_label(block.section)) == (CAPTION, "1.1 Project Area")


def test_every_cell_of_a_scanned_table_is_read_but_not_a_maps_field_names(tmp_path):
    cells = [(name, str(number)) for number, name in enumerate(FIELDS, 41)]
    table, chart = lettered(), lettered(CAPTION)
    font = ImageFont.load_default(30)
    for n, (name, area) in enumerate(cells):
        for x, text in ((120, name), (500, area)):
            ImageDraw.Draw(table).text((x, 60 + 60 * n), text, "black", font)
        ImageDraw.Draw(chart).text((520 + n * 371 % 600, 40 + 70 * n), name, "black", font)
    table.save(tmp_path / "table.png")
    chart.save(tmp_path / "map.png")
    assert [block.cells for block in recognised(with_ocr(tmp_path / "table.png"))] == cells
    assert [block.text for block in recognised(with_ocr(tmp_path / "map.png"))] == [CAPTION]


def test_a_blurred_scan_is_not_passed_off_as_read(tmp_path):
    page = lettered(*DEED * 5)
    page.resize((210, 118)).resize(page.size).save(tmp_path / "a.png")
    content = with_ocr(tmp_path / "a.png")
    assert content.read_status == "partial"
    assert "could not be made out" in content.notes[-1]


def test_a_truncated_picture_stays_unread_and_uncached(tmp_path):
    lettered(*DEED).save(buffer := io.BytesIO(), "PNG")
    (tmp_path / "a.png").write_bytes(buffer.getvalue()[:3000])
    content = with_ocr(tmp_path / "a.png")
    assert content.read_status == "partial"
    assert "cut short" in content.notes[-1]
    assert not is_lasting(scan_submission(tmp_path)[0], content)


@pytest.mark.parametrize(("case", "area"), [("botany", "82.08"), ("fonthill", "486.70")])
def test_the_area_in_a_real_plans_map(shared, case, area):
    [path] = (shared / "cases" / case / "files").rglob("*Project Plan.pdf")
    content = with_ocr(path)
    [block] = [block for block in recognised(content) if area in block.text]
    assert (block.page, content.section_label(block.section)[:4]) == (9, "1.11")
