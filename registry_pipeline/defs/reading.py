"""Turns files into documents, parsing only what the content cache lacks."""

from collections.abc import Callable, Sequence
from pathlib import Path

from registry_pipeline.model.document import Content, Document
from registry_pipeline.model.files import SubmissionFile
from registry_pipeline.model.project import Project
from registry_pipeline.readers.read import is_lasting, read_files, read_pictures
from registry_pipeline.review.pictures import wanted
from registry_pipeline.store.cache import cache_content, cached_content

Tell = Callable[[float, str], None]
"""Takes the share that is done, and what is being done now."""


def read_documents(
    project: Project, files: Sequence[SubmissionFile], tell: Tell, force: bool = False
) -> tuple[Document, ...]:
    root = Path(project.path)
    contents: dict[SubmissionFile, Content] = {}
    for file in files:
        if not (force or file.problem) and (content := cached_content(file)):
            contents[file] = content
    unread = [file for file in files if file not in contents]
    if unread:
        tell(0, f"Reading {unread[0].filename}")
    for done, (file, content) in enumerate(read_files(root, unread), 1):
        contents[file] = content
        if is_lasting(file, content):
            cache_content(file, content)
        if done < len(unread):
            tell(0.7 * done / len(unread), f"Reading {unread[done].filename}")

    documents = []
    for number, file in enumerate(files, 1):
        document = Document(document_id=f"DOC-{number:03}", file=file, content=contents[file])
        if requests := wanted(document):
            seen = None if force else cached_content(file, requests)
            if seen is None:
                tell(0.7 + 0.3 * number / len(files), f"Reading the pictures in {file.filename}")
                seen = read_pictures(root, file, document.content, requests)
                if is_lasting(file, seen):
                    cache_content(file, seen, requests)
            document = document.model_copy(update={"content": seen})
        documents.append(document)
    return tuple(documents)
