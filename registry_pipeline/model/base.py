"""The base of every stored type."""

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """Immutable, and strict about unknown fields so that a typo in a checklist is an error."""

    # Building validators on first use keeps commands that touch few types quick to start.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
