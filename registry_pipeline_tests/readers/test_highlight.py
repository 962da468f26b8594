import io

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from registry_pipeline.readers.highlight import mark_quote, page_picture


def two_alike(path, rotation=0):
    canvas = Canvas(str(path), pagesize=(600, 600))
    canvas.setPageRotation(rotation)
    canvas.drawString(100, 500, "The buffer is 20%.")
    canvas.drawString(100, 300, "Note. The buffer is 20%. It is")
    canvas.drawString(100, 285, "held back.")
    canvas.save()
    return path


def test_the_quote_is_marked_in_its_own_block_line_by_line(tmp_path):
    path, block = two_alike(tmp_path / "a.pdf"), (95, 285, 400, 320)
    (mark,) = mark_quote(path, "pdf", 1, "The buffer is 20%.", block).marks
    assert (mark[0], mark[3]) == pytest.approx((132, 303), abs=3)
    assert len(mark_quote(path, "pdf", 1, "It is held back.", block).marks) == 2
    assert mark_quote(path, "pdf", 1, "Read by OCR", block).marks == (block,)
    assert mark_quote(path, "pdf", 1, "", None).marks == ()


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_marks_lie_on_the_ink_of_the_picture(tmp_path, rotation):
    path = two_alike(tmp_path / "a.pdf", rotation)
    marked = mark_quote(path, "pdf", 1, "held back", None)
    picture = Image.open(io.BytesIO(page_picture(path, "pdf", 1))).convert("L")
    for mark in marked.marks:
        assert picture.crop([x * picture.width / marked.width for x in mark]).getextrema()[0] < 60
    assert len(marked.marks) == 1
