"""Reaches the verdict on each requirement: covered only if nothing stands against it."""

import operator
import re
from collections.abc import Iterator, Mapping, Sequence

from registry_pipeline.model.checklist import Checklist, Requirement, Rule
from registry_pipeline.model.citation import Citation
from registry_pipeline.model.fact import Fact, Value
from registry_pipeline.model.finding import Evidence, Finding, Observation, Snippet, Status
from registry_pipeline.model.validation import Validation
from registry_pipeline.review.evidence.snippets import snippet

MOST_SNIPPETS = 7
BASE_CONFIDENCE: dict[Status, float] = {
    "covered": 0.6,
    "partial": 0.6,
    "missing": 0.6,
    "needs_review": 0.3,
}
SIGNALS = {
    "own_section": 0.15,
    "names_subject": 0.05,
    "corroborated": 0.1,
    "rule_applied": 0.15,
    "ocr": -0.15,
    "unread_files": -0.1,
}
_REJECTED = Observation(
    status="needs_review",
    reason="A reviewer removed the passage that gave the value.",
    remedy="Cite a passage that gives it.",
)
_TESTS = (
    ("at_least", operator.ge, "at least"),
    ("at_most", operator.le, "at most"),
    ("below", operator.lt, "under"),
)


def judge(
    evidence: Sequence[Evidence],
    facts: Sequence[Fact],
    validations: Sequence[Validation],
    checklist: Checklist,
) -> tuple[Finding, ...]:
    by_id = {found.requirement_id: found for found in evidence}
    named = _by_name(facts)
    return tuple(
        _finding(requirement, by_id[requirement.requirement_id], named, validations)
        for requirement in checklist.requirements
    )


def _by_name(facts: Sequence[Fact]) -> dict[str, Fact]:
    named = {fact.name: fact for fact in facts}
    rounds = [
        int(match[1]) for name in named if (match := re.fullmatch(r"round(\d+)\.report", name))
    ]
    last = f"round{max(rounds, default=1)}."
    return named | {
        name.replace(last, "latest."): f for name, f in named.items() if name.startswith(last)
    }


def _finding(
    requirement: Requirement,
    evidence: Evidence,
    facts: Mapping[str, Fact],
    validations: Sequence[Validation],
) -> Finding:
    used = [facts[rule.fact] for rule in requirement.rules if rule.fact in facts]
    rejected = [fact for fact in used if evidence.rejects(fact.citation)]
    used = [fact for fact in used if fact not in rejected]
    tested = [found for rule in requirement.rules for found in _apply(rule, facts.get(rule.fact))]
    addressed = evidence.addressed or bool(used or rejected)
    # A check of the figure that has just broken its rule would only say the same again.
    broken = any(not found.absence for found in tested)
    checked = _from_validations(requirement, validations) if addressed and not broken else ()
    against = [*tested, *evidence.observations, *checked, *([_REJECTED] if rejected else [])]
    # What the documents say outranks what they leave out, and a cause outranks its symptom.
    against.sort(key=lambda found: (found.absence, found.absence and found in tested))
    status = _status(against, addressed)
    if evidence.unread and status != "covered" and all(found.absence for found in against):
        status, against = "needs_review", [_unread(evidence.unread, against[0]), *against]
    snippets = _snippets(evidence, used, against) if status != "missing" else _nearest(evidence)
    signals = [
        *evidence.signals,
        *(["rule_applied"] if used else []),
        *(["ocr"] if snippets and snippets[0].extraction_method == "ocr" else []),
        *(["unread_files"] if evidence.unread else []),
    ]
    confidence = BASE_CONFIDENCE[status] + sum(SIGNALS.get(signal, 0) for signal in signals)
    deciding = next(
        (found for found in against if found.status == status), against[0] if against else None
    )
    return Finding(
        requirement_id=requirement.requirement_id,
        status=status,
        confidence=round(min(0.5 if status == "needs_review" else 0.95, confidence), 2),
        reason=deciding.reason if deciding else _why_covered(requirement, evidence, facts),
        remedy=" ".join(dict.fromkeys(found.remedy for found in against)) or None,
        snippets=snippets,
        further_reasons=tuple(
            dict.fromkeys(found.reason for found in against if found is not deciding)
        ),
        signals=tuple(signals),
    )


def _status(against: Sequence[Observation], addressed: bool) -> Status:
    """A definite shortfall settles the matter, whatever else would need a person."""
    if not against:
        return "covered"
    if any(found.status == "partial" and not found.absence for found in against):
        return "partial"
    if any(found.status == "needs_review" for found in against):
        return "needs_review"
    return "partial" if addressed else "missing"


def _unread(files: Sequence[str], gap: Observation) -> Observation:
    more = f" and {len(files) - 1} more" if len(files) > 1 else ""
    return Observation(
        status="needs_review",
        reason=f"Could not tell: {files[0]}{more} could not be read in full, and may hold what "
        "is absent.",
        remedy="Send a readable copy.",
    )


def _shown(value: Value, rule: Rule) -> str:
    number = f"{value:g}" if isinstance(value, float) else str(value)
    return f"{number}{rule.unit}" if rule.unit in ("", "%") else f"{number} {rule.unit}"


