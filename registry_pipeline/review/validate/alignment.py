"""Imagery against sampling within each round, and the baseline against the project's start."""

from collections.abc import Iterator

from registry_pipeline.model.fact import Claim
from registry_pipeline.model.thresholds import DateAlignment
from registry_pipeline.model.validation import Validation, ValidationStatus
from registry_pipeline.review.validate.results import Review, day, not_checked, result, round_name
from registry_pipeline.text.dates import add_months, spell


def compare_dates(
    first: Claim, second: Claim, settings: DateAlignment, subject: str = "dates"
) -> Validation:
    """Whether two ISO dates, in either order, are close enough."""
    earlier, later = sorted((day(first), day(second)))
    status: ValidationStatus = "pass"
    verdict = f"within the limit of {settings.max_delta_days} days"
    if (later - earlier).days > settings.max_delta_days:
        status, verdict = "fail", f"over the limit of {settings.max_delta_days} days"
        if later <= add_months(earlier, settings.max_months):
            status = "warning"
            verdict += f" but within {settings.max_months} calendar months"
    message = f"{_apart(first, second)}, {verdict}."
    remedy = "Use imagery sensed closer to the sampling date, or justify the gap."
    return result("date_alignment", subject, status, message, (first, second), remedy=remedy)


def date_alignment(review: Review, settings: DateAlignment) -> Iterator[Validation]:
    if not review.rounds:
        reason = "No baseline or monitoring report gives a sampling date to compare."
        yield not_checked("date_alignment", "imagery", reason)
    for prefix in review.rounds:
        yield _imagery(review, prefix, settings)
    start = review.claim("project_start_date", "the project's start")
    sampled = review.claim("baseline.sampling_date", "baseline sampling")
    limit = settings.baseline_max_delta_days
    if start and sampled and limit is not None:
        near = abs(day(sampled) - day(start)).days <= limit
        verdict = f"within {limit} days" if near else f"more than {limit} days"
        message = f"{_apart(sampled, start)}, {verdict}."
        # Approved projects are commonly a year apart, so this is worth knowing and no more.
        status: ValidationStatus = "pass" if near else "warning"
        yield result("date_alignment", "baseline.start", status, message, (sampled, start))


def _imagery(review: Review, prefix: str, settings: DateAlignment) -> Validation:
    subject, name = f"{prefix}.imagery", round_name(prefix)
    imagery = review.claim(f"{prefix}.imagery_date", f"imagery for {name}")
    sampling = review.claim(f"{prefix}.sampling_date", "sampling")
    if not imagery or not sampling:
        lacking = "sampling date" if imagery else "imagery date"
        return not_checked("date_alignment", subject, f"No {lacking} is given for {name}.")
    found = compare_dates(imagery, sampling, settings, subject)
    facts = [review.facts[f"{prefix}.{what}_date"] for what in ("imagery", "sampling")]
    notes = [note for fact in facts for note in (fact.problem, fact.note) if note]
    message = " ".join([found.message, *(f"{n[0].upper()}{n[1:].rstrip('.')}." for n in notes)])
    found = found.model_copy(update={"message": message})
    if any(fact.problem for fact in facts):
        remedy = "Write the date with the month's name."
        return result("date_alignment", subject, "warning", message, found.values, remedy=remedy)
    return found


def _apart(first: Claim, second: Claim) -> str:
    days = abs(day(first) - day(second)).days
    return (
        f"{first.label} ({spell(day(first))}) and {second.label} ({spell(day(second))}) "
        f"are {days} day{'s' * (days != 1)} apart"
    )
