"""What an agent may read and write."""

import shutil
from pathlib import Path

import pytest

from registry_pipeline_tests.farms import ROOT, small_farm
from registry_pipeline_tests.reviewed import KEY

EXPORT = {"session_id": KEY, "output_format": "markdown"}


def test_files_outside_a_submission_are_not_read(agent, larch):
    outside = larch.with_name(f"{larch.name}-private") / "plan.pdf"
    outside.parent.mkdir()
    shutil.copy(larch / "Project Plan.pdf", outside)
    (larch / "link.pdf").symlink_to(outside)
    (larch / "linked").symlink_to(outside.parent)
    for tool in ("extract_pdf_text", "extract_gis_metadata"):
        for path in (outside, "link.pdf", "linked/plan.pdf", f"../{outside.parent.name}/plan.pdf"):
            assert "not inside a registered" in agent.refused(tool, filepath=str(larch / path))
            assert "outside the submission" in agent.refused(
                tool, filepath=str(path), session_id=KEY
            )


def test_nothing_is_written_into_any_submission_or_the_store(agent, larch, data_dir, tmp_path):
    other = small_farm(tmp_path / "other")
    agent.call("create_session", project_name="Other", documents_path=str(other))
    (tmp_path / "link").symlink_to(larch)
    before = sorted([*larch.rglob("*"), *other.rglob("*")])
    for place in (larch, larch / "new/a.md", other / "a.md", tmp_path / "link/a.md"):
        assert "never written to" in agent.refused(
            "export_review", output_path=str(place), **EXPORT
        )
    stored = str(data_dir / "projects" / KEY / "a.md")
    assert "stored reviews" in agent.refused("export_review", output_path=stored, **EXPORT)
    store = {"project_name": "Store", "documents_path": str(data_dir / "projects")}
    assert "where reviews are written" in agent.refused("create_session", **store)
    assert sorted([*larch.rglob("*"), *other.rglob("*")]) == before


def test_only_its_own_unedited_file_is_replaced(agent, larch, tmp_path):
    path = tmp_path / "out/review.md"
    for _ in range(2):
        assert agent.call("export_review", output_path=str(path), **EXPORT)["size_bytes"] > 1000
    for theirs in (path, tmp_path / "notes.md"):
        theirs.write_text("My own remarks")
        assert "exists" in agent.refused("export_review", output_path=str(theirs), **EXPORT)
        assert theirs.read_text() == "My own remarks"
    odd = str(tmp_path / ".profile")
    assert "does not end in .md" in agent.refused("export_review", output_path=odd, **EXPORT)


def test_the_default_name_steps_aside_for_an_edited_copy(agent, larch):
    first = Path(agent.call("export_review", **EXPORT)["export_path"])
    first.write_text("My own remarks")
    assert agent.call("export_review", **EXPORT)["export_path"].endswith("-report-2.md")
    assert first.read_text() == "My own remarks"


@pytest.mark.parametrize("outside", ["farm", "open/../farm", "open/link", "open-too"])
def test_roots_narrow_what_may_be_registered(agent, tmp_path, monkeypatch, outside):
    inside = str(small_farm(tmp_path / "open/farm"))
    (tmp_path / "open/link").symlink_to(small_farm(tmp_path / "farm"))
    monkeypatch.setenv("REGISTRY_MCP_ROOTS", str(tmp_path / "open"))
    path, checklist = str(tmp_path / outside), str(ROOT / "checklists/soil-carbon-v1.2.2.yaml")
    for said in (
        agent.refused("create_session", project_name="A", documents_path=path),
        agent.refused("create_batch_session", batch_name="A", projects=[{"path": path}]),
        agent.refused(
            "create_session", project_name="A", documents_path=inside, methodology=checklist
        ),
    ):
        assert "REGISTRY_MCP_ROOTS" in said
    assert (
        agent.call("create_session", project_name="A", documents_path=inside)["session_id"] == "a"
    )


def test_roots_narrow_where_exports_go(agent, larch, tmp_path, monkeypatch):
    monkeypatch.setenv("REGISTRY_MCP_ROOTS", str(larch.parent))
    assert "outside" in agent.refused("export_review", output_path=str(tmp_path), **EXPORT)
    for place in (None, str(larch.parent)):
        assert Path(
            agent.call("export_review", output_path=place, **EXPORT)["export_path"]
        ).exists()