def _asked(rule: Rule) -> str:
    bounds = [(words, getattr(rule, name)) for name, _, words in _TESTS] + [("", rule.equals)]
    return " and ".join(
        f"{words} {_shown(b, rule)}".strip() for words, b in bounds if b is not None
    )


def _holds(rule: Rule, value: Value) -> bool:
    if isinstance(rule.equals, str):
        return str(value).casefold() == rule.equals.casefold()
    bounds = [(test, getattr(rule, name)) for name, test, _ in _TESTS] + [
        (operator.eq, rule.equals)
    ]
    return all(
        isinstance(value, int | float) and test(value, b) for test, b in bounds if b is not None
    )


def _apply(rule: Rule, fact: Fact | None) -> Iterator[Observation]:
    label, asked = rule.label, _asked(rule)
    state = rule.remedy or f"State the {label}" + (f", which must be {asked}." if asked else ".")
    if fact is None:
        yield Observation(
            status="partial", reason=f"The {label} is not stated.", remedy=state, absence=True
        )
        return
    if fact.problem or fact.value is None:
        yield Observation(
            status="partial" if fact.value is None else "needs_review",
            reason=f"The {label} cannot be relied on: {fact.problem or 'no value could be read'}.",
            remedy=state,
            citation=fact.citation,
        )
    elif not _holds(rule, fact.value):
        yield Observation(
            status="partial",
            reason=f"The {label} is {_shown(fact.value, rule)}; the checklist asks for {asked}.",
            remedy=f"Bring the {label} to {asked}.",
            citation=fact.citation,
        )
        return
    for other in fact.conflicts[:1] if fact.value is not None else ():
        yield Observation(
            status="partial",
            reason=f"The {label} is {_shown(fact.value, rule)} in one place and "
            f"{'impossible' if other.value is None else _shown(other.value, rule)} in another.",
            remedy=f"Give one {label} throughout.",
            citation=other.citation,
        )


def _from_validations(
    requirement: Requirement, validations: Sequence[Validation]
) -> Iterator[Observation]:
    for check in validations:
        doubtful = check.flagged_for_review and check.status != "pass"
        if requirement.requirement_id in check.bears_on and (check.status == "fail" or doubtful):
            yield Observation(
                status="partial" if check.status == "fail" else "needs_review",
                reason=check.message,
                remedy=check.remedy or "Resolve the difference.",
            )


def _own(evidence: Evidence) -> tuple[Snippet, ...]:
    """The quotes that a person or a second reader added."""
    return tuple(s for s in evidence.snippets if s.origin != "machine" and not evidence.rejects(s))


def _nearest(evidence: Evidence) -> tuple[Snippet, ...]:
    """For a missing requirement, what came closest, so that a person can check the verdict."""
    near = [
        found
        for found in evidence.snippets
        if found.origin == "machine" and not evidence.rejects(found)
    ][:2]
    return (
        *_own(evidence),
        *(found.model_copy(update={"kind": "supplementary"}) for found in near),
    )


def _snippets(
    evidence: Evidence, used: Sequence[Fact], against: Sequence[Observation]
) -> tuple[Snippet, ...]:
    """The passage that answers, then those that decided against it, then the rest."""
    stated = [snippet(fact.citation, 0.9) for fact in used]
    best = {found.section for found in evidence.snippets[:2]}
    in_passing = "own_section" in evidence.signals and not best & {
        found.section for found in stated
    }
    leading = [*_own(evidence), *(evidence.snippets[:1] if in_passing else ()), *stated]
    kinds = {found.document_id: found.kind for found in reversed(evidence.snippets)}
    cited = [found.citation for found in against if found.citation]
    deciding = [snippet(quote, 0.8, kinds.get(quote.document_id, "primary")) for quote in cited]
    head = leading or list(evidence.snippets[:1])
    if head and deciding and not leading and head[0].section == deciding[0].section:
        head, deciding = deciding[:1], head + deciding[1:]
    kept: list[Snippet] = []
    for found in (*head, *deciding, *evidence.snippets):
        if not any(_repeats(found, other) for other in kept) and not evidence.rejects(found):
            kept.append(found)
    return tuple(kept[:MOST_SNIPPETS])


def _repeats(a: Citation, b: Citation) -> bool:
    return (
        a.document_id == b.document_id and a.text in b.text and (a.page, a.cell) == (b.page, b.cell)
    )


def _why_covered(requirement: Requirement, evidence: Evidence, facts: Mapping[str, Fact]) -> str:
    parts = [
        f"the {rule.label} is {_shown(facts[rule.fact].value, rule)}"
        + (f" (the checklist asks for {asked})" if (asked := _asked(rule)) else "")
        for rule in requirement.rules
    ]
    if evidence.shown:
        *first, last = evidence.shown
        parts.append(f"the submission states {', '.join(first)}{' and ' if first else ''}{last}")
    parts += [f"the {attachment.name} is attached" for attachment in requirement.attachments]
    sentence = "; ".join(parts)
    return f"{sentence[0].upper()}{sentence[1:]}."
