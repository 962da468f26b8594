"""The submitted files themselves, for as long as they are still the ones that were reviewed."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path

from registry_pipeline.model.errors import InputError, UnreadableFileError
from registry_pipeline.model.report import Report, ReportDocument
from registry_pipeline.readers.limits import MB
from registry_pipeline.readers.scan import describe
from registry_pipeline.readers.tree import Tree, open_tree
from registry_pipeline.store.archive import Fingerprint, fingerprint
from registry_pipeline.store.files import replacing
from registry_pipeline.store.projects import load_project


def original(key: str, document: ReportDocument, keep_in: Path) -> Path:
    """A copy under its hash, so that a zip is opened and a file is checked only once."""
    copy = keep_in / (document.sha256 or "unreached")
    if not copy.exists():
        with _open(key, [document]) as tree, replacing(copy, False) as draft:
            if not _is_unchanged(tree, document):
                raise InputError(
                    f"{document.filepath} has changed or gone since it was reviewed.",
                    "Check the files again.",
                )
            tree.copy(tree.entries[document.filepath], draft)
    return copy


def fingerprints(report: Report) -> list[Fingerprint]:
    """Of every file, sidecars too. One that cannot be reached keeps the hash in the report."""
    found: dict[str, list[Fingerprint]] = {}
    with (
        suppress(InputError, UnreadableFileError),
        _open(report.session_id, report.documents) as tree,
    ):
        for document in report.documents:
            if _is_unchanged(tree, document):
                found[document.filepath] = list(_fingerprints(tree, document))
    return [
        each
        for d in report.documents
        for each in found.get(d.filepath)
        or [
            Fingerprint(
                path=d.filepath, size_bytes=d.metadata.file_size_bytes, sha256=d.sha256, iri=None
            )
        ]
    ]


def _open(key: str, documents: Sequence[ReportDocument]) -> AbstractContextManager[Tree]:
    wanted = [path for document in documents for path in (document.filepath, *document.parts)]
    return open_tree(Path(load_project(key).path), wanted)


def _is_unchanged(tree: Tree, document: ReportDocument) -> bool:
    there = document.sha256 and {document.filepath, *document.parts} <= tree.entries.keys()
    return (
        bool(there) and describe(tree, document.filepath, document.parts).sha256 == document.sha256
    )


def _fingerprints(tree: Tree, document: ReportDocument) -> Iterator[Fingerprint]:
    for name in (document.filepath, *document.parts):
        with tree.open(tree.entries[name]) as stream:
            yield fingerprint(name, iter(partial(stream.read, MB), b""))
