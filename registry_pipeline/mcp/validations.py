"""Tools for the checks across documents."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Annotated, Any

from mcp.server.mcpserver import Context
from pydantic import BaseModel, Field

from registry_pipeline.mcp.replies import Limit, Offset, Paged, SessionId, Stated, page, reviewed
from registry_pipeline.model.decision import Decision
from registry_pipeline.model.errors import InputError
from registry_pipeline.model.fact import Claim
from registry_pipeline.model.validation import Validation, ValidationStatus, ValidationType
from registry_pipeline.reports.wording import place
from registry_pipeline.review.validate.results import day
from registry_pipeline.review.validate.tenure import TenureField
from registry_pipeline.text.names import similarity
from registry_pipeline.workflow import comparing, sessions
from registry_pipeline.workflow.comparing import Side

_MOST_VALUES = 8
_WORST_FIRST = ("fail", "warning", "not_checked", "pass")

Short = Annotated[str | None, Field(max_length=200)]
FactName = Annotated[Short, Field(description="Such as round1.imagery_date.")]
Date = Annotated[Short, Field(description="YYYY-MM-DD. By default, the fact of that name.")]
Days = Annotated[int | None, Field(ge=0, description="By default, the checklist's limit.")]


class Verdict(BaseModel):
    validation_id: str | None = Field(description="Null for a result that is not in the report.")
    validation_type: ValidationType
    subject: str
    status: ValidationStatus
    message: str
    remedy: str | None
    flagged_for_review: bool


class Result(Verdict):
    values: list[Stated]
    values_omitted: int
    basis: str | None = None
    decision: Decision | None = None


class Results(Verdict):
    """The worst result, then all of them."""

    results: list[Result]
    results_omitted: int = Field(description="cross_validate pages through all of a review's.")


class Validations(Paged):
    session_id: str
    validations_total: int
    validations_passed: int
    validations_warning: int
    validations_failed: int
    validations_not_checked: int
    validations: list[Result]


class DateField(BaseModel):
    field: str
    value: str
    source: str | None


class Dates(Results):
    date1: DateField | None = None
    date2: DateField | None = None
    delta_days: int | None = None
    max_allowed_days: int
    max_allowed: int = Field(description="The same as max_allowed_days.")


class TenureSource(BaseModel):
    owner_name: Short = None
    area_hectares: Annotated[float | None, Field(gt=0, allow_inf_nan=False)] = None
    tenure_type: Short = None
    source: Short = None
    document_id: Short = None
    document_name: Short = None


class Tenure(Results):
    """What was not compared is null."""

    fields: list[TenureSource]
    owner_name_match: bool | None = Field(description="False unless they are one name.")
    owner_name_similarity: float | None = Field(description="By spelling. It decides nothing.")
    area_consistent: bool | None
    tenure_type_consistent: bool | None
    discrepancies: list[str]


class Occurrence(BaseModel):
    project_id: Annotated[str, Field(min_length=1, max_length=40)]
    document_id: Short = None
    document_name: Short = None
    page: int | None = None
    section: str | None = None


class ProjectIds(Results):
    expected_pattern: str
    found_ids: list[str]
    primary_id: str | None
    occurrences: list[Occurrence]
    total_occurrences: int
    documents_with_id: int
    total_documents: int


def cross_validate(
    session_id: SessionId,
    ctx: Context,
    validation_type: ValidationType | None = None,
    offset: Offset = 0,
    limit: Limit = 50,
) -> Validations:
    """Give every cross-check with the values compared, the worst first.

    It runs the review if there is none yet.
    """
    report = reviewed(ctx, session_id, rescan=False)
    chosen = [
        found for found in report.validations if validation_type in (None, found.validation_type)
    ]
    shown, paging = page(map(_result, _worst_first(chosen)), offset, limit)
    counts = report.summary.model_dump()
    return Validations(**counts, session_id=session_id, validations=shown, **paging)


def validate_date_alignment(
    session_id: SessionId,
    date1_field: FactName = None,
    date2_field: FactName = None,
    max_delta: Days = None,
    field1_name: Short = None,
    field1_value: Date = None,
    field1_source: Short = None,
    field2_name: Short = None,
    field2_value: Date = None,
    field2_source: Short = None,
    max_delta_days: Days = None,
) -> Dates:
    """Check that two dates are close enough: given values, named facts, or the review's pairs.

    imagery_date and sampling_date are paired within each round. Nothing is recorded.
    """
    first = Side(_either(date1_field=date1_field, field1_name=field1_name), field1_value)
    second = Side(_either(date2_field=date2_field, field2_name=field2_name), field2_value)
    days = _either(max_delta=max_delta, max_delta_days=max_delta_days)
    found, settings = comparing.dates(session_id, first, second, days)
    worst = _worst_first(found)[0]
    limit = settings.max_delta_days
    if worst.subject == "baseline.start":
        limit = settings.baseline_max_delta_days or 0
    compared: dict[str, Any] = {}
    if len(worst.values) == 2:
        one, other = worst.values
        compared = {
            "date1": _date_field(session_id, one, field1_source),
            "date2": _date_field(session_id, other, field2_source),
            "delta_days": abs(day(one) - day(other)).days,
        }
    return Dates(**_results(found), **compared, max_allowed_days=limit, max_allowed=limit)


def validate_land_tenure(
    session_id: SessionId,
    fields: Annotated[
        list[TenureSource] | None,
        Field(max_length=20, description="What each source says. By default, the review's."),
    ] = None,
    fuzzy_match_threshold: Annotated[float | None, Field(ge=0, le=1)] = None,
) -> Tenure:
    """Compare owner, area and tenure type across the plan and the deeds, or given sources.

    Nothing is recorded.
    """
    given = None if fields is None else [_tenure_field(*pair) for pair in enumerate(fields, 1)]
    found = comparing.tenure(session_id, given, fuzzy_match_threshold)
    checked = [result for result in found if result.status != "not_checked"]

    def about(*subjects: str) -> list[Validation]:
        return [result for result in checked if result.subject.partition(":")[0] in subjects]

    def agree(*subjects: str) -> bool | None:
        return all(r.status == "pass" for r in about(*subjects)) if about(*subjects) else None

    owners = about("owner", "tenant", "untitled")
    pairs = (pair for result in owners for pair in combinations(result.values, 2))
    alike = [similarity(str(a.value), str(b.value)) for a, b in pairs if a.label != b.label]
    return Tenure(
        **_results(found),
        fields=fields or [],
        owner_name_match=not any(r.flagged_for_review for r in owners) if owners else None,
        owner_name_similarity=round(min(alike), 2) if alike else None,
        area_consistent=agree("area", "deeds"),
        tenure_type_consistent=agree("type"),
        discrepancies=page([r.message for r in checked if r.status != "pass"], 0, 10)[0],
    )


def validate_project_id(
    session_id: SessionId,
    occurrences: Annotated[
        list[Occurrence] | None, Field(max_length=500, description="By default, the review's.")
    ] = None,
    total_documents: Annotated[int | None, Field(ge=0)] = None,
    expected_pattern: Annotated[
        str | None, Field(min_length=1, max_length=200, description="By default, the checklist's.")
    ] = None,
    min_occurrences: Annotated[int | None, Field(ge=1)] = None,
) -> ProjectIds:
    """Check that a registry ID is well formed and the same in enough documents.

    Nothing is recorded.
    """
    given = None if occurrences is None else [_claim(*pair) for pair in enumerate(occurrences, 1)]
    found, pattern, total = comparing.project_id(
        session_id, given, total_documents, expected_pattern, min_occurrences
    )
    ids = given or [c for r in found if r.subject == "registry_id" for c in r.values]
    counts = Counter(str(claim.value) for claim in ids)
    primary = max(counts, key=counts.__getitem__, default=None)
    # An ID that was given with the session stands in no document.
    seen = [claim for claim in ids if given or claim.citation]
    return ProjectIds(
        **_results(found),
        expected_pattern=pattern,
        found_ids=list(counts),
        primary_id=primary,
        occurrences=page(occurrences or map(_occurrence, seen), 0, 20)[0],
        total_occurrences=len(seen),
        documents_with_id=len({claim.label for claim in seen if claim.value == primary}),
        total_documents=total,
    )


def validate_project_id_consistency(session_id: SessionId) -> ProjectIds:
    """Check the registry's ID and the proponent's own reference across the documents."""
    return validate_project_id(session_id)


def _either(**spellings: Any) -> Any:
    """The one value of an argument that has two names."""
    given = {value for value in spellings.values() if value is not None}
    if len(given) > 1:
        raise InputError(f"{' and '.join(spellings)} mean the same, but differ.", "Give one.")
    return next(iter(given), None)


def _worst_first(results: Sequence[Validation]) -> list[Validation]:
    def rank(result: Validation) -> tuple[bool, bool, int]:
        status = result.status
        return status != "fail", not result.flagged_for_review, _WORST_FIRST.index(status)

    return sorted(results, key=rank)


def _result(found: Validation) -> Result:
    return Result(
        **found.model_dump(exclude={"validation_id", "values"}),
        validation_id=found.validation_id or None,
        values=[Stated.of(claim) for claim in found.values[:_MOST_VALUES]],
        values_omitted=len(found.values[_MOST_VALUES:]),
    )


def _results(found: Sequence[Validation]) -> dict[str, Any]:
    shown, _ = page(map(_result, _worst_first(found)), 0, len(found))
    worst = shown[0].model_dump(include=set(Verdict.model_fields))
    return worst | {"results": shown, "results_omitted": len(found) - len(shown)}


def _date_field(key: str, claim: Claim, source: str | None) -> DateField:
    if claim.citation:
        source = place(sessions.report_of(key), claim.citation)
    return DateField(field=claim.label, value=str(claim.value), source=source)


def _tenure_field(number: int, given: TenureSource) -> TenureField:
    owner, kind = ((text or "").strip() or None for text in (given.owner_name, given.tenure_type))
    if not (owner or given.area_hectares or kind):
        raise InputError(
            f"Field {number} states nothing.", "Give its owner_name, area_hectares or tenure_type."
        )
    source = given.source or given.document_name or given.document_id or f"source {number}"
    return TenureField(source, owner, given.area_hectares, kind)


def _claim(number: int, given: Occurrence) -> Claim:
    if not (document := given.document_id or given.document_name):
        raise InputError(
            f"Occurrence {number} names no document.", "Give its document_id or document_name."
        )
    return Claim(label=document, value=given.project_id.strip(), citation=None)


def _occurrence(claim: Claim) -> Occurrence:
    where = claim.citation.model_dump() if claim.citation else {}
    return Occurrence(**where, project_id=str(claim.value)[:40], document_name=claim.label[:200])
