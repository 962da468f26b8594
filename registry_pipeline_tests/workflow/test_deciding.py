import json
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from registry_pipeline.cli.main import main
from registry_pipeline.model.errors import InputError
from registry_pipeline.reports.render import SUFFIXES
from registry_pipeline.store.archive import fingerprint
from registry_pipeline.workflow import decide as deciding
from registry_pipeline.workflow.complete import complete, reopen, verify
from registry_pipeline.workflow.diff import diff
from registry_pipeline.workflow.review import review
from registry_pipeline.workflow.status import current_report
from registry_pipeline_tests.generator import EXAMPLE, plan
from registry_pipeline_tests.reviewed import KEY, SIGNED, decide_all, reviewed_example, text_of

BY = ["--by", SIGNED["by"]]
PLAN = "Project Plan.pdf"


@pytest.fixture(autouse=True)
def folder(data_dir):
    return reviewed_example(data_dir)


def item(name):
    return deciding.find_item(current_report(KEY), name)


def exports(tmp_path):
    for format in SUFFIXES:
        assert main(["report", KEY, "--format", format, "--output", str(tmp_path / "out")]) == 0
        yield format, text_of((tmp_path / "out").read_bytes(), format)


def test_a_rejection_is_in_every_export_outlasts_a_rerun_and_goes_stale(folder, tmp_path, capsys):
    def check(stale):
        for format, text in exports(tmp_path):
            if format == "json":
                found = json.loads(text)["requirements"][1]
                assert (found["requirement_id"], found["human_comments"]) == (
                    "REQ-002",
                    "Wrong title.",
                )
                assert (found["decision"]["action"], found["decision"]["stale"]) == (
                    "reject",
                    stale,
                )
            else:
                assert all(word in text for word in ("Rejected", "Wrong title.", SIGNED["by"])), (
                    format
                )
                assert ("Stale" in text) == stale, format

    assert main(["decide", KEY, "REQ-002", "--reject", "--comment", "Wrong title.", *BY]) == 0
    deciding.decide(KEY, "REQ-013", "approve", **SIGNED)
    check(stale=False)
    assert main(["review", str(folder), "--force"]) == 0
    check(stale=False)
    assert current_report(KEY).report_version == 1

    (folder / PLAN).write_bytes(plan(replace(EXAMPLE, owner="Rowland Varley", buffer_percent=20)))
    (folder / "Land/Farm Records.xlsx").rename(folder / "Records.xlsx")
    assert main(["review", str(folder)]) == 0
    check(stale=True)
    assert not item("REQ-013").decision.stale

    changes = diff(KEY)
    assert (changes.from_version, changes.to_version, changes.stale) == (1, 2, ("REQ-002",))
    assert [(change.name, change.note) for change in changes.files] == [
        (PLAN, "changed"),
        ("Records.xlsx", "renamed from Land/Farm Records.xlsx"),
    ]
    capsys.readouterr()
    assert main(["diff", KEY]) == 0
    printed = capsys.readouterr().out
    assert "buffer_percent: 15 -> 20" in printed
    assert "REQ-018 Risk Management: partial -> covered" in printed
    with pytest.raises(InputError, match=r"REQ-002 \(stale\)"):
        complete(KEY, "on_hold", **SIGNED)


def test_a_decision_follows_its_validation_when_ids_shift(folder):
    before = next(v for v in current_report(KEY).validations if v.validation_type == "land_tenure")
    deciding.decide(KEY, before.validation_id, "approve", **SIGNED)
    shutil.rmtree(folder / "Round 1")
    review(KEY)
    (after,) = (v for v in current_report(KEY).validations if v.decision)
    assert (after.key, after.decision.stale) == (before.key, False)
    assert after.validation_id != before.validation_id


def test_a_changed_attachment_makes_its_row_stale_though_no_quote_changes(folder):
    deciding.accept_covered(KEY, **SIGNED)
    boundary = folder / "Land/Boundary.geojson"
    boundary.write_bytes(boundary.read_bytes() + b"\n")
    review(KEY)
    assert diff(KEY).stale == ("REQ-004",)
    assert deciding.accept_covered(KEY, **SIGNED) == []


def test_accepting_covered_rows_leaves_flagged_and_decided_ones_alone():
    deciding.decide(KEY, "REQ-005", "reject", **SIGNED)
    covered = {r.item_id for r in current_report(KEY).requirements if r.status == "covered"}
    assert set(deciding.accept_covered(KEY, **SIGNED)) == covered - {"REQ-005"}
    assert (item("REQ-005").decision.action, item("REQ-018").decision) == ("reject", None)
    assert deciding.accept_covered(KEY, **SIGNED) == []


def test_people_deciding_at_once_all_count():
    ids = [requirement.item_id for requirement in current_report(KEY).requirements]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda i: deciding.decide(KEY, i, "approve", by=i, channel="agent"), ids))
    assert [found.decision.by for found in current_report(KEY).requirements] == ids


