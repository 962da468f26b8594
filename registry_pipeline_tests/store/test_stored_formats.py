"""A data directory of each released format must go on opening.

When a format's version rises, run this file to add a fixture. Never replace a released one.
"""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

from registry_pipeline.model.errors import InputError, RegistryError
from registry_pipeline.store.projects import load_project, project_dir, save_project
from registry_pipeline.store.reviews import REVIEW, TABLES, Format, read_assets
from registry_pipeline.store.tables import connect, write_table
from registry_pipeline.store.warehouse import query
from registry_pipeline.workflow.decide import decide
from registry_pipeline.workflow.portfolio import publish, sql
from registry_pipeline.workflow.review import review
from registry_pipeline.workflow.status import current_report, load_dossier, status
from registry_pipeline_tests.farms import reviewed, small_farm

FIXTURES = Path(__file__).with_name("formats")


@pytest.mark.parametrize("version", range(1, Format().format_version + 1))
def test_a_stored_review_opens_and_can_be_carried_on(version, data_dir, tmp_path):
    shutil.unpack_archive(FIXTURES / f"v{version}.tar.xz", data_dir, filter="data")

    assert status("farm").state == "reviewed"
    assert current_report("farm").requirements[1].decision.comment == "Send the lease."
    assert len(read_assets("farm", *TABLES)) == len(TABLES)
    assert len(load_dossier("farm").evidence("project_plan")) == 1
    assert query("SELECT count(*) FROM findings").rows == [(23,)]

    moved = {"path": str(small_farm(tmp_path / "farm"))}
    save_project(load_project("farm").model_copy(update=moved))
    review("farm")
    assert sql("SELECT decision FROM findings WHERE decision NOTNULL").rows == [("reject",)]


def test_a_review_from_a_later_version_is_refused_and_kept(farm):
    path = project_dir("farm") / REVIEW
    with connect(path, write=True) as connection:
        write_table(connection, "format", Format, [Format(format_version=99)])
    before = path.read_bytes()
    for attempt in (lambda: load_dossier("farm"), lambda: review("farm", force=True)):
        with pytest.raises(InputError, match="later version"):
            attempt()
    assert path.read_bytes() == before


def test_a_damaged_review_is_made_again_as_its_message_says(farm):
    (project_dir("farm") / REVIEW).write_bytes(b"not a database" * 1000)
    with pytest.raises(RegistryError, match="--force"):
        load_dossier("farm")
    review("farm", force=True)
    assert load_dossier("farm").evidence("project_plan")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["REGISTRY_DATA_DIR"] = str(data := Path(scratch, "data"))
        key = reviewed(small_farm(Path(scratch, "farm")))
        decide(key, "REQ-002", "reject", by="Test", channel="cli", comment="Send the lease.")
        review(key)
        save_project(load_project(key).model_copy(update={"path": "/submissions/farm"}))
        publish()
        for name in ("cache", "dagster"):
            shutil.rmtree(data / name)
        target = FIXTURES / f"v{Format().format_version}"
        shutil.make_archive(str(target), "xztar", data, owner="root", group="root")
