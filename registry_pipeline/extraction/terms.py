"""The terms of a project as one document states them: dates, periods, buffer and versions."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from registry_pipeline.extraction import stance
from registry_pipeline.extraction.locate import Located, Place, Reading, Statement
from registry_pipeline.model.document import Document
from registry_pipeline.model.fact import Claim, Fact, Value
from registry_pipeline.text import dates, quantities
from registry_pipeline.text.normalize import plain


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_START_DATE = (
    r"(?:project )?(?:start(?:ing)?|commencement|inception|adoption) date|date of (?:commencement"
    r"|start|inception)|project (?:start|commencement)\W*$|when did .{0,30}(?:start|begin|commence)"
)
_STARTS = _pattern(
    r"\b(?:project(?:'s)? start(?:ing)? date|start(?:ing)? date of the project|project (?:activit(?:y|ies)"
    r" )?(?:\w+ly )?(?:started|starts|began|begins|commenced|commences|will (?:start|begin|commence)))"
    r"\b[^.;]{0,30}$"
)
_OTHER_START = _pattern(
    r"\b(?:crediting|permanence|monitoring|sampling|reporting|lease)\b[^.;]{0,50}$"
)
_SUBJECTS = {
    "crediting": _pattern(
        r"\bcredit(?:ing)? (?:period|term)(?! buffer)|\bcredits? (?:will be |are )?(?:issued|generated|earned|claimed) (?:for|over)\b"
    ),
    "permanence": _pattern(
        r"(?<!non-)(?<!non )\bpermanence(?! (?:reversal|buffer|risk|monitoring round))"
    ),
    "other": _pattern(
        r"\b(?:lease|tenancy|rotation|baseline|monitoring (?:period|interval|round)s?|average|history"
        r"|records|contract|project (?:lifetime|longevity|length)|re-?sampl\w+|verifi\w+)"
    ),
}
_HEADINGS = {
    "crediting": (r"credit(?:ing)? (?:period|term)", r"how long & credit"),
    "permanence": (
        r"(?<!non-)(?<!non )permanence(?! (?:reversal|buffer|risk))",
        r"how long & (?:carbon|stor|kept|maintain)",
    ),
}
_NOT_A_LENGTH_BEFORE = _pattern(
    r"\b(?:every|each|first|last|past|previous|preceding|prior|within|after|final|at|year|in|\+)"
    r"(?: the)? ?$"
)
_NOT_A_LENGTH_AFTER = _pattern(
    r"\s*(?:respectively )?(?:before|prior|ago|preceding|earlier|later|old|intervals?|average|rolling"
    r"|after (?:the )?project (?:init|start|adopt|term ends))"
)
_RENEWAL = _pattern(
    r"\b(?:renew\w*|exten[ds]\w*|further|another|additional|maximum|second)\b[^.;]{0,40}$"
)
_TO = _pattern(r"\b(?:to|until|till|through|and|end\w*|expir\w+|finish\w*|clos\w+)\b|-")
_ENDS = _pattern(r"\b(?:end\w*|until|till|expir\w+|finish\w*|clos\w+|through|to)\b[^.;]{0,14}$")
_BEGINS = _pattern(r"\b(?:start\w*|begin\w*|began|commenc\w+|from|opens?)\b[^.;]{0,14}$")
_NEAR = 70

_BUFFER_HEADINGS = (
    r"buffer(?! (?:zone|strip))",
    r"non-?permanence risk rating",
    r"risk (?:reserve|pool)",
)
_BUFFER = _pattern(
    r"\bbuffer(?! (?:zones?|strips?|areas?|of \d+ ?m\b))\b|\bnon-? ?permanence risk rating"
    r"|\b(?:risk|reversal|insurance|shared|pooled) (?:reserve|pool)"
)
_BUFFER_SENSE = _pattern(r"\b(?:credit|issu|pool|contribut|rating|account|vcu|withh|tonne|reserve)")
_SHARE_OF_BUFFER = _pattern(r"\)? of (?:the |this |that )?(?:\w+ )?(?:buffer|contribution|pool)")
_KEPT = _pattern(r"\b(?:remaining|other|balance of|rest)\b[^.;%]{0,12}$")
_NOT_BUFFER_AFTER = _pattern(
    r"[^.;%]{0,45}\b(?:(?:to|for|by) the (?:landowner|owner|farmer|proponent)|(?:is|are|be) (?:sold|tradable|issued to))"
)
_ONE_IN = _pattern(r"\bone (?:credit |tonne )?(?:in|out of) (?:every )?(\w+)")

_VERSION = _pattern(
    r"(?:\b(?:version|ver\.?|edition|release|revision|rev\.?)(?: number| no\.?)?:? ?(?:is )?|\b)v?\.? ?(?<![\d.])(\d{1,2}(?:\.\d{1,2}){0,3})(?![\d%/]|\.\d)"
)
_VERSIONED = {
    "methodology_version": _pattern(
        r"\bmethodolog(?:y|ies)\b(?! requirements)|\b(?:VM|AR-ACM|AR-AMS|ACM)\s?\d{3,4}\b"
    ),
    "credit_class_version": _pattern(r"\bcredit(?:ing)? (?:class|protocol)\b"),
    "": _pattern(
        r"\b(?:guide|standard|template|tool|module|document|plan|form|calculator|requirements|https?|software|V[TM]D?\d{4})\b"
    ),
}


@dataclass(frozen=True)
class _Candidate:
    name: str
    value: Value
    where: Located
    offset: int = 0
    problem: str | None = None
    note: str | None = None
    weak: bool = False
    """A quoted rule or a passing mention: used only if the project gives no value of its own."""


def start_date(reading: Reading) -> dt.date | None:
    candidates = list(_start_dates(reading))
    value = _settle(candidates).value if candidates else None
    return dt.date.fromisoformat(str(value)) if value else None


def read_terms(document: Document) -> list[Fact]:
    reading = Reading(document)
    candidates = [
        *_start_dates(reading),
        *_period(reading, "crediting"),
        *_period(reading, "permanence"),
        *_buffers(reading),
        *_versions(reading),
    ]
    names = dict.fromkeys(candidate.name for candidate in candidates)
    return [_settle([c for c in candidates if c.name == name]) for name in names]


def _settle(candidates: Sequence[_Candidate]) -> Fact:
    """The project's own value from the section that asks for it, and whatever disagrees."""
    best = min(
        candidates,
        key=lambda c: (
            c.weak,
            -c.where.place,
            c.where.statement.source.section is None or c.where.statement.source.page == 1,
        ),
    )
    others = {c.value: c for c in reversed(candidates) if not c.weak and c.value != best.value}
    return Fact(
        name=best.name,
        value=best.value,
        citation=best.where.statement.cite(best.offset),
        conflicts=tuple(
            Claim(label=c.note or c.name, value=c.value, citation=c.where.statement.cite(c.offset))
            for c in others.values()
        ),
        problem=best.problem,
        note=best.note,
    )


