"""The small pattern language of checklists and vocabularies.

A cue is a regular expression that matches from the start of a word, without regard to case, so
`consult` finds "Consultation". It may follow patterns that have to stand near it:
`a & b` is b with a on either side, `a > b` is b shortly after a, and `a < b` is b shortly before a.
"""

import re
from dataclasses import dataclass
from functools import cache

_REACH = {"&": (100, 100), ">": (60, 0), "<": (0, 45)}
"""How many characters may lie between the two, with the context before and with it after."""


@dataclass(frozen=True)
class CompiledCue:
    key: re.Pattern[str]
    context: tuple[tuple[re.Pattern[str], tuple[int, int]], ...]
    lower_case: bool
    """Whether to match it against lower-cased text, which is twice as fast as ignoring case."""


@cache
def compile_cue(cue: str) -> CompiledCue:
    lower_case = not re.search(r"(?<!\\)[A-Z]", cue)
    flags = re.NOFLAG if lower_case else re.IGNORECASE
    parts = re.split(r" ([&<>]) ", cue)
    *context, key = (re.compile(rf"\b(?:{part})", flags) for part in parts[::2])
    reaches = (_REACH[sign] for sign in parts[1::2])
    return CompiledCue(key, tuple(zip(context, reaches, strict=True)), lower_case)
