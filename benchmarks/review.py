"""One real review, cold and unchanged, beside the text passes of two PDF libraries."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.harness import Cost, Row, case, cli, python

_PDFPLUMBER = """
import sys, pdfplumber
for path in sys.argv[2:]:
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            page.extract_text()
            if sys.argv[1] == "close":
                page.close()
"""
_PDFIUM = """
import sys, pypdfium2
for path in sys.argv[1:]:
    for page in pypdfium2.PdfDocument(path):
        page.get_textpage().get_text_range()
"""


_ROUNDS = 3


def _median(costs: Iterable[Cost]) -> Cost:
    return sorted(costs, key=lambda cost: cost.cpu_s)[_ROUNDS // 2]


def run(scratch: Path) -> Iterator[Row]:
    folder = case("botany")
    pdfs = sorted(folder.glob("*.pdf"))
    # A shared machine's speed drifts, so the sides take turns and the median counts.
    rounds = [
        (
            python(_PDFPLUMBER, "keep", *pdfs),
            cli("review", folder, "--json", data_dir=scratch / str(number)),
            cli("review", folder, "--json", data_dir=scratch / str(number)),
        )
        for number in range(_ROUNDS)
    ]
    plumber, cold, again = map(_median, zip(*rounds, strict=True))
    tidy = python(_PDFPLUMBER, "close", *pdfs)
    floor = python(_PDFIUM, *pdfs)
    baseline = plumber.cpu_s, "pdfplumber's text pass"
    yield Row("pdfplumber, freeing each page's cache", tidy.cpu_s, "CPU s", *baseline)
    yield Row("PDFium's text pass, the floor", floor.cpu_s, "CPU s", *baseline)
    yield Row(
        "Cold review, OCR and Dagster included", cold.cpu_s, "CPU s", *baseline, plumber.cpu_s / 3
    )
    yield Row("Cold review", cold.wall_s, "s", plumber.wall_s, baseline[1])
    yield Row(
        "Cold review, largest process", cold.peak_mb, "MB", plumber.peak_mb, baseline[1], 1000
    )
    yield Row("Unchanged rerun", again.cpu_s, "CPU s", cold.cpu_s, "cold", cold.cpu_s / 10)
