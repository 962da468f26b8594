import io
import json
import zipfile

import pytest

from registry_pipeline.model.decision import Completed, Decided
from registry_pipeline.review.decisions import completion
from registry_pipeline.store import archive
from registry_pipeline.store.log import DECISION_LOG, append


@pytest.fixture
def packed(tmp_path):
    events = [Decided(item=f"REQ-00{n}", action="reject", basis="") for n in (1, 2)]
    events.append(Completed(outcome="not_approved", report_version=1))
    entries = append(tmp_path / "log.jsonl", events, by="Ann", channel="cli")
    return archive.pack("farm", completion(entries), entries, {"report.md": b"# Review"}, [])


def repacked(data, change):
    """As someone would who knows the format: with the manifest's hashes and the seal made good."""
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        members = {name: source.read(name) for name in source.namelist()}
    manifest = json.loads(members.pop(archive.MANIFEST))
    change(members, manifest)
    manifest["files"] = [archive.fingerprint(n, [d]).model_dump() for n, d in members.items()]
    with zipfile.ZipFile(written := io.BytesIO(), "w") as target:
        target.comment = bytes(archive._SEAL_BYTES)
        for name, content in (members | {archive.MANIFEST: json.dumps(manifest)}).items():
            target.writestr(name, content)
    body = written.getvalue()[: -archive._SEAL_BYTES]
    return body + archive._seal(body)


def test_iris_match_the_published_vectors():
    file = archive.fingerprint("a/b.TXT", [b"\1\2", b"\3\4\5"])
    assert file.iri == "regen:112xweSfenTPX2GkbhescHosnL2KfTx1xW7zL9fjrY7apDeZkA3h.txt"
    for extension in ("bin", "", "geojson"):
        iri = archive.content_iri(b"abcdefghijklmnopqrstuvwxyz123456", extension)
        assert iri == "regen:113gdjFKcVCt13Za6vN7TtbgMM6LMSjRnu89BMCxeuHdkJ1hWUmy.bin"


def test_every_changed_byte_is_found(packed):
    manifest, faults = archive.inspect(packed)
    assert (manifest.completion.outcome, faults) == ("not_approved", [])
    for at in range(len(packed)):
        assert archive.inspect(packed[:at] + bytes([packed[at] ^ 1]) + packed[at + 1 :])[1], at
    for other in (b"", packed[:-1], packed + b"\0", b"\0" + packed):
        assert archive.inspect(other)[1]


def test_a_changed_member_is_named(packed):
    with (
        zipfile.ZipFile(io.BytesIO(packed)) as old,
        zipfile.ZipFile(out := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"# Review", b"# Preview"))
        new.writestr("extra.txt", "")
    assert archive.inspect(out.getvalue())[1][:2] == [
        "extra.txt was added",
        "report.md was changed",
    ]


@pytest.mark.parametrize(
    "edit",
    [
        lambda a, b, c: [a.replace(b"reject", b"approve"), b, c],
        lambda a, b, c: [a, c],
        lambda a, b, c: [a, b],
        lambda a, b, c: [b, a, c],
        lambda a, b, c: [],
    ],
)
def test_a_changed_log_is_found_even_under_fresh_hashes(packed, edit):
    def change(members, _):
        members[DECISION_LOG] = b"".join(edit(*members[DECISION_LOG].splitlines(keepends=True)))

    assert archive.inspect(repacked(packed, lambda *_: None))[1] == []
    (fault,) = archive.inspect(repacked(packed, change))[1]
    assert fault.startswith(DECISION_LOG)


def test_the_manifest_cannot_claim_another_outcome(packed):
    forged = repacked(packed, lambda _, manifest: manifest["completion"].update(outcome="approved"))
    assert "outcome" in archive.inspect(forged)[1][0]
