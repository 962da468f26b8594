"""Reads the values that one document states, by the wordings in `cues.yaml`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

from pydantic import JsonValue

from registry_pipeline.extraction.stance import is_denied
from registry_pipeline.methodologies.amounts import Amount, amounts
from registry_pipeline.methodologies.cover import cover_blocks, cover_values
from registry_pipeline.methodologies.cues import Cue, FieldCues, Topic, load_cues
from registry_pipeline.methodologies.developer import developer
from registry_pipeline.methodologies.passages import (
    Sentence,
    as_quote,
    heading_score,
    sentences,
    treating,
)
from registry_pipeline.model.citation import cite
from registry_pipeline.model.document import Document
from registry_pipeline.model.errors import InputError
from registry_pipeline.model.methodology import DISCUSSION, Statement, checked_value
from registry_pipeline.text.normalize import fold

_RULED_OUT = re.compile(r"\b(?:exclud(?:ed|es|ing)|ineligible|exempt|(?:is|are) optional)\b")
_CLOSE_VOTE = 0.75
"""A method with this share of the leader's votes is used alongside it."""
_RIVAL = 0.4
"""Another number this near in strength is kept, to be shown as a conflict."""
_ASIDE = -0.5
"""A term that only an appendix or a condition names is weaker than this, and is not listed."""
_SENTENCES_PER_REPEAT = 60
_TREATED = 2.25
"""The score from which a sentence treats a criterion rather than mentions it."""


@dataclass(frozen=True, slots=True)
class Hit:
    cue: Cue
    value: JsonValue
    sentence: Sentence
    offset: int
    strength: float


