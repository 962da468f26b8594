"""What each document is, and the submission seen through that."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from registry_pipeline.model.base import Frozen
from registry_pipeline.model.document import Document

DocumentType = Literal[
    "project_plan",
    "baseline_report",
    "monitoring_report",
    "ghg_emissions",
    "land_tenure",
    "gis_shapefile",
    "land_cover_map",
    "methodology_reference",
    "registry_review",
    "attestation",
    "management_records",
    "sampling_plan",
    "lab_results",
    "model_output",
    "imagery",
    "imagery_metadata",
    "unknown",
]
DocumentRole = Literal["evidence", "reference", "superseded", "duplicate"]


class Classification(Frozen):
    document_id: str
    classification: DocumentType
    confidence: float
    classification_method: Literal["content", "format", "filename", "reviewer", "none"]
    role: DocumentRole
    replaced_by: str | None = None
    """The document that is used instead of a duplicate or a superseded one."""
    notes: tuple[str, ...] = ()


class FileCorrection(Frozen):
    """A reviewer's word on a file, which outvotes the classifier."""

    filepath: str
    sha256: str
    classification: DocumentType | None = None
    role: DocumentRole | None = None


@dataclass(frozen=True)
class Dossier:
    """A submission's documents with their classifications."""

    documents: Sequence[Document]
    classifications: Sequence[Classification]

    @cached_property
    def _by_id(self) -> dict[str, tuple[Document, Classification]]:
        classified = {found.document_id: found for found in self.classifications}
        return {d.document_id: (d, classified[d.document_id]) for d in self.documents}

    def document(self, document_id: str) -> Document:
        return self._by_id[document_id][0]

    def classification(self, document_id: str) -> Classification:
        return self._by_id[document_id][1]

    def evidence(self, *types: DocumentType) -> list[Document]:
        """The readable documents that may be cited, of these types or else of any."""
        return [
            document
            for document, found in self._by_id.values()
            if found.role == "evidence"
            and document.content.read_status in ("read", "partial")
            and (not types or found.classification in types)
        ]

    def unread(self) -> list[Document]:
        """The documents that might hold evidence in a part that could not be read."""
        return [
            document
            for document, found in self._by_id.values()
            if found.role == "evidence" and document.content.read_status != "read"
        ]
