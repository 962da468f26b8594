"""The letter that tells the proponent what to send or fix."""

import re
from collections.abc import Iterator, Sequence

from registry_pipeline.model.citation import Citation
from registry_pipeline.model.report import (
    Item,
    Report,
    ReportDocument,
    ReportRequirement,
    ReportValidation,
)
from registry_pipeline.reports import checklist, wording
from registry_pipeline.reports.form import footer
from registry_pipeline.reports.layout import (
    Layout,
    Paragraph,
    Run,
    bullet,
    muted,
    say,
    strong,
    subsection,
)
from registry_pipeline.text.normalize import words

_MOST_PLACES = 2


def letter(report: Report) -> Layout:
    project, done = report.project_metadata, report.completion
    wanted = list(filter(_is_asked, report.items))
    asked = _points(wanted)
    # A file that a flagged check names is asked for with that check, or waived with it.
    named = [d for v in report.validations if v.flagged_for_review for d in _unread_in(report, v)]
    # Once a person has completed the review, the letter asks only for what they asked for.
    unread = [
        document
        for document in report.documents
        if document.read_status != "read" and document.role == "evidence" and (asked or not done)
        if document not in named
    ]
    waiting = [_name(i) for i in report.items if wording.needs_action(i) and i not in wanted]
    parts = [
        say(muted(wording.day(done.at if done else report.generated_at))),
        say(f"Dear {project.proponent or 'Project Proponent'},"),
        say(
            f"We have reviewed the {wording.count(len(report.documents), 'file')} submitted for "
            f"{project.project_name} against the {project.review_kind} requirements of "
            f"{report.provenance.checklist.protocol}."
        ),
        *_outcome(report),
        say("Please send or fix the following." if asked or unread else "We ask for nothing more."),
    ]
    for number, point in enumerate(asked, 1):
        parts += [subsection(f"{number}. {_name(*point)}"), *_request(report, point[0])]
    if unread:
        parts.append(subsection(f"{len(asked) + 1}. Files that we could not read in full"))
        parts += [say(strong("Send a readable copy of each.")), *map(_cause, unread)]
    if asked or unread:
        parts += [
            subsection("How to reply"),
            say("Please send the whole submission again, with the new and corrected files in it."),
        ]
    if waiting:
        parts.append(say(f"We are still considering {', '.join(waiting)}, and may write again."))
    signer = done.by if done else report.history[-1].by if report.history else None
    parts += [say("Yours sincerely,"), say(f"{signer}, " if signer else "", "Registry Agent")]
    reference = f" ({project.project_id})" if project.project_id else ""
    return Layout(
        title=f"{wording.KINDS[project.review_kind]} Review",
        subtitle=f"{project.project_name}{reference}",
        footer=footer(report),
        parts=parts,
    )


def _points(items: Sequence[Item]) -> list[list[Item]]:
    """Items that ask for the same thing make one point, in the words of the first."""
    points: list[list[Item]] = []
    for item in items:
        if point := next((point for point in points if _repeats(item, point[0])), None):
            point.append(item)
        else:
            points.append([item])
    return points


def _name(*items: Item) -> str:
    return f"{items[0].title} ({', '.join(item.item_id for item in items)})"


def _is_confirmed(item: Item) -> bool:
    return item.decision is not None and not item.decision.stale


def _is_asked(item: Item) -> bool:
    """What only a person can judge is the registry's work until a person says otherwise."""
    if _is_confirmed(item):
        return wording.needs_action(item)
    return item.flagged_for_review and item.status != "needs_review" and bool(item.remedy)


def _repeats(item: Item, earlier: Item) -> bool:
    """Whether it only asks again for the same thing. Different faults can share a remedy."""
    is_same_fault = wording.reasons(item) in wording.reasons(earlier) or (
        isinstance(item, ReportValidation)
        and (earlier.item_id in item.bears_on or earlier.item_id in item.reason)
    )
    return (
        is_same_fault
        and bool(item.remedy)
        and set(words(item.remedy or "")) <= set(words(earlier.remedy or ""))
        and item.human_comments in (None, earlier.human_comments)
        and _is_confirmed(item) <= _is_confirmed(earlier)
    )


def _outcome(report: Report) -> Iterator[Paragraph]:
    if done := report.completion:
        yield say("The outcome is: ", strong(wording.state(report)), ".")
        yield from map(say, (done.comment or "").splitlines())
    elif report.items_for_review:
        yield say(
            Run("Draft.", "warn"), " No reviewer has yet decided the points marked as unconfirmed."
        )


def _request(report: Report, item: Item) -> Iterator[Paragraph]:
    """What to do comes first, then why."""
    is_confirmed = _is_confirmed(item)
    if item.remedy:
        yield say(strong(item.remedy), "" if is_confirmed else Run(" (Unconfirmed)", "warn"))
    elif isinstance(item, ReportRequirement) and not item.human_comments:
        yield say(strong(f"Send further evidence: {item.accepted_evidence}"))
    if is_confirmed:
        yield from checklist.comment(item)
    why = [wording.reasons(item)] if item.flagged_for_review else []
    cited: Sequence[Citation]
    if isinstance(item, ReportRequirement):
        cited = item.evidence_snippets[:1]
    else:
        cited = [
            c for c in _cited(item) if report.document(c.document_id).filename not in item.reason
        ]
    if places := dict.fromkeys(wording.place(report, c) for c in cited[:_MOST_PLACES]):
        why.append(f"See {'; '.join(places)}.")
    if why:
        yield say(" ".join(why))
    if isinstance(item, ReportRequirement):
        yield say(muted(f"Required by {item.source}: {item.requirement_text}"))
    else:
        yield from map(_cause, _unread_in(report, item))


def _cited(check: ReportValidation) -> list[Citation]:
    return [claim.citation for claim in check.values if claim.citation]


def _unread_in(report: Report, check: ReportValidation) -> list[ReportDocument]:
    whole = {c.document_id for c in _cited(check) if c.extraction_method == "file"}
    return [d for d in report.documents if d.document_id in whole and d.read_status != "read"]


def _cause(document: ReportDocument) -> Paragraph:
    """Without the notes' advice on what to ask for, which is meant for the reviewer."""
    notes = re.sub(r"(?<=\.) Ask for .*?\.(?= |$)", "", " ".join(document.notes))
    return bullet(strong(document.filepath), f": {notes}")
