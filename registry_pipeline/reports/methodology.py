"""A comparison of methodologies as a dated one-pager."""

from registry_pipeline.model.methodology import CRITERIA, spell_value
from registry_pipeline.model.methodology_comparison import (
    MAX_SCORE,
    Comparison,
    CriterionScore,
    Standing,
)
from registry_pipeline.model.report import Bar
from registry_pipeline.reports.figures import bar_chart
from registry_pipeline.reports.layout import (
    Cell,
    Column,
    Layout,
    Part,
    Table,
    muted,
    row,
    say,
    strong,
)

_UNITS = {
    "monitoring_period_years": "{} years",
    "buffer_pool_percentage": "{}% buffer",
    "estimated_cost_per_credit": "${} a credit",
    "assessment_required": "required: {}",
    "accounting_required": "accounted: {}",
    "uncertainty_quantification": "uncertainty quantified: {}",
    "replication_protocols": "replicates: {}",
    "documented_benefits": "benefits: {}",
    "consistency_measures": "consistency {}",
    "statistical_validation": "statistics {}",
    "assessment_approach": "{} level",
    "tracking_mechanism": "tracked by {}",
    "verification_type": "{} verifier",
}
_GIST_CHARACTERS = 62


def one_pager(comparison: Comparison) -> Layout:
    standings = comparison.methodologies
    bars = [
        Bar(label=standing.methodology_id, end=standing.weighted_score, text=verdict(standing))
        for standing in standings
    ]
    columns = [Column("Criterion", 5, label=True)]
    columns += [Column(_heading(standing), 28 / max(len(standings), 2)) for standing in standings]
    rows = [
        row(
            [say(label), say(muted(f"{comparison.weights[name]:.0%}"))],
            *(_cell(standing, standing.criteria[name]) for standing in standings),
        )
        for name, label in CRITERIA.items()
    ]
    parts: list[Part] = [
        bar_chart(bars, f"Weighted score out of {MAX_SCORE}"),
        Table(columns, rows),
        *(say(strong(f"{s.methodology_id}: "), muted(about(s))) for s in standings),
    ]
    return Layout(
        title="Methodology comparison",
        subtitle=f"{comparison.compared_on}, weighted for a {spell_value(comparison.preset)} buyer",
        footer=f"Scores run from 0 to {MAX_SCORE}. An unstated criterion earns nothing.",
        parts=parts,
    )


def verdict(standing: Standing) -> str:
    return (
        f"{standing.weighted_score:.2f}, {f'rank {standing.rank}' if standing.rank else 'unranked'}"
    )


def _gist(found: CriterionScore) -> str:
    """As many of the values as fit on a line or two, in the rubric's order."""
    said: list[str] = []
    for name, value in found.values.items():
        text = _UNITS.get(name, "{}").format(spell_value(value))
        is_bare = text in ("described", "quantified", "low", "moderate", "high", "published")
        text = f"{spell_value(name)}: {text}" if is_bare else text
        if not said or len("; ".join([*said, text])) <= _GIST_CHARACTERS:
            said.append(text)
    text = "; ".join(said)
    return (
        text if len(text) <= _GIST_CHARACTERS else f"{text[:_GIST_CHARACTERS].rsplit(' ', 1)[0]} …"
    )


def summary(standing: Standing, criterion: str) -> str:
    """One cell of the table, as plain text."""
    return "".join(run.text for run in _cell(standing, standing.criteria[criterion])[0].runs)


def _heading(standing: Standing) -> str:
    return f"{standing.methodology_id} {standing.version or ''}".strip()


def _sources(standing: Standing) -> list[str]:
    cited = (quote.source for found in standing.criteria.values() for quote in found.citations)
    return list(dict.fromkeys(cited))


def _cell(standing: Standing, found: CriterionScore) -> Cell:
    if found.score is None:
        return [say(muted("unstated"))]
    sources = _sources(standing)
    places = dict.fromkeys(
        f"[{sources.index(quote.source) + 1}]"
        + (f" p. {quote.page}" if quote.page else f" {(quote.section or '')[:24]}".rstrip())
        for quote in found.citations
    )
    return [say(strong(f"{found.score:g} "), f"{_gist(found)} ", muted(", ".join([*places][:2])))]


def about(standing: Standing) -> str:
    sources = " ".join(f"[{n}] {name}" for n, name in enumerate(_sources(standing), 1))
    return (
        f"{sources}. Confidence {standing.confidence_score:.2f}; states "
        f"{standing.stated_weight:.0%} of the weight. {' '.join(standing.notes)}"
    ).strip()
