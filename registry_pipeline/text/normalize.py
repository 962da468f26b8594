"""Text made fit for matching, with a way back to the letters that were really written."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

_SIMPLE = str.maketrans(
    dict.fromkeys("‘’‚‛′´`ʼ", "'")
    | dict.fromkeys("“”„‟″«»", '"')
    | dict.fromkeys("‐‑‒–—―−﹘﹣－", "-")
)
_TYPESET = re.compile(f"[{''.join(map(chr, _SIMPLE))}]")
_INVISIBLE = frozenset("\u00ad\u200b\u200c\u200d\u2060\ufeff")
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True, slots=True)
class Normalized:
    """Folded text that remembers where each of its characters came from."""

    text: str
    source: str
    origins: Sequence[int]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The part of the source that gave `text[start:end]`."""
        first = self.origins[start] if start < len(self.origins) else len(self.source)
        if end <= start:
            return first, first
        last = self.origins[end - 1] + 1
        while last < len(self.source) and unicodedata.combining(self.source[last]):
            last += 1
        return first, last

    def find(self, phrase: str) -> tuple[int, int] | None:
        """Where the source first holds a phrase, however either is cased, spaced or typeset."""
        wanted = fold(phrase)
        at = self.text.find(wanted) if wanted else -1
        return self.span(at, at + len(wanted)) if at >= 0 else None


def plain(text: str) -> str:
    """Straight quotes and hyphens. The length and case stay, so offsets hold for the source."""
    return text if text.isascii() else _TYPESET.sub(lambda m: m[0].translate(_SIMPLE), text)


def fold(text: str) -> str:
    """Lower case, with plain quotes and dashes, single spaces, and no ligatures or accents."""
    folded = text.lower().replace("`", "'") if text.isascii() else "".join(map(_fold_one, text))
    return " ".join(folded.split())


def normalize(source: str) -> Normalized:
    """`fold`, for callers that must quote what they matched."""
    text = fold(source)
    if len(text) == len(source) and source.isascii():
        return Normalized(text, source, range(len(text)))
    origins: list[int] = []
    after_space = True
    for index, character in enumerate(source):
        for folded in _fold_one(character):
            if not (after_space and folded.isspace()):
                origins.append(index)
            after_space = folded.isspace()
    return Normalized(text, source, origins[: len(text)])


def words(text: str) -> list[str]:
    """The folded runs of letters and digits."""
    return _WORD.findall(fold(text))


@cache
def _fold_one(character: str) -> str:
    if character in _INVISIBLE:
        return ""
    # Decomposing can bring out capitals (℃), and folding can bring out accents (İ).
    parts = unicodedata.normalize("NFKD", character.translate(_SIMPLE)).casefold()
    return "".join(c for c in parts if not unicodedata.combining(c)).translate(_SIMPLE)
