"""Matches cues, as `model.cues` defines them, against text."""

import re
from collections.abc import Iterable

from registry_pipeline.model.cues import compile_cue
from registry_pipeline.text.normalize import plain


def hits(cue: str, text: str) -> list[re.Match[str]]:
    """Every match of the cue's last part, if all of its parts match."""
    *context, last = compile_cue(cue)
    text = plain(text)
    return list(last.finditer(text)) if all(part.search(text) for part in context) else []


def matches(cue: str, text: str) -> bool:
    text = plain(text)
    return all(part.search(text) for part in compile_cue(cue))


def first_matching(cues: Iterable[str], text: str) -> int | None:
    """The position in `cues` of the first that matches."""
    return next((n for n, cue in enumerate(cues) if matches(cue, text)), None) if text else None


def any_matches(cues: Iterable[str], text: str) -> bool:
    return first_matching(cues, text) is not None
