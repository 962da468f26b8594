"""The small pattern language of checklists and vocabularies.

A cue is one or more regular expressions joined by ` & `, all of which must match. Each matches
from the start of a word and without regard to case, so `consult` finds "Consultation".
"""

import re
from functools import cache


@cache
def compile_cue(cue: str) -> tuple[re.Pattern[str], ...]:
    return tuple(re.compile(rf"\b(?:{part})", re.IGNORECASE) for part in cue.split(" & "))
