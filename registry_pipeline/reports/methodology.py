"""A comparison of methodologies as a dated one-pager."""

from textwrap import shorten
from typing import Literal

from registry_pipeline.model.methodology import CRITERIA, Quote, spell_value
from registry_pipeline.model.methodology_comparison import MAX_SCORE, Comparison, Standing
from registry_pipeline.model.report import Bar
from registry_pipeline.reports.figures import bar_chart
from registry_pipeline.reports.layout import (
    Column,
    Layout,
    Paragraph,
    Part,
    Table,
    muted,
    row,
    say,
    strong,
)

# How a value reads in a cell, where its field's name is not shown.
_PHRASES = {
    "monitoring_period_years": "{} years",
    "buffer_pool_percentage": "{}% buffer",
    "estimated_cost_per_credit": "${} a credit",
    "assessment_approach": "{} level",
    "baseline_methodology": "baseline {}",
    "barrier_analysis": "barriers {}",
    "risk_level": "{} risk",
    "transparency_level": "{} transparency",
    "reversal_risk_management": "reversals: {}",
    "peer_review_status": "peer review: {}",
    "consistency_measures": "consistency {}",
    "statistical_validation": "statistics {}",
    "sampling_requirements": "sampling rules",
}
_YES_OR_NO = {
    "assessment_required": ("required", "not required"),
    "accounting_required": ("accounted for", "not accounted for"),
    "uncertainty_quantification": ("uncertainty quantified", "uncertainty not quantified"),
    "replication_protocols": ("replicates", "no replicates"),
}
_SHORTER = {
    "soil sampling laboratory analysis": "soil sampling",
    "independent third party": "third-party verified",
    "qualitative with some metrics": "some metrics",
}
_CHART = f"Weighted score out of {MAX_SCORE}"
_BAR_CHARACTERS = 24
_ROW_CHARACTERS = 180
"""What the cells of one row may say between them, for four methodologies to fit on a page."""


def one_pager(comparison: Comparison, format: Literal["markdown", "pdf"]) -> Layout:
    standings = comparison.methodologies
    bars = [Bar(label=s.methodology_id, end=s.weighted_score, text=verdict(s)) for s in standings]
    columns = [Column("Criterion", 5, label=True)]
    columns += [
        Column(f"{s.methodology_id} {s.version or ''}".strip(), 28 / len(standings))
        for s in standings
    ]
    room = _ROW_CHARACTERS // max(len(standings), 2)
    rows = [
        row(
            [say(f"{label} ", muted(f"{comparison.weights[name]:.0%}"))],
            *([cell(standing, name, room)] for standing in standings),
        )
        for name, label in CRITERIA.items()
    ]
    about_each = [row(strong(s.methodology_id), muted(about(s))) for s in standings]
    parts: list[Part] = [
        bar_chart(bars, _CHART) if format == "pdf" else _chart_in_text(bars),
        Table(columns, rows),
        Table([Column("", 5, label=True), Column("", 28)], about_each),
    ]
    return Layout(
        title="Methodology comparison",
        subtitle=f"{comparison.compared_on}, with the {spell_value(comparison.preset)} preset",
        footer=f"Scores run from 0 to {MAX_SCORE}. An unstated criterion earns nothing.",
        parts=parts if standings else [say("No methodology is held yet.")],
    )


def _chart_in_text(bars: list[Bar]) -> Table:
    """Markdown has no place for a drawing."""
    filled = [round(_BAR_CHARACTERS * bar.end / MAX_SCORE) for bar in bars]
    rows = [
        row(bar.label, ("█" * n).ljust(_BAR_CHARACTERS, "░"), bar.text)
        for bar, n in zip(bars, filled, strict=True)
    ]
    return Table([Column("Methodology", 1), Column(_CHART, 2), Column("Result", 1)], rows)


def verdict(standing: Standing) -> str:
    place = f"rank {standing.rank}" if standing.rank else "unranked"
    return f"{standing.weighted_score:.2f}, {place}"


def cell(standing: Standing, criterion: str, room: int) -> Paragraph:
    """The score, as many values as there is room for, and where the first of them stands."""
    found = standing.criteria[criterion]
    if found.score is None:
        return say(muted("unstated"))
    phrases = [_phrase(name, value) for name, value in found.values.items()]
    fitting = [n for n in range(1, len(phrases) + 1) if len("; ".join(phrases[:n])) <= room]
    gist = shorten("; ".join(phrases[: max(fitting, default=1)]), room, placeholder=" …")
    quote = next(q for q in found.citations if q.field == next(iter(found.values)))
    place = f"[{_sources(standing).index(quote.source) + 1}]\u00a0{_within(quote, room // 2)}"
    return say(strong(f"{found.score:g}/{MAX_SCORE} "), f"{gist} ", muted(place.strip()))


def about(standing: Standing) -> str:
    sources = "".join(f"[{n}] {name}. " for n, name in enumerate(_sources(standing), 1))
    stated = f"criteria worth {standing.stated_weight:.0%} are stated."
    return " ".join(
        [f"{sources}Confidence {standing.confidence_score:.2f}; {stated}", *standing.notes]
    )


def _phrase(name: str, value: object) -> str:
    if name in _YES_OR_NO:
        return _YES_OR_NO[name][not value]
    text = spell_value(value)
    return _PHRASES.get(name, "{}").format(_SHORTER.get(text, text))


def _within(quote: Quote, room: int) -> str:
    if quote.page:
        return f"p.\u00a0{quote.page}"
    return shorten((quote.section or "").rpartition(" > ")[2], max(room, 16), placeholder=" …")


def _sources(standing: Standing) -> list[str]:
    cited = (quote.source for found in standing.criteria.values() for quote in found.citations)
    return list(dict.fromkeys(cited))
