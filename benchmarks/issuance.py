"""A cold issuance review with raw data, against a cold registration review."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, case, cli


def run(scratch: Path) -> Iterator[Row]:
    botany = cli("review", case("botany"), data_dir=scratch / "registration")
    checklist = ("--checklist", "soil-carbon-v1.2.2-issuance")
    kerr = cli("review", case("issuance-kerr"), *checklist, data_dir=scratch / "issuance")
    baseline = "Botany's registration review"
    name = "Cold issuance review of Kerr's 22 files"
    yield Row(name, kerr.cpu_s, "CPU s", botany.cpu_s, baseline, limit=2 * botany.cpu_s)
    yield Row(f"{name}, memory", kerr.peak_mb, "MB", botany.peak_mb, baseline)
