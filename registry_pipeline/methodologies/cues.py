"""The wordings that the extractor knows, loaded from `cues.yaml`."""

import re
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal

import yaml
from pydantic import BeforeValidator, JsonValue, ValidationInfo

from registry_pipeline.model.base import Frozen

AmountKind = Literal["percent", "years", "interval", "hectares", "dollars", "goal", "place"]


def _compile(pattern: str, info: ValidationInfo) -> re.Pattern[str]:
    shorthands = info.context or {}
    expanded = re.sub(
        r"\{([a-z]+)\}", lambda name: shorthands[name[1]], "".join(pattern.splitlines())
    )
    return re.compile(rf"(?<!\w)(?:{expanded})")


Pattern = Annotated[re.Pattern[str], BeforeValidator(_compile)]


class Cue(Frozen):
    says: Pattern
    value: JsonValue = None
    """None takes the amount that `#` stands for."""
    also: Pattern | None = None
    """The sentence must match this too."""
    unless: Pattern | None = None
    under: Pattern | None = None
    """One of the sentence's headings must match this."""
    denied: JsonValue = None
    """The value if the sentence denies what the cue says. By default such a sentence is ignored."""
    affirmative: bool = False
    """A "not" is part of this wording, and does not deny it."""
    presumed: bool = False
    """It rests on a heading, so it fails if the section waives the matter or passes it on."""
    weight: float = 0
    needs: int = 1
    """How many sentences must say it."""


class FieldCues(Frozen):
    cues: tuple[Cue, ...]
    pick: Literal["strongest", "first", "votes", "all"] = "strongest"
    amount: AmountKind | None = None
    context: Pattern | None = None
    """The sentence, the line that leads into its list, or a heading must match this."""
    says: Pattern | None = None
    """As `context`, but a heading will not do."""
    outside: Pattern | None = None
    """No heading may match this."""
    unless: Pattern | None = None
    needs: int = 1
    prefer: Pattern | None = None
    """Breaks a tie between sentences."""
    verbatim: bool = False
    """The value is the sentence itself."""
    blend: str | None = None
    """The value when the vote is close."""


class Topic(Frozen):
    headings: Pattern
    words: Pattern


class Cues(Frozen):
    criteria: dict[str, Topic]
    fields: dict[str, FieldCues]
    waivers: Pattern


def package_data(name: str) -> Any:
    text = files("registry_pipeline.methodologies").joinpath(name).read_text("utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def load_cues() -> Cues:
    data = package_data("cues.yaml")
    return Cues.model_validate(data, context=data.pop("shorthands"))
