"""Reading the longest real methodology from cold, and comparing four that are cached."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, case, cli, python

_OTHERS = ("ecometric", "carbonplus", "vineyard-grazing")
_PLAIN_TEXT = """
import sys, pypdfium2
for page in pypdfium2.PdfDocument(sys.argv[1]):
    page.get_textpage().get_text_range()
"""


def run(scratch: Path) -> Iterator[Row]:
    def generate(name: str) -> tuple[object, ...]:
        return "methodology", "generate", name, "--file", document(name), "--json"

    def document(name: str) -> Path:
        return next(case(f"methodology-{name}").iterdir())

    floor, baseline = python(_PLAIN_TEXT, document("vm0042")), "PDFium's plain text alone"
    cold = cli(*generate("vm0042"), data_dir=scratch)
    yield Row("VM0042, 167 pages, from cold", cold.wall_s, "s", floor.wall_s, baseline, limit=10)
    yield Row("VM0042, CPU", cold.cpu_s, "s", floor.cpu_s, baseline)
    yield Row("VM0042, peak memory", cold.peak_mb, "MB", floor.peak_mb, baseline, limit=1024)

    making = cold.wall_s + sum(cli(*generate(name), data_dir=scratch).wall_s for name in _OTHERS)
    cached = cli("methodology", "compare", "vm0042", *_OTHERS, "--json", data_dir=scratch)
    yield Row("Compare four cached", cached.wall_s, "s", making, "reading the four", limit=3)
