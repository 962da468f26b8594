"""Versions that follow from content, so that nobody has to remember to raise one."""

import hashlib
from functools import cache
from pathlib import Path

from pydantic_core import to_json

_PACKAGE = Path(__file__).parent.parent
_FOUNDATIONS = ("model", "text", "extraction")


def digest(value: object) -> str:
    """The version of anything that pydantic can write as JSON."""
    return hashlib.sha256(to_json(value)).hexdigest()[:20]


def code_version(*parts: str) -> str:
    """The version of these packages or files, and of all that the layer rules let them import."""
    return digest([_source_version(part) for part in (*_FOUNDATIONS, *parts)])


@cache
def _source_version(part: str) -> str:
    root = _PACKAGE / part
    paths = sorted(root.rglob("*")) if root.is_dir() else [root]
    found = hashlib.sha256()
    for path in paths:
        if path.parent.name != "__pycache__" and not path.name.startswith(".") and path.is_file():
            found.update(path.name.encode() + path.read_bytes())
    return found.hexdigest()
