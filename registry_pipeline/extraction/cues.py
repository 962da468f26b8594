"""Matches cues, as `model.cues` defines them, against text."""

import re
from collections.abc import Iterable, Iterator

from registry_pipeline.model.cues import compile_cue
from registry_pipeline.text.normalize import plain


def hits(cue: str, text: str) -> list[re.Match[str]]:
    return list(_hits(cue, plain(text)))


def matches(cue: str, text: str) -> bool:
    return any(_hits(cue, plain(text)))


def _hits(cue: str, text: str) -> Iterator[re.Match[str]]:
    compiled = compile_cue(cue)
    for hit in compiled.key.finditer(text):
        if all(_is_near(hit, pattern, *reach) for pattern, reach in compiled.context):
            yield hit


def _is_near(hit: re.Match[str], pattern: re.Pattern[str], before: int, after: int) -> bool:
    longest = 60
    window = max(0, hit.start() - before - longest), hit.end() + after + longest
    return any(
        (before and other.start() <= hit.start() <= other.end() + before)
        or (after and hit.start() <= other.start() <= hit.end() + after)
        for other in pattern.finditer(hit.string, *window)
    )


def first_matching(cues: Iterable[str], text: str) -> int | None:
    """The position in `cues` of the first that matches."""
    return next((n for n, cue in enumerate(cues) if matches(cue, text)), None) if text else None


def any_matches(cues: Iterable[str], text: str) -> bool:
    return first_matching(cues, text) is not None