def test_evidence_and_file_corrections_change_the_findings_and_outlast_a_rerun():
    removed, words = item("REQ-013").evidence_snippets[0], item("REQ-006").evidence_snippets[0].text
    deciding.remove_evidence(KEY, "REQ-013", removed.document_id, removed.text, **SIGNED)
    deciding.add_evidence(KEY, "REQ-023", PLAN, words.upper(), **SIGNED)
    deciding.add_evidence(KEY, "REQ-008", "land cover map.pdf", **SIGNED)
    deciding.reclassify(KEY, "Title Register.pdf", "attestation", **SIGNED)
    assert main(["reclassify", KEY, "Land/Title Register.pdf", "--role", "reference", *BY]) == 0
    for force in (False, True):
        review(KEY, force=force)
        added = item("REQ-023").evidence_snippets[0]
        assert (added.text, added.origin) == (words, "reviewer")
        assert item("REQ-008").evidence_snippets[0].text == "Land Cover Map.pdf"
        assert removed.text not in [snippet.text for snippet in item("REQ-013").evidence_snippets]
        title = deciding.find_document(current_report(KEY), "Title Register.pdf")
        assert (title.classification, title.role) == ("attestation", "reference")
        assert title.document_id not in item("REQ-002").mapped_documents


def test_completing_locks_archives_and_can_be_undone_only_in_the_open(folder, tmp_path, capsys):
    copy = tmp_path / "copy.zip"
    finish = ["complete", KEY, *BY, "--output", str(copy), "--outcome"]
    assert main([*finish, "conditional"]) == 2
    assert "REQ-018" in capsys.readouterr().err
    decide_all("request_revision")
    assert main([*finish, "approved"]) == 2
    assert main([*finish, "conditional"]) == 0
    assert main(["verify", str(copy)]) == 0

    manifest = verify(copy).manifest
    assert fingerprint(PLAN, [(folder / PLAN).read_bytes()]) in manifest.submission
    with zipfile.ZipFile(copy) as archive:
        assert {f"report{suffix}" for suffix in SUFFIXES.values()} < set(archive.namelist())
        assert "Approved with conditions" in text_of(archive.read("report.pdf"), "pdf")

    assert main(["decide", KEY, "REQ-001", "--approve", *BY]) == 2
    assert main([*finish, "conditional"]) == 2
    assert main(["review", str(folder), "--force"]) == 2
    reopen(KEY, comment="New title.", **SIGNED)
    deciding.decide(KEY, "REQ-001", "approve", **SIGNED)
    kinds = [act.event.kind for act in current_report(KEY).history]
    assert kinds[-3:] == ["completed", "reopened", "decided"]

    copy.write_bytes(copy.read_bytes().replace(b"report.md", b"report.mx"))
    capsys.readouterr()
    assert main(["verify", str(copy)]) == 2
    assert "report.md is missing" in capsys.readouterr().err


@pytest.mark.slow
def test_nobody_completes_over_files_that_changed_unseen(folder):
    decide_all()
    (folder / "Note.txt").write_text("A late note.")
    with pytest.raises(InputError, match="now at version 2"):
        complete(KEY, "approved", **SIGNED)
    shutil.rmtree(folder)
    kept = complete(KEY, "approved", **SIGNED)
    assert {file.iri for file in verify(kept).manifest.submission} == {None}
    kept.unlink()  # As if the process had been killed before it wrote the archive.
    assert verify(complete(KEY, "approved", **SIGNED)).manifest.completion.outcome == "approved"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["decide", "other", "REQ-001", "--approve", *BY], "no review"),
        (["decide", KEY, "REQ-099", "--approve", *BY], "REQ-001 to REQ-023"),
        (["decide", KEY, "VAL-001", "--approve", *BY], "not flagged"),
        (["decide", KEY, "REQ-001", *BY], "exactly one"),
        (["decide", KEY, "REQ-001", "--approve", "--reject", *BY], "exactly one"),
        (["decide", KEY, "REQ-001", "--approve", "--by", " "], "who did this"),
        (["decide", KEY, "REQ-001", "--reject", "--comment", "\udcff", *BY], "UTF-8"),
        (["evidence", "add", KEY, "REQ-001", PLAN, "--quote", "made up", *BY], "does not write"),
        (["evidence", "add", KEY, "REQ-001", "../x.pdf", *BY], "no files"),
        (["evidence", "remove", KEY, "REQ-001", PLAN, "--quote", "made up", *BY], "no such"),
        (["reclassify", KEY, "S2_Tile_metadata.json", "--role", "reference", *BY], "2 files"),
        (["reclassify", KEY, PLAN, *BY], "nothing to correct"),
        (["reopen", KEY, *BY], "not complete"),
        (["diff", KEY, "--since", "7"], "no version 7"),
        (["report", KEY, "--output", "{folder}/r.md"], "never written to"),
        (["report", KEY, "--output", "{data}/projects/larch-farm/project.json"], "stored"),
        (["report", KEY, "--output", "{data}/new/"], "is not a folder"),
        (["report", KEY, "--output", "{data}/review.doc"], "No format is named .doc"),
        (["report", KEY, "--output", "{data}/cache.txt/r.md"], "cannot be written"),
        (["verify", "{folder}"], "not an archive"),
        (["verify", "{folder}/Project Plan.pdf"], "cannot be unzipped"),
    ],
)
def test_bad_input_gets_one_line_and_logs_nothing(arguments, cause, folder, data_dir, capsys):
    (data_dir / "cache.txt").touch()
    capsys.readouterr()
    assert main([word.format(folder=folder, data=data_dir) for word in arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert current_report(KEY).history == ()
