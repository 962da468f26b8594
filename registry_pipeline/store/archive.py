"""The zip that a completed review leaves: its reports, its log and a manifest.

The manifest holds the hash of every member, and the zip's comment holds the hash of every byte
before it, so that no part of the file, headers included, can change unseen.
"""

import hashlib
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Literal

import base58
from pydantic import ValidationError

from registry_pipeline.model.base import Frozen
from registry_pipeline.model.decision import Completion, Entry
from registry_pipeline.store.log import DECISION_LOG, BrokenLogError, format_log, parse_log

MANIFEST = "manifest.json"
MAX_BYTES = 2**30
"""Of an archive, and of its members together."""
_SEAL = b"registry-review sha256:"
_SEAL_BYTES = len(_SEAL) + 64
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError)


class Fingerprint(Frozen):
    path: str
    size_bytes: int
    sha256: str
    iri: str | None
    """The Regen content IRI. None for a submitted file that could not be reached."""


class Manifest(Frozen):
    format_version: Literal[1] = 1
    session_id: str
    completion: Completion
    log_entries: int
    log_head: str
    files: tuple[Fingerprint, ...]
    """The archive's other members."""
    submission: tuple[Fingerprint, ...]
    """The files that were reviewed, which the archive does not hold."""


def fingerprint(path: str, chunks: Iterable[bytes]) -> Fingerprint:
    sha256, blake2b, size = hashlib.sha256(), hashlib.blake2b(digest_size=32), 0
    for chunk in chunks:
        sha256.update(chunk)
        blake2b.update(chunk)
        size += len(chunk)
    iri = content_iri(blake2b.digest(), PurePosixPath(path).suffix[1:].lower())
    return Fingerprint(path=path, size_bytes=size, sha256=sha256.hexdigest(), iri=iri)


def content_iri(blake2b_256: bytes, extension: str) -> str:
    """The name under which Regen Ledger anchors a raw file."""
    version, raw, algorithm = 0, 0, 1
    encoded = base58.b58encode_check(bytes([version, raw, algorithm]) + blake2b_256).decode()
    return f"regen:{encoded}.{extension if re.fullmatch('[a-z0-9]{2,6}', extension) else 'bin'}"


def pack(
    key: str,
    completion: Completion,
    entries: Sequence[Entry],
    reports: Mapping[str, bytes],
    submission: Sequence[Fingerprint],
) -> bytes:
    members = {**reports, DECISION_LOG: format_log(entries)}
    manifest = Manifest(
        session_id=key,
        completion=completion,
        log_entries=len(entries),
        log_head=entries[-1].hash,
        files=tuple(fingerprint(name, [data]) for name, data in members.items()),
        submission=tuple(submission),
    )
    members[MANIFEST] = manifest.model_dump_json(indent=2).encode()
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        archive.comment = bytes(_SEAL_BYTES)
        for name, data in members.items():
            member = zipfile.ZipInfo(name, completion.at.timetuple()[:6])
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    body = written.getvalue()[:-_SEAL_BYTES]
    return body + _seal(body)


def inspect(data: bytes) -> tuple[Manifest | None, list[str]]:
    """An archive's manifest, and every way in which it is not as it was written."""
    faults = []
    if data[-_SEAL_BYTES:] != _seal(data[:-_SEAL_BYTES]):
        faults.append("the zip's bytes do not match its seal")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            listed = archive.infolist()
            if sum(member.file_size for member in listed) > MAX_BYTES:
                return None, ["it expands to more than any archive does", *faults]
            members = {member.filename: archive.read(member) for member in listed}
        manifest = Manifest.model_validate_json(members.pop(MANIFEST), extra="ignore")
    except (KeyError, ValidationError):
        return None, [f"it has no readable {MANIFEST}", *faults]
    except _ZIP_ERRORS as error:
        return None, [f"it cannot be unzipped ({error})", *faults]
    if len(listed) != len(members) + 1:
        faults.append("it holds one name twice")
    return manifest, [*_log_faults(manifest, members), *_file_faults(manifest, members), *faults]


def _file_faults(manifest: Manifest, members: Mapping[str, bytes]) -> Iterator[str]:
    expected = {file.path: file for file in manifest.files}
    for name in sorted(expected.keys() | members.keys()):
        if name not in members:
            yield f"{name} is missing"
        elif name not in expected:
            yield f"{name} was added"
        elif fingerprint(name, [members[name]]) != expected[name]:
            yield f"{name} was changed"


def _log_faults(manifest: Manifest, members: Mapping[str, bytes]) -> Iterator[str]:
    try:
        entries = parse_log(members.get(DECISION_LOG, b""), DECISION_LOG)
    except BrokenLogError as error:
        yield error.cause.rstrip(".")
        return
    # A chain cannot show that its own end is missing, so the manifest names the end.
    if not entries or (len(entries), entries[-1].hash) != (manifest.log_entries, manifest.log_head):
        yield f"{DECISION_LOG} does not end with the entry that completed the review"
        return
    last = entries[-1]
    logged = last.event | last.model_dump(mode="json", include={"by", "at", "channel"})
    if any(logged.get(k) != v for k, v in manifest.completion.model_dump(mode="json").items()):
        yield f"the outcome in {MANIFEST} is not the one in {DECISION_LOG}"


def _seal(body: bytes) -> bytes:
    return _SEAL + hashlib.sha256(body).hexdigest().encode()
