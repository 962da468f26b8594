"""The checklist and the cross-checks: as the registry's table, or as running text."""

from collections.abc import Iterator

from registry_pipeline.model.finding import Snippet
from registry_pipeline.model.report import Item, Report, ReportRequirement, ReportValidation
from registry_pipeline.reports import wording
from registry_pipeline.reports.layout import (
    Column,
    Paragraph,
    Part,
    Run,
    Table,
    bullet,
    human,
    muted,
    quote,
    row,
    say,
    strong,
    subsection,
)

_GROUPS = {"primary": "Primary documentation", "supplementary": "Supplementary evidence"}


def requirements_table(report: Report) -> Iterator[Part]:
    columns = [
        Column("Category", 10, label=True),
        Column("Requirement", 15),
        Column("Accepted Evidence", 12),
        Column("Submitted Material", 35),
        Column("Approved", 10),
        Column("Comments", 18),
    ]
    rows = [
        row(
            [say(strong(item.requirement_id)), say(item.category)],
            [say(item.requirement_text), say(muted(f"Source: {item.source}"))],
            item.accepted_evidence,
            list(_material(report, item)),
            verdict(item),
            [*comment(item), *finding(item)],
        )
        for item in report.requirements
    ]
    yield Table(columns, rows)


def requirements_text(report: Report) -> Iterator[Part]:
    for item in report.requirements:
        yield subsection(f"{item.requirement_id}: {item.category}")
        yield say(item.requirement_text, muted(f" (Source: {item.source})"))
        yield from finding(item)
        yield from decided(item)
        yield from _material(report, item)


def validations_table(report: Report) -> Iterator[Part]:
    columns = [
        Column("Check", 10, label=True),
        Column("Values Compared", 47),
        Column("Approved", 10),
        Column("Comments", 33),
    ]
    rows = [
        row(
            [say(strong(item.validation_id)), say(item.title)],
            list(_values(report, item)),
            verdict(item),
            [*comment(item), *finding(item)],
        )
        for item in report.validations
    ]
    yield Table(columns, rows)


def validations_text(report: Report) -> Iterator[Part]:
    for item in report.validations:
        yield subsection(f"{item.validation_id}: {item.title}")
        yield from finding(item)
        yield from decided(item)
        yield from (bullet(*line.runs) for line in _values(report, item))


def status(item: Item) -> Run:
    return Run(*wording.STATUSES[item.status])


def finding(item: Item) -> Iterator[Paragraph]:
    sure = ""
    if isinstance(item, ReportRequirement):
        sure = f", confidence {wording.confidence(item.confidence)}"
    yield say(muted("Automated finding: "), status(item), muted(sure))
    yield say(wording.reasons(item))
    if item.remedy:
        yield say(strong("To mend: "), item.remedy)


def verdict(item: Item) -> list[Paragraph]:
    """The Approved column, which only a person's decision ever fills."""
    decision = item.decision
    if decision is None:
        wanted = isinstance(item, ReportRequirement) or item.flagged_for_review
        return [say(muted("Not decided" if wanted else "Not flagged"))]
    action, signed = wording.ACTIONS[decision.action], human(muted(wording.signature(decision)))
    if decision.stale:
        return [human(Run("Stale", "bad"), f": {action}, but {wording.STALE}."), signed]
    return [human(strong(action)), signed]


def comment(item: Item) -> list[Paragraph]:
    lines = [line for line in (item.human_comments or "").splitlines() if line.strip()]
    return [human(strong("Reviewer: ") if n == 0 else "", line) for n, line in enumerate(lines)]


def decided(item: Item) -> Iterator[Paragraph]:
    if item.decision:
        action, signed = verdict(item)
        yield human(strong("Decision: "), *action.runs, " (", *signed.runs, ")")
        yield from comment(item)


def _material(report: Report, item: ReportRequirement) -> Iterator[Paragraph]:
    if not item.evidence_snippets:
        yield say(muted("No evidence found."))
    for kind, title in _GROUPS.items():
        snippets = [snippet for snippet in item.evidence_snippets if snippet.kind == kind]
        if snippets:
            yield say(strong(title))
        for before, snippet in zip([None, *snippets], snippets, strict=False):
            if before is None or _source(report, before) != _source(report, snippet):
                yield say(_source(report, snippet))
            if snippet.extraction_method != "file":
                yield quote(snippet.text)


def _source(report: Report, snippet: Snippet) -> str:
    return wording.place(report, snippet) + wording.ORIGINS.get(snippet.origin, "")


def _values(report: Report, item: ReportValidation) -> Iterator[Paragraph]:
    for claim in item.values:
        source = f" ({wording.place(report, claim.citation)})" if claim.citation else ""
        yield say(f"{claim.label}: ", strong(wording.value(claim.value)), muted(source))
