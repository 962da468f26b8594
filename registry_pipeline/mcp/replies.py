"""What tools share: their arguments, pages, quotes and progress."""

from collections.abc import Callable, Iterable
from typing import Annotated, Self, TypeVar

from anyio import from_thread
from mcp.server.mcpserver import Context
from pydantic import BaseModel, Field
from pydantic_core import to_json

from registry_pipeline.model.citation import Citation
from registry_pipeline.model.document import ExtractionMethod
from registry_pipeline.model.fact import Claim, Value
from registry_pipeline.model.project import Progress
from registry_pipeline.model.report import Report
from registry_pipeline.workflow import sessions

PAGE_CHARACTERS = 16_000
"""About 4,000 tokens."""

SessionId = Annotated[str, Field(description="From create_session or list_sessions.")]
OptionalSession = Annotated[str | None, Field(description="Needed if there are several sessions.")]
Offset = Annotated[int, Field(ge=0, description="The last reply's next_offset.")]
Limit = Annotated[int, Field(ge=1, le=200, description="The most items to return.")]

T = TypeVar("T")


class Paged(BaseModel):
    total: int
    next_offset: int | None = Field(description="Pass it as offset for more. Null at the end.")


class Quote(BaseModel):
    """The submission's own words."""

    text: str
    document_id: str
    page: int | None
    section: str | None
    cell: str | None
    extraction_method: ExtractionMethod

    @classmethod
    def of(cls, citation: Citation, **more: object) -> Self:
        return cls.model_validate(citation.model_dump() | more)


class Stated(BaseModel):
    label: str
    value: Value
    citation: Quote | None

    @classmethod
    def of(cls, claim: Claim) -> Self:
        quote = claim.citation and Quote.of(claim.citation)
        return cls(label=claim.label, value=claim.value, citation=quote)


def page(
    items: Iterable[T], offset: int, limit: int, total: int | None = None
) -> tuple[list[T], dict[str, int | None]]:
    """Up to `limit` items, or fewer if they are long, and the fields of `Paged`.

    With `total`, the items begin at the offset, and only those that are shown are made.
    """
    if total is None:
        every = list(items)
        items, total = every[offset:], len(every)
    shown: list[T] = []
    room = PAGE_CHARACTERS
    for item in items:
        room -= len(to_json(item))
        if shown and (room < 0 or len(shown) == limit):
            break
        shown.append(item)
    end = offset + len(shown)
    return shown, {"total": total, "next_offset": end if end < total else None}


def reviewed(ctx: Context, key: str, rescan: bool = True, force: bool = False) -> Report:
    """Bring a review up to date, and tell the client how far it has come."""
    tell = teller(ctx)

    def waiting(progress: Progress | None) -> None:
        tell(*((progress.fraction, progress.detail) if progress else (0, "Waiting")))

    report = sessions.refreshed(key, waiting, rescan, force)
    tell(1, "Done")
    return report


def teller(ctx: Context) -> Callable[[float, str], None]:
    """For a tool's own thread. It raises once the client has cancelled the call."""
    told = -1.0

    def tell(fraction: float, message: str) -> None:
        nonlocal told
        from_thread.check_cancelled()
        if fraction > told:  # The protocol asks that progress only ever rise.
            told = fraction
            from_thread.run(ctx.report_progress, fraction, 1, message)

    return tell
