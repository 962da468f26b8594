"""Who holds the land and how, as prose says it: in a plan, a deed, a lease or an attestation."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from registry_pipeline.extraction.parties import parties_after, parties_before
from registry_pipeline.extraction.passages import Passage, labelled, sentences, statements
from registry_pipeline.model.citation import Citation
from registry_pipeline.model.document import Document
from registry_pipeline.model.fact import Claim
from registry_pipeline.text.dates import Order, date_order, find_dates, period_end
from registry_pipeline.text.names import Party
from registry_pipeline.text.quantities import find_durations

Role = Literal["owner", "tenant"]


@dataclass(frozen=True)
class Holder:
    party: Party
    role: Role
    citation: Citation | None


@dataclass(frozen=True)
class Tenure:
    """What one document says of the land."""

    source: str
    """How a message names the document."""
    holders: tuple[Holder, ...] = ()
    types: tuple[Claim, ...] = ()
    """`owned`, `leased`, `licensed` or `communal`, best source first."""
    lease_end: Claim | None = None
    notices: tuple[Claim, ...] = ()
    """Signs that the title is about to change."""

    def parties(self, role: Role) -> list[Holder]:
        return [holder for holder in self.holders if holder.role == role]


_OWNER = (
    r"(?:(?:project|legal|registered|sole|joint|freehold|beneficial|absolute|current) )*"
    r"(?:(?:land ?|property |farm )?owners?|land ?holders?|freeholders?|proprietors?|title ?holders?"
    r"|grantees?|transferees?|purchasers?|buyers?|lessors?|landlords?|licensors?)"
)
_TENANT = r"(?:(?:farm|current) )?(?:tenants?|lessees?|leaseholders?|licensees?)"
_HOW = r"(?:(?:outright|freehold|jointly|solely|wholly|entirely|fully|and \w+|in (?:full|fee simple)) )*"
_LET = r"(?:leas|rent|licens)(?:ed|es|s)|let|lets|demises"
_NAMED_AFTER: dict[Role, re.Pattern[str]] = {
    "owner": re.compile(
        rf"\b(?:owned {_HOW}by|belong(?:s|ing)? {_HOW}to|(?:is|remains) the property of|vest(?:s|ed) in"
        r"|(?:freehold|title|ownership)\b[\w ]{0,40} (?:held by|rests with|lies with|registered to)"
        r"|held (?:freehold|in fee simple) by|(?:registered|held|stands?) in the names? of"
        rf"|(?:{_LET}|lease|tenancy)\b[^.;]{{0,60}}? from|(?:conveys?|transfers?|warrants?)(?: \w+){{0,3}}? (?:un)?to"
        rf"|{_OWNER}(?: of (?:the|this) [\w ]{{3,25}}?)?(?: is| are|,))[:]? ",
        re.IGNORECASE,
    ),
    "tenant": re.compile(
        rf"\b(?:(?:{_LET})(?: the \w+| it)? (?:to|by)|{_TENANT}(?: is| are|,)):? ", re.IGNORECASE
    ),
}
_CALLED = (
    r",? ?\(?(?:(?:here(?:in)?after|together|jointly),? )?(?:called |referred to as |known as )"
)
_NAMED_BEFORE: dict[Role, re.Pattern[str]] = {
    role: re.compile(
        rf"(?:{_CALLED}|,? ?\((?:here(?:in)?after |together )?|,? as |, (?=(?:the )?(?:{title})[,.;]))"
        rf"\"?(?:the )?\"?(?:{title})\b"
        rf"|,? (?:(?:hereby |do |solemnly )*(?:declare|confirm|attest|certify|state)s? that (?:I|we|s?he|they|it) )?"
        rf"(?:(?:is|are|am|remains?) (?:the |a )?(?:\w+ and )?(?:{title})\b|(?:jointly |wholly )?(?:{verb})\b)",
        re.IGNORECASE,
    )
    for role, title, verb in (
        ("owner", _OWNER, r"owns?|ha(?:s|ve) owned|holds? (?:the )?(?:\w+ )?(?:freehold|title)"),
        (
            "tenant",
            _TENANT,
            r"(?:leases?|rents?)(?! .{0,40}\bto [A-Z])|holds? (?:a|the) (?:\S+ ){0,3}(?:lease|tenancy)",
        ),
    )
}
_CUE = re.compile(
    r"own|belong|propert|vest|hold|held|title|names? of|leas|less[oe]|rent|\blets?\b|licen|tenan"
    r"|convey|transfer|warrant|grantee|purchaser|buyer|landlord|proprietor|demise|fee simple",
    re.IGNORECASE,
)
_LAND = re.compile(
    r"\b(?:(?:farm|crop|grass)?lands?|landowners?|area|farms?|property|site|holding|estate|fields?"
    r"|parcels?|premises|ranch|freehold\w*|title|hectares|acres|ha)\b",
    re.IGNORECASE,
)
# Other things that are owned or hired, and land that is not the project's or not any more.
_NOT_THE_LAND = re.compile(
    r"\b(?:credits?|ecocredits?|VCUs?|units|carbon rights?|reductions|removals|data|equipment|machinery"
    r"|vehicles?|drills?|livestock|cattle|sheep|laboratory|software|shares|subsidiary|neighbou?r\w*"
    r"|adjacent|adjoining|surrounding|nearby|previous\w*|former\w*|until \d{4} (?:it|the \w+) was|was|were"
    r"|if|where|should|must|whether|not|no|none|never|neither|nor|lender|mortgagee|chargee)\b",
    re.IGNORECASE,
)
_TYPES = {
    "leased": r"leased|leasehold(?:er)?|rented|tenanted|(?:under|on|by|holds?|has|through) (?:an? |the )?"
    r"(?:\S+ ){0,4}(?:lease|tenancy)|leases|rents?\b(?= the)|(?:is|are|as) (?:the |a )?(?:tenant|lessee)s?",
    "licensed": r"(?:under|on) (?:an? )?(?:grazing|cropping|occupation) licen[cs]e",
    "communal": r"communal(?:ly)?|customary (?:tenure|title)|collectively[- ]owned|common land",
    "owned": r"owned|owns?|freehold(?:er)?s?|fee simple|belongs? to|owner-occupi\w+|private property"
    r"|(?:is|are|am) the (?:\w+ ){0,2}(?:land)?owners?|holds? (?:the )?(?:\w+ )?title",
}
_TYPE_CUES = {name: re.compile(rf"\b(?:{cue})\b", re.IGNORECASE) for name, cue in _TYPES.items()}
_TENURE_LABEL = r"(?:land )?(?:tenure|ownership)(?: type| status| basis)?|(?:type|form|basis) of (?:land )?tenure"
_TENURE_HEADING = re.compile(r"owner|tenure|title|right of use|land rights|control", re.IGNORECASE)
_LEASE = re.compile(
    r"\b(?:lease[ds]?|tenancy|term|licen[cs]e|demise\w*|rent(?:ed|s)|let)\b", re.IGNORECASE
)
_ENDS = re.compile(
    r"\b(?:to|until|till|through|expir\w+|end(?:s|ing)?|terminat\w+)\b(?:[\w ]{0,22})[:| ]*$|- ?$",
    re.I,
)
_YEAR_END = re.compile(
    r"\b(?:until|till|(?:expir\w+|ends?|ending) in|runs to) ((?:19|2[01])\d\d)\b", re.I
)


def read_tenure(document: Document, source: str, *, is_plan: bool = False) -> Tenure:
    """A deed is all about its land. A plan is not, so there a sentence must show that it is."""
    said = [p for p in sentences(document, _CUE) if not is_plan or _is_about_land(p)]
    if is_plan:
        said.sort(key=lambda passage: not _TENURE_HEADING.search(passage.headings))
    holders = [*_labelled_holders(document), *(h for p in said for h in _holders(p))]
    unique = {(h.role, h.party.name.casefold()): h for h in reversed(holders)}
    types = list(_types(document, said))
    if leases := [holder for holder in holders if holder.role == "tenant"]:
        types.insert(0, Claim(label="Tenure", value="leased", citation=leases[0].citation))
    end = None
    if any(claim.value in ("leased", "licensed") for claim in types):
        end = lease_end(document, is_plan=is_plan)
    return Tenure(source, tuple(reversed(unique.values())), tuple(types), end)


def lease_end(document: Document, *, is_plan: bool = False) -> Claim | None:
    """The last day of a lease, whether it is given or follows from a start and a term."""
    order = date_order(block.text for _, block in statements(document))
    label = r"(?:lease|tenancy) (?:term|period|end|expiry)(?: date)?"
    if not is_plan:
        label += r"|(?:contractual )?term|(?:end|expiry|expiration|termination) date|expires|expiry"
    prose = (
        passage
        for passage in sentences(document, _LEASE)
        if not is_plan or re.search(r"lease|tenancy|rent|licen", passage.text, re.IGNORECASE)
    )
    for passage in (*labelled(document, label), *prose):
        if end := term_end(f"{passage.label} {passage.text}", order):
            return Claim(label="Lease ends", value=end.isoformat(), citation=passage.cite())
    return None


def term_end(text: str, order: Order | None) -> dt.date | None:
    # The crediting period's dates, given for comparison, are not the lease's.
    text = re.split(r"\b(?:crediting|permanence)\b", text, flags=re.IGNORECASE)[0]
    dates = [hit for hit in find_dates(text, order) if hit.value]
    for hit in dates:
        if _ENDS.search(text, max(0, hit.start - 40), hit.start):
            return hit.last_day
    if year := _YEAR_END.search(text):
        return dt.date(int(year[1]), 12, 31)
    terms = [term for term in find_durations(text) if term.value >= 1]
    starts = [
        hit
        for hit in dates
        if re.search(r"from|commenc|begin|began|start", text[: hit.start][-40:], re.I)
    ]
    if terms and starts and starts[0].value:
        return period_end(starts[0].value, terms[0].value)
    return None


def _is_about_land(passage: Passage) -> bool:
    return bool(_LAND.search(passage.text) or _TENURE_HEADING.search(passage.headings))


def _is_the_land(text: str, at: int) -> bool:
    """Whether the clause that leads to a cue affirms something of the project's own land."""
    clause = re.split(r";|\b(?:but|while|whereas)\b|, and ", text[:at])[-1][-90:]
    thing = re.match(
        r"\W*(?:\w+ )?(?:owns?|owners? of|leases?|rents?) (?:\S+ ){0,3}\S*", text[at:], re.I
    )
    return not _NOT_THE_LAND.search(
        re.sub(r"\bNo\.? ?\d", "", f"{clause} {thing[0] if thing else ''}")
    )


