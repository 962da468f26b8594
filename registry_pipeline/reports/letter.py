"""The letter that tells the proponent what to send or fix."""

from collections.abc import Iterator

from registry_pipeline.model.report import Item, Report, ReportRequirement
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


def letter(report: Report) -> Layout:
    project, done = report.project_metadata, report.completion
    wanted = list(filter(_is_asked, report.items))
    asked = [item for item in wanted if not any(_repeats(item, other) for other in wanted)]
    # Once a person has completed the review, the letter asks only for what they asked for.
    unread = [
        document
        for document in report.documents
        if document.read_status != "read" and document.role == "evidence" and (asked or not done)
    ]
    waiting = [i.item_id for i in report.items if wording.needs_action(i) and i not in wanted]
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
    for number, item in enumerate(asked, 1):
        parts += [subsection(f"{number}. {item.title} ({item.item_id})"), *_request(report, item)]
    if unread:
        parts.append(subsection(f"{len(asked) + 1}. Files that we could not read in full"))
        parts += [bullet(strong(d.filepath), f": {' '.join(d.notes)}") for d in unread]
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


def _is_asked(item: Item) -> bool:
    """What only a person can judge is the registry's work until a person says otherwise."""
    if item.decision and not item.decision.stale:
        return item.decision.action != "approve"
    return item.flagged_for_review and item.status != "needs_review" and bool(item.remedy)


def _repeats(item: Item, other: Item) -> bool:
    """Whether a validation only asks again for what a requirement asks for."""
    if isinstance(item, ReportRequirement) or not isinstance(other, ReportRequirement):
        return False
    is_said = bool(item.remedy) and set(words(item.remedy or "")) <= set(words(other.remedy or ""))
    return is_said and item.human_comments in (None, other.human_comments)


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
    decided = item.decision if item.decision and not item.decision.stale else None
    if item.remedy:
        yield say(strong(item.remedy), "" if decided else Run(" (Unconfirmed)", "warn"))
    elif isinstance(item, ReportRequirement) and not item.human_comments:
        yield say(strong(f"Send further evidence: {item.accepted_evidence}"))
    if decided:
        yield from checklist.comment(item)
    why = [wording.reasons(item)] if item.flagged_for_review else []
    if isinstance(item, ReportRequirement):
        why += [f"See {wording.place(report, best)}." for best in item.evidence_snippets[:1]]
    if why:
        yield say(" ".join(why))
    if isinstance(item, ReportRequirement):
        yield say(muted(f"Required by {item.source}: {item.requirement_text}"))