def _asserted(statement: Statement, text: str, start: int, end: int) -> bool:
    """Whether a value is neither denied nor offered as an illustration."""
    example = re.search(r"(?i)\b(?:for example|e\.g\.|for instance|if)\b[^;]*$", text[:start])
    return not example and not stance.is_denied(text, start, end)


def _is_rule(text: str, offset: int) -> bool:
    first, last = stance.clause_at(text, offset)
    own = re.search(
        r"(?i)\b(?:we|our|this project|the project) (?:will|has|have|is)\b", text[first:offset]
    )
    return stance.quotes_rule(text[first:last]) and not own


def _date(name: str, hit: dates.DateHit, where: Located, closing: bool = False) -> _Candidate:
    day = hit.last_day if closing else hit.value
    return _Candidate(name, day.isoformat() if day else None, where, hit.start, hit.problem)


def _start_dates(reading: Reading) -> Iterator[_Candidate]:
    answered = False
    for where in reading.locate((_START_DATE,)):
        statement = where.statement
        text, asked = plain(statement.text), where.place >= Place.PROMPTED
        if not asked and not re.search(r"(?i)start|beg[aiu]n|commenc", text):
            continue
        if _OTHER_START.search(statement.label) or (asked and _section_is_other(statement)):
            asked = False
        for hit in dates.find_dates(text, reading.date_order):
            before = text[: hit.start]
            named = _STARTS.search(before) and not re.search(
                r"(?i)\b(?:before|prior|after|since)\b", before
            )
            first = asked and not answered and not _OTHER_START.search(before)
            if (named or first) and _asserted(statement, text, hit.start, hit.end):
                answered = answered or asked
                found = _date("project_start_date", hit, where)
                if hit.precision == "month":
                    problem = f"{hit.text} gives no day"
                    found = _Candidate(
                        found.name, found.value, where, hit.start, problem, weak=True
                    )
                yield found
                break


def _section_is_other(statement: Statement) -> bool:
    """A bare "Start date" row under a heading such as "Crediting period" is that period's."""
    section = statement.source.section
    title = "" if section is None else statement.document.content.sections[section].title
    bare = bool(statement.label) and "project" not in statement.label.lower()
    return bare and bool(_OTHER_START.search(title)) and not re.search(r"(?i)start|commence", title)