def _labelled_holders(document: Document) -> Iterator[Holder]:
    roles: dict[Role, str] = {"owner": _OWNER, "tenant": _TENANT}
    for role, title in roles.items():
        label = rf"(?:name of (?:the )?)?{title}(?:'s)?(?: names?| for entry in the register)?"
        for passage in labelled(document, label):
            for party in parties_after(passage.text, 0):
                yield Holder(party, role, passage.cite())


def _holders(passage: Passage) -> Iterator[Holder]:
    text = passage.text
    for role in _NAMED_AFTER:
        after = [
            (m.start(), parties_after(text, m.end())) for m in _NAMED_AFTER[role].finditer(text)
        ]
        before = [
            (m.start(), parties_before(text, m.start())) for m in _NAMED_BEFORE[role].finditer(text)
        ]
        for at, parties in (*after, *before):
            if parties and _is_the_land(text, at):
                yield from (Holder(party, role, passage.cite(party.start)) for party in parties)


def _types(document: Document, said: list[Passage]) -> Iterator[Claim]:
    for passage in (*labelled(document, _TENURE_LABEL), *said):
        for name, cue in _TYPE_CUES.items():
            if any(_is_the_land(passage.text, m.start()) for m in cue.finditer(passage.text)):
                yield Claim(label="Tenure", value=name, citation=passage.cite())
                break
