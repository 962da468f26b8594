"""How long an agent waits on a running server, beside asking the command line each time."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.harness import Row, case, cli
from registry_pipeline_tests.agent import over_stdio
from registry_pipeline_tests.generator import EXAMPLES

_KEY = {"session_id": "botany"}
_READS: dict[str, dict[str, Any]] = {
    "load_session": {},
    "discover_documents": {},
    "classify_document": {"document_id": "DOC-001"},
    "search_documents": {"query": "buffer pool contribution"},
    "extract_pdf_text": {"filepath": "DOC-001", "extract_tables": True},
    "list_findings": {},
    "map_requirement_to_documents": {"requirement_id": "REQ-002"},
    "extract_evidence": {"requirement_id": "REQ-002"},
    "extract_structured_fields": {"document_id": "DOC-001"},
    "cross_validate": {},
    "validate_date_alignment": {"max_delta": 90},
    "validate_land_tenure": {},
    "validate_project_id": {"min_occurrences": 2},
    "validate_project_id_consistency": {},
    "generate_review_report": {},
}


def run(scratch: Path) -> Iterator[Row]:
    folder = case("botany")
    cli("review", folder, "--name", "Botany", data_dir=scratch)
    cli("review", EXAMPLES / "larch-farm", data_dir=scratch)
    baseline = cli("status", "botany", "--json", data_dir=scratch).wall_s, "`status`"
    started = time.perf_counter()
    # Each figure is of a first call, to a server that did not make the review.
    with over_stdio(scratch) as agent:
        agent.portal.call(agent.client.list_tools)
        yield Row("Start the server and list its tools", time.perf_counter() - started, "s")

        def waited(name: str, ask: Any, *given: str, **arguments: Any) -> Row:
            before = time.perf_counter()
            ask(*given, **arguments)
            return Row(name, time.perf_counter() - before, "s", *baseline, limit=1)

        calls = {
            "create_session": {
                "project_name": "Issuance",
                "documents_path": str(folder),
                "methodology": "soil-carbon-v1.2.2-issuance",
            },
            "list_sessions": {},
            **{tool: _KEY | arguments for tool, arguments in _READS.items()},
            "extract_gis_metadata": {
                "filepath": "Land/Boundary.geojson",
                "session_id": "larch-farm",
            },
        }
        for tool, arguments in calls.items():
            yield waited(tool, agent.call, tool, **arguments)
        for uri in ("session://botany", "documents://botany"):
            yield waited(uri, agent.resource, uri)
        yield waited("/human-review", agent.prompt, "human-review", **_KEY)
