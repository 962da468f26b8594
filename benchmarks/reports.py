"""All five reports of a real case, and the time until the page shows a highlighted quote."""

import re
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path

import httpx

from benchmarks.harness import COMMAND, Row, case, cli, python, timed

_ALL_FIVE = """
import os, sys
os.environ["REGISTRY_DATA_DIR"] = sys.argv[1]
from registry_pipeline.reports.render import SUFFIXES
from registry_pipeline.workflow.export import export
for format in SUFFIXES:
    export("case", format)
"""


def run(scratch: Path) -> Iterator[Row]:
    cli("review", case("botany"), "--name", "case", data_dir=scratch)
    loading = python(_ALL_FIVE.replace("in SUFFIXES", 'in ["json"]'), scratch)
    five = python(_ALL_FIVE, scratch)
    name = "All five reports, with start-up"
    yield Row(f"{name}: wall", five.wall_s, "s", loading.wall_s, "JSON alone", limit=3)
    yield Row(f"{name}: CPU", five.cpu_s, "s", loading.cpu_s, "JSON alone", limit=3)

    command = [COMMAND, "serve", "--port", "0", "--data-dir", scratch]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://[\d.]+:\d+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                yield from _pages(client)
        finally:
            server.terminate()


def _pages(client: httpx.Client) -> Iterator[Row]:
    """The row's HTML and then its picture, as a browser with an empty cache fetches them."""

    def open_row(item: str) -> None:
        page = client.get("/projects/case/", params={"item": item}).raise_for_status().text
        assert '<rect class="mark"' in page, item
        client.get(re.search(r'<image href="([^"]+)"', page)[1]).raise_for_status()

    client.get("/")  # A reviewer starts from the list.
    rows = client.get("/projects/case/exports/report.json").json()["requirements"]
    ids = [row["requirement_id"] for row in rows if row["evidence_snippets"]]
    times = [timed(lambda item=item: open_row(item)).wall_s * 1000 for item in ids]
    plain = timed(lambda: client.get("/projects/case/files")).wall_s * 1000
    baseline = plain, "a page with no picture"
    yield Row("Highlighted page: median", statistics.median(times), "ms", *baseline, limit=300)
    yield Row(f"Highlighted page: slowest of {len(ids)}", max(times), "ms", *baseline, limit=300)