def _subject(text: str, start: int, end: int) -> tuple[str | None, int]:
    """Which period the words at a span are about, and how far away it is named."""
    named = [
        (start - match.end() if match.start() < start else 3 * (match.start() - end), name)
        for name, pattern in _SUBJECTS.items()
        for match in pattern.finditer(text)
        if not re.search(
            r"(?i)\b(?:after|following|follows|beyond|end of|to|of|from) (?:the )?(?:\w+ of the )?$",
            text[: match.start()],
        )
        or re.search(
            r"(?i)\b(?:length|duration|term|date|dates) of (?:the )?$", text[: match.start()]
        )
    ]
    distance, name = min(named, default=(0, None))
    return name, distance


def _period(reading: Reading, kind: str) -> Iterator[_Candidate]:
    found: list[_Candidate] = []
    for where in reading.locate(_HEADINGS[kind]):
        text = plain(where.statement.labelled)
        if where.place == Place.HOME or _SUBJECTS[kind].search(text) or _asks_only(where, kind):
            found += _bounds(where, text, kind, reading)
            found += _lengths(where, text, kind, reading)
    yield from found
    starts = [c for c in found if c.name.endswith("_start") and c.value]
    for end in (c for c in found if c.name.endswith("_end") and c.value):
        section = end.where.statement.source.section
        paired = [c for c in starts if c.where is end.where] or [
            c for c in starts if c.where.statement.source.section == section
        ]
        if paired:
            first, last = (dt.date.fromisoformat(str(c.value)) for c in (paired[0], end))
            note = f"counted from {dates.spell(first)} to {dates.spell(last)}"
            years = _whole(dates.period_years(first, last))
            yield _Candidate(f"{kind}_period_years", years, end.where, end.offset, note=note)


def _asks_only(where: Located, kind: str) -> bool:
    """Whether a prompt asks for this period, and does not just mention it."""
    prompt = where.statement.prompt
    return where.place == Place.PROMPTED and bool(
        re.search(r"(?i)^\W*(?:\S+ ){0,7}?(?:crediting|permanence)|how long", prompt)
    )


def _is_about(where: Located, text: str, span: tuple[int, int], kind: str) -> bool:
    subject, distance = _subject(text, *span)
    at_home = where.place == Place.HOME or _asks_only(where, kind)
    about = subject in (kind, None) if at_home else subject == kind and distance <= _NEAR
    return about and _asserted(where.statement, text, *span)


def _bounds(where: Located, text: str, kind: str, reading: Reading) -> Iterator[_Candidate]:
    hits = dates.find_dates(text, reading.date_order)
    taken: set[str] = set()
    for number, hit in enumerate(hits):
        before = text[hits[number - 1].end if number else 0 : hit.start]
        after = text[hit.end : hits[number + 1].start] if number + 1 < len(hits) else ""
        closes = "start" in taken and len(before) < 45 and _TO.search(before)
        opens = len(after) < 45 and _TO.search(after) and not _ENDS.search(before)
        if not closes and not _is_about(where, text, (hit.start, hit.end), kind):
            continue
        if "start" not in taken and (opens or _BEGINS.search(before)):
            side = "start"
        elif closes or _ENDS.search(before):
            side = "end"
        else:
            continue
        if side not in taken and not _RENEWAL.search(before if kind == "crediting" else ""):
            taken.add(side)
            yield _date(f"{kind}_period_{side}", hit, where, closing=side == "end")


def _lengths(where: Located, text: str, kind: str, reading: Reading) -> Iterator[_Candidate]:
    for length in quantities.find_durations(text, reading.decimal_mark):
        before, after = text[: length.start], text[length.end :]
        if (
            length.value < 1
            or _NOT_A_LENGTH_BEFORE.search(before)
            or _NOT_A_LENGTH_AFTER.match(after)
        ):
            continue
        renews = kind == "crediting" and (
            _RENEWAL.search(before) or re.match(r" (?:renewal|extension)", after)
        )
        total = re.search(
            r"(?i)\b(?:total|overall|combined|making|in all)\b[^.;]{0,25}$", before
        ) or re.match(r" in (?:all|total)", after)
        if renews or (total and kind == "permanence" and "total number" not in before.lower()):
            continue
        if _is_about(where, text, (length.start, length.end), kind):
            rule = _is_rule(text, length.start)
            name = f"{kind}_period_years"
            yield _Candidate(
                name, _whole(length.value), where, length.start, length.problem, weak=rule
            )


def _whole(value: float) -> float:
    return int(value) if value == int(value) else round(value, 3)


