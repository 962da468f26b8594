"""Methodologies scored side by side."""

from datetime import date
from typing import Literal

from pydantic import JsonValue

from registry_pipeline.model.base import Frozen
from registry_pipeline.model.methodology import Band, Quote

MAX_SCORE = 3


class CriterionScore(Frozen):
    score: float | None
    """From 0 to 3. None when the sources state nothing that the rubric scores."""
    values: dict[str, JsonValue]
    citations: tuple[Quote, ...]


class Standing(Frozen):
    methodology_id: str
    official_name: str | None
    version: str | None
    rank: int | None
    """None if its confidence is too low to use before a person approves it."""
    weighted_score: float
    """From 0 to 3. An unstated criterion earns nothing."""
    stated_weight: float
    """The share of the weight that lies on criteria with a score."""
    confidence_score: float
    confidence_band: Band
    criteria: dict[str, CriterionScore]
    notes: tuple[str, ...]


class Comparison(Frozen):
    format_version: Literal[1] = 1
    compared_on: date
    preset: str
    weights: dict[str, float]
    methodologies: tuple[Standing, ...]
    """The best first."""
