"""What was read from each file, kept by its hash and shared between projects."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from registry_pipeline.model.document import Content, OcrRequest
from registry_pipeline.model.files import SubmissionFile
from registry_pipeline.store.files import data_dir, write_whole
from registry_pipeline.store.versions import code_version, digest


def cached_content(file: SubmissionFile, pictures: Sequence[OcrRequest] = ()) -> Content | None:
    """The file's content with these pictures read, if this version of the readers has made it."""
    try:
        return Content.model_validate_json(_path(file, pictures).read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


def cache_content(
    file: SubmissionFile, content: Content, pictures: Sequence[OcrRequest] = ()
) -> None:
    # A file that a power cut leaves torn is only a miss, so there is no need to wait for the disk.
    write_whole(_path(file, pictures), content.model_dump_json(), durable=False)


def forget_content(file: SubmissionFile, pictures: Sequence[OcrRequest] = ()) -> None:
    _path(file, pictures).unlink(missing_ok=True)


def _path(file: SubmissionFile, pictures: Sequence[OcrRequest]) -> Path:
    name = digest([file.sha256, pictures])
    return data_dir() / "cache" / "content" / code_version("readers") / f"{name}.json"
