"""Where a methodology is looked for, and what was found there."""

from datetime import datetime, timedelta
from hashlib import sha256
from typing import Literal

from registry_pipeline.model.base import Frozen

Tier = Literal["file", "koi", "web_scraping", "web_search", "ledger"]
Outcome = Literal["found", "not_found", "rejected", "ambiguous", "unavailable", "skipped"]

SEARCH_TIERS: tuple[Tier, ...] = ("koi", "web_scraping", "web_search")


class Wanted(Frozen):
    """A request for one methodology. It is kept, so that a refresh can repeat it."""

    methodology_id: str
    name: str
    """What a hit must be called."""
    url: str | None = None
    """An address that the user gave."""
    credit_class_id: str | None = None
    leads: tuple[str, ...] = ()
    """Addresses that the ledger gave."""
    files: tuple[str, ...] = ()
    tiers: tuple[Tier, ...] = SEARCH_TIERS


class Attempt(Frozen):
    tier: Tier
    outcome: Outcome
    """`unavailable` is an outage: it says nothing about whether the methodology is there."""
    detail: str
    url: str | None = None


class Source(Frozen):
    """One raw file that was kept."""

    name: str
    kind: Literal["credit_class", "methodology", "registry_page", "ledger_metadata"]
    tier: Tier
    sha256: str
    suffix: str
    url: str | None = None
    title: str | None = None
    version: str | None = None

    @property
    def is_document(self) -> bool:
        return self.kind in ("credit_class", "methodology")


class SourceSet(Frozen):
    """The outcome of one walk down the source chain."""

    wanted: Wanted
    credit_class_id: str | None = None
    fetched_at: datetime
    sources: tuple[Source, ...]
    attempts: tuple[Attempt, ...]
    provisional: bool = False
    """An outage hid something, so the next request tries again instead of waiting a week."""
    refresh_error: str | None = None
    """Set when these are the last good sources, kept because a refresh failed."""

    @property
    def edition(self) -> str:
        """Changes when a document or the ledger's metadata does. A web page's bytes always do."""
        hashes = sorted(s.sha256 for s in self.sources if s.kind != "registry_page")
        return sha256("".join(hashes).encode()).hexdigest()


class CacheEntry(Frozen):
    """What `<id>_metadata.json` holds."""

    format_version: Literal[1] = 1
    methodology_id: str
    cached_at: datetime
    data_sources: tuple[Tier, ...]
    confidence: float
    ttl_hours: float
    validation_status: str
    made_with: str
    """A hash of the code, the model and the corrections that turned the sources into the record."""
    fetch: SourceSet

    def expired(self, now: datetime, ttl_hours: float) -> bool:
        """Files that the user gave never expire, since there is nowhere to fetch them from."""
        age = now - self.cached_at
        stale = self.fetch.provisional or age >= timedelta(hours=ttl_hours)
        return stale and not self.fetch.wanted.files


class ProtocolPage(Frozen):
    """A landing page on the registry's site."""

    name: str
    developer: str | None = None
    status: str | None = None
    document_url: str | None = None
    document_title: str | None = None
    history: tuple[str, ...] = ()
    companions: tuple[str, ...] = ()


class LedgerProject(Frozen):
    project_id: str
    class_id: str
    class_name: str | None
    name: str | None