def extract(document: Document) -> list[Statement]:
    cues, rules = load_cues(), sentences(document)
    found = list(_metadata(document))
    waived = {sentence.headings for sentence in rules if cues.waivers.search(sentence.folded)}
    for field, wordings in cues.fields.items():
        topic = cues.criteria.get(field.partition(".")[0])
        hits = [hit for hit in _hits(rules, wordings, topic) if _fits(field, wordings, hit)]
        hits = [hit for hit in hits if not (hit.cue.presumed and hit.sentence.headings in waived)]
        # A short document says a thing once.
        needs = min(wordings.needs, 1 + len(rules) // _SENTENCES_PER_REPEAT)
        found += _settle(document, field, wordings, hits, needs)
    for criterion, topic in cues.criteria.items():
        found += _discussion(document, f"{criterion}.{DISCUSSION}", rules, topic)
    return found


def _metadata(document: Document) -> Iterator[Statement]:
    values, cover = cover_values(document.content), dict(cover_blocks(document.content))
    version = values["version"]
    values["developer"] = developer(document.content, version.value if version else None)
    for name, found in values.items():
        if found:
            field, citation = f"metadata.{name}", cite(document, *found[1:])
            if found.block in cover:  # The lines of a cover look like headings, but head nothing.
                citation = citation.model_copy(update={"section": None})
            quote = as_quote(document, field, citation)
            yield Statement(field=field, value=found.value, citation=quote)


def _hits(rules: Sequence[Sentence], wordings: FieldCues, topic: Topic | None) -> Iterator[Hit]:
    for sentence in _in_context(rules, wordings.context):
        for text, amount in _readings(sentence, wordings):
            for cue in wordings.cues:
                if (cue.value is None and not wordings.verbatim) == (amount is None):
                    continue
                if not ((match := cue.says.search(text)) and _holds(cue, wordings, sentence, text)):
                    continue
                value = amount.value if amount else cue.value
                if not cue.affirmative and _denied(sentence, match):
                    value = cue.denied
                elif wordings.verbatim:
                    value = sentence.text
                if value is not None:
                    telling = sentence.text[amount.start : amount.end] if amount else match[0][-12:]
                    strength = cue.weight + _placing(sentence, wordings, topic, telling)
                    yield Hit(
                        cue, value, sentence, amount.start if amount else match.start(), strength
                    )


def _readings(sentence: Sentence, wordings: FieldCues) -> Iterator[tuple[str, Amount | None]]:
    """The sentence as it is, then with each of its amounts in turn as the `#` of a cue."""
    yield sentence.folded, None
    for amount in amounts(wordings.amount, sentence.text) if wordings.amount else ():
        text = f"{sentence.text[: amount.start]}\0{sentence.text[amount.end :]}"
        yield fold(text).replace("#", " ").replace("\0", "#"), amount


def _placing(sentence: Sentence, wordings: FieldCues, topic: Topic | None, telling: str) -> float:
    preferred = wordings.prefer and wordings.prefer.search(sentence.folded)
    # Of a sentence that runs over a page break, quote the half that tells.
    quotable = fold(telling) in fold(sentence.statement.source.text)
    placed = heading_score(sentence, topic) if topic else 0
    return placed + sentence.standing - sentence.hedged + bool(preferred) / 4 + quotable / 8


def _in_context(rules: Sequence[Sentence], context: re.Pattern[str] | None) -> Sequence[Sentence]:
    if context is None:
        return rules
    around = {(s.lead_in, *s.headings) for s in rules}
    within = {texts for texts in around if any(map(context.search, texts))}
    return [s for s in rules if (s.lead_in, *s.headings) in within or context.search(s.folded)]


def _holds(cue: Cue, wordings: FieldCues, sentence: Sentence, text: str) -> bool:
    return (
        not any(unless and unless.search(text) for unless in (cue.unless, wordings.unless))
        and (wordings.says is None or bool(wordings.says.search(f"{sentence.lead_in} {text}")))
        and not (wordings.outside and any(map(wordings.outside.search, sentence.headings)))
        and (cue.also is None or bool(cue.also.search(text)))
        and (cue.under is None or any(map(cue.under.search, sentence.headings)))
    )


def _denied(sentence: Sentence, match: re.Match[str]) -> bool:
    """Whether a "not" governs the match: within it, in its clause, or over its list."""
    text, (start, end), lead_in = match.string, match.span(), sentence.lead_in.rstrip(":")
    return bool(
        is_denied(text, start, end)
        or is_denied(text, end - 1, end)
        or _RULED_OUT.search(text, max(0, start - 60), end + 90)
        or (lead_in and is_denied(lead_in, len(lead_in) - 1, len(lead_in)))
        or _RULED_OUT.search(lead_in)
    )


def _fits(field: str, wordings: FieldCues, hit: Hit) -> bool:
    """An amount can be out of range, as a buffer of 250% is."""
    if hit.cue.value is None and wordings.pick != "all":
        try:
            checked_value(field, hit.value)
        except InputError:
            return False
    return True


def _settle(
    document: Document, field: str, wordings: FieldCues, hits: Sequence[Hit], needs: int
) -> list[Statement]:
    def state(hit: Hit, value: JsonValue) -> Statement:
        citation = as_quote(document, field, hit.sentence.statement.cite(hit.offset))
        return Statement(
            field=field,
            value=citation.text if wordings.verbatim else value,
            citation=citation,
            strength=hit.strength,
            hedged=hit.sentence.hedged,
        )

    by_value: dict[str, list[Hit]] = defaultdict(list)
    ranked = sorted(hits, key=lambda hit: hit.strength)
    # Each sentence counts once for a value, by its strongest cue.
    once = {(repr(hit.value), id(hit.sentence)): hit for hit in ranked}
    for hit in sorted(once.values(), key=lambda hit: -hit.strength):
        by_value[repr(hit.value)].append(hit)
    groups = [
        same
        for same in by_value.values()
        if len(same) >= max(same[0].cue.needs, needs) or same[0].value == wordings.blend
    ]
    if not groups:
        return []
    if wordings.pick == "all":
        terms = [same[0] for same in groups if same[0].strength > _ASIDE]
        if nothing := next((hit for hit in terms if hit.value == []), None):
            return [state(nothing, [])]
        return [state(hit, [hit.value]) for hit in terms]
    if wordings.pick == "votes":
        # A method that the overview leaves out is a side tool, however often it comes up later.
        outset = [same for same in groups if any(hit.sentence.in_overview for hit in same)]
        groups = [s for s in groups if not outset or s in outset or s[0].value == wordings.blend]
        groups.sort(key=lambda same: -_votes(same))
        leaders = [same for same in groups if _votes(same) >= _CLOSE_VOTE * _votes(groups[0])]
        # A document that says in so many words that it blends methods is the best witness.
        witnesses = [same for same in leaders if same[0].value == wordings.blend] or leaders
        value = wordings.blend if len(leaders) > 1 else leaders[0][0].value
        return [state(_witness(same), value) for same in witnesses]
    if wordings.pick == "first":
        groups.sort(key=lambda same: (same[0].value == same[0].cue.denied, _rank(wordings, same)))
    best, *others = (same[0] for same in groups)
    is_number = isinstance(best.value, float | int) and not isinstance(best.value, bool)
    rivals = [other for other in others if is_number and best.strength - other.strength <= _RIVAL]
    return [state(hit, hit.value) for hit in (best, *rivals)]


def _rank(wordings: FieldCues, same: Sequence[Hit]) -> int:
    return min(wordings.cues.index(hit.cue) for hit in same)


def _votes(same: Sequence[Hit]) -> float:
    """What a document says of itself at the outset counts for more than a passing mention."""
    mentions = sum(1 + hit.cue.weight for hit in same)
    return sqrt(mentions + 5 * sum(1 + hit.cue.weight for hit in same if hit.sentence.in_overview))


def _witness(same: Sequence[Hit]) -> Hit:
    outset = (hit for hit in same if hit.sentence.in_overview)
    return min(outset, key=lambda hit: hit.sentence.statement.block, default=same[0])


def _discussion(
    document: Document, field: str, rules: Sequence[Sentence], topic: Topic
) -> list[Statement]:
    """The best sentence from each of the two best sections."""
    best: dict[int | None, Statement] = {}
    for score, sentence in treating(rules, topic):
        if len(best) == 2:
            break
        # A section on the topic treats it even if it never repeats the word of its heading.
        treats = score >= _TREATED or (not best and heading_score(sentence, topic))
        if treats and sentence.section not in best:
            citation = as_quote(document, field, sentence.statement.cite())
            best[sentence.section] = Statement(
                field=field, value=None, citation=citation, strength=score - 2
            )
    return list(best.values())
