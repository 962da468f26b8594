"""Wording shared by the readers' notes."""

from collections.abc import Sequence


def listed(things: Sequence[object], most: int = 8) -> str:
    more = f" and {len(things) - most:,} more" if len(things) > most else ""
    return ", ".join(map(str, things[:most])) + more


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