def _buffers(reading: Reading) -> Iterator[_Candidate]:
    for where in reading.locate(_BUFFER_HEADINGS):
        statement = where.statement
        text = plain(f"{statement.label}: {statement.text}" if statement.label else statement.text)
        named = _BUFFER.search(text) and (_BUFFER_SENSE.search(text) or where.place > Place.RELATED)
        if not (named or where.place >= Place.PROMPTED):
            continue
        shares = [
            share
            for share in _shares(text, reading)
            if _asserted(statement, text, share.start, share.end)
            and not _SHARE_OF_BUFFER.match(text, share.end)
            and not _KEPT.search(text, 0, share.start)
            and not (
                _NOT_BUFFER_AFTER.match(text, share.end)
                and not _BUFFER.search(text, share.end, share.end + 30)
            )
        ]
        if not named and not (
            len(text) < 40
            or re.search(
                r"(?i)contribut|withh|set aside|held back|allocat|issuance|deposit|put ", text
            )
        ):
            continue
        rules = [share for share in shares if _is_rule(text, share.start)]
        for group in (rules, [share for share in shares if share not in rules]):
            if group:
                yield _buffer(
                    group,
                    where,
                    text,
                    weak=group is rules or (bool(rules) and _splits(text, group[0])),
                )


def _shares(text: str, reading: Reading) -> list[quantities.Quantity]:
    found = quantities.find_percentages(text, reading.decimal_mark)
    for match in _ONE_IN.finditer(text):
        if count := quantities.parse_number(match[1]):
            found.append(quantities.Quantity(*match.span(), match[0], 100 / count))
    # "Half to each pool" divides a contribution and is not one.
    return [share for share in found if "half" not in share.text.lower()]


def _splits(text: str, share: quantities.Quantity) -> bool:
    return bool(
        re.search(
            r"(?i)\b(?:with|of which|split|divided|comprising|made up of)\b[^.;]{0,25}$",
            text[: share.start],
        )
    )


def _buffer(
    shares: Sequence[quantities.Quantity], where: Located, text: str, weak: bool
) -> _Candidate:
    first, *parts = shares
    value, problem = first.value, first.problem
    if len(parts) > 1 and abs(sum(part.value for part in parts) - value) > 0.01:
        problem = f"the parts of {first.text} add up to {sum(part.value for part in parts):g}%"
    elif (
        len(parts) == 1
        and len(_BUFFER.findall(text)) > 1
        and re.search(r"\band\b", text[first.end : parts[0].start])
    ):
        value += parts[0].value
    return _Candidate("buffer_percent", _whole(value), where, first.start, problem, weak=weak)


def _versions(reading: Reading) -> Iterator[_Candidate]:
    for where in reading.locate((r"methodolog|credit class|protocol",)):
        statement = where.statement
        text = plain(f"{statement.label}: {statement.text}" if statement.label else statement.text)
        if not re.search(r"(?i)\d\.\d|\bv(?:ersion)? ?\d", text):
            continue
        section = statement.source.section
        title = "" if section is None else statement.document.content.sections[section].title
        for match in _VERSION.finditer(text):
            name = _versioned(text, match, title)
            if name and _asserted(statement, text, *match.span()):
                passing = where.place != Place.HOME and not statement.label
                yield _Candidate(
                    name,
                    match[1],
                    where,
                    match.start(),
                    weak=(passing and _is_rule(text, match.start()))
                    or bool(
                        re.search(
                            r"(?i)\b(?:current|latest|newer|supersed\w+|replac\w+)\b[^.;]{0,40}$",
                            text[: match.start()],
                        )
                    ),
                )


def _versioned(text: str, match: re.Match[str], title: str) -> str | None:
    """What a version number is the version of."""
    spelled = match[0].strip() != match[1]
    before = text[: match.start()]
    if re.search(r"(?i)\b(?:section|clause|paragraph|table|figure|step|§)s? ?$", before):
        return None
    owned = re.match(r"(?i) of (?:the )?([^.;,]{0,110})", text[match.end() :])
    scope = owned[1] if owned and spelled else before[-150:]
    named = [
        (hit.start() if owned and spelled else -hit.end(), name)
        for name, pattern in _VERSIONED.items()
        for hit in pattern.finditer(scope)
    ]
    if not spelled:
        tight = named and match[1].count(".") >= (
            1 if min(named)[0] >= -len(scope) and len(scope) + min(named)[0] < 4 else 2
        )
        return min(named)[1] if tight else None
    if named:
        return min(named)[1]
    titled = [name for name, pattern in _VERSIONED.items() if pattern.search(title)]
    return titled[0] if len(titled) == 1 else None
