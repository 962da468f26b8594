"""Joins lines into paragraphs."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from registry_pipeline.readers.items import LIST_MARK, Style
from registry_pipeline.readers.pdf.lines import LINE_END_HYPHEN, Line

_ENDS_SENTENCE = re.compile(r"[.:;?!…][\"'”’)\]]*\d{0,2}$|\]$")
_HANGS = re.compile(
    r"(?:[,&/(\ufffe-]|\b(?:a|an|the|of|to|and|or|in|on|by|for|with|from|is|are|at|as|under))$"
)
_CONTENTS_ENTRY = re.compile(r"[.…·_]{4} ?\S{1,5}$")
_HYPHENATED = re.compile(r"(\w*)\ufffe ?(\w*)")
_PLAIN_PITCH = 1.2


def line_pitch(pages: Sequence[Sequence[Line]]) -> float:
    """The document's usual distance between lines, in font sizes."""
    pitches = Counter(
        round((b.box[3] - a.box[3]) / a.style.size, 1)
        for lines in pages
        for a, b in pairwise(lines)
        if a.style.size and b.text[0].islower() and 0.9 < (b.box[3] - a.box[3]) / a.style.size < 2.6
    )
    return max(_PLAIN_PITCH, pitches.most_common(1)[0][0]) if pitches else _PLAIN_PITCH


def continues(above: Line, line: Line, right: float, pitch: float) -> bool:
    """Whether `line` carries on the paragraph of `above`, in a column that ends at `right`."""
    size = max(above.style.size, line.style.size, 1)
    drop = (line.box[3] - above.box[3]) / size
    if abs(drop) < 0.6:
        return -size < line.box[0] - above.box[2] < 1.5 * size
    if _CONTENTS_ENTRY.search(above.text[-12:]):
        return False
    ended = _ENDS_SENTENCE.search(above.text[-6:])
    hangs = not ended and _HANGS.search(above.text[-8:])
    full = right - above.box[2] < (len(line.text.split()[0]) + 2) * size * 0.6
    alike = above.style == line.style
    if LIST_MARK.match(line.text) and not (hangs and full and line.text[0].isdigit()):
        return False
    if not ended and line.text[0].islower() and abs(above.style.size - line.style.size) <= 1:
        return 0 < drop < pitch * 1.7 or (drop < 0 and full and alike)
    if not 0 < drop <= pitch * 1.25:
        return False
    if hangs:
        return abs(above.style.size - line.style.size) <= 1
    return alike and (
        full or (not ended and above.box[2] - above.box[0] > 0.8 * (right - line.box[0]))
    )


def paragraph_style(lines: Sequence[Line]) -> Style:
    weights: Counter[Style] = Counter()
    for line in lines:
        weights[line.style] += len(line.text)
    return weights.most_common(1)[0][0]


def paragraph_text(lines: Sequence[Line], words: frozenset[str]) -> str:
    """One line of text. A line-end hyphen stays only in what looks like a compound."""

    def mend(match: re.Match[str]) -> str:
        head, tail = match.groups()
        if (head + tail).lower() in words:
            return head + tail
        broken = head.isalpha() and tail.isalpha() and tail.islower()
        compound = head.lower() in words and (tail in words or len(head) > 3)
        return head + tail if broken and not compound else f"{head}-{tail}"

    text = " ".join(line.text for line in lines)
    return _HYPHENATED.sub(mend, text) if LINE_END_HYPHEN in text else text


def vocabulary(pages: Sequence[Sequence[Line]]) -> frozenset[str]:
    """The document's unbroken words."""
    text = " ".join(line.text for lines in pages for line in lines).lower()
    tokens = set(text.replace(f"{LINE_END_HYPHEN} ", LINE_END_HYPHEN).split())
    whole = (token for token in tokens if LINE_END_HYPHEN not in token)
    return frozenset(word for token in whole for word in re.findall(r"\w+", token))
