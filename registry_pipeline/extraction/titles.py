"""Reads a title register in the form of HM Land Registry, and any other deed as prose."""

import re
from bisect import bisect_right
from dataclasses import replace

from registry_pipeline.extraction.passages import once_per_document
from registry_pipeline.extraction.tenure import Holder, Role, Tenure, deed_tenure, term_end
from registry_pipeline.model.citation import Citation, cite
from registry_pipeline.model.classification import Dossier
from registry_pipeline.model.document import Document
from registry_pipeline.model.fact import Claim
from registry_pipeline.text.names import parse_parties
from registry_pipeline.text.normalize import plain

_TITLE_NUMBER = re.compile(r"(?i:title n(?:umber|o\.?)):? +([A-Z]{0,3}\d{2,8})\b")
# What a page break puts in the middle of an entry.
_FURNITURE = re.compile(
    rf"\b\d+ of \d+\b|{_TITLE_NUMBER.pattern}|[ABC]: +\w+ +Register +continued|\|", re.IGNORECASE
)
_PART_B = re.compile(r"Proprietorship\s+Register", re.IGNORECASE)
_PART_C = re.compile(r"C\s?:\s+Charges\s+Register|End of register", re.IGNORECASE)
_PROPRIETOR = re.compile(r"PROPRIETORS?\s?:\s*")
_ESTATE = re.compile(r"\bThe\s+(Freehold|Leasehold)\s+(?:land|mines|estate)", re.IGNORECASE)
_TERM = re.compile(r"\bTerm\s*:.{5,160}")
_ENTRY_DATE = r"\(\d\d\.\d\d\.\d{4}\)"
_IN_ENTRY = rf"(?:(?!{_ENTRY_DATE}).){{0,300}}?"
_NOTICES = {
    "pending applications": re.compile(
        r"(?<!\bno )\b(?:applications?\s+(?:are\s+|is\s+)?pending|pending\s+applications?)"
        r"[^.]{0,120}",
        re.IGNORECASE,
    ),
    # A notice need not say what its contract is for, so any contract counts.
    "a notice of a sale, an option or another contract": re.compile(
        rf"(?:UNILATERAL|AGREED)\s+NOTICE\b{_IN_ENTRY}\b(?:contract|agreement|option|sale)\b"
        rf"|(?:\bsubject\s+to\s+an?\b|{_ENTRY_DATE})[^()]{{0,120}}?"
        r"\b(?:sale\s+and\s+purchase|(?:contract|agreement)\s+(?:for|of)\s+(?:the\s+)?(?:sale|purchase)"
        r"|(?:sale|purchase|option)\s+(?:agreement|contract)|option\s+to\s+(?:purchase|buy)"
        r"|pre-?\s?emption)",
        re.IGNORECASE,
    ),
    "a sale that is agreed but not shown to be complete": re.compile(
        r"^(?:\S+ ){0,3}(?:(?:contract|agreement) (?:of|for) sale|purchase (?:agreement|contract))",
        re.IGNORECASE,
    ),
    "a right to end the lease early": re.compile(
        r"(?<!\bno )\bbreak (?:clause|date|option)|\beither party may (?:end|terminate)\b",
        re.IGNORECASE,
    ),
    "a lease to someone else": re.compile(
        r"Schedule\s+of\s+notices\s+of\s+leases"
        rf"|{_ENTRY_DATE}[^()]{{0,120}}?\bsubject\s+to\s+(?:an?|the)\s+(?:\w+\s+){{0,2}}?"
        r"(?:leases?|tenancy)\b",
        re.IGNORECASE,
    ),
}


class _Text:
    """A whole document as one line, since entries wrap mid-name and across pages."""

    def __init__(self, document: Document) -> None:
        self.document = document
        # Entries are set in a way that can pass for headings or prompts, so roles are not trusted.
        texts = [plain(block.text) for block in document.content.blocks]
        self.starts = [0]
        for text in texts:
            self.starts.append(self.starts[-1] + len(text) + 1)
        self.whole = " ".join(texts)
        shown = (
            " " * len(text) if block.role == "running" and len(text) < 60 else text
            for block, text in zip(document.content.blocks, texts, strict=True)
        )
        self.body = _FURNITURE.sub(lambda match: " " * len(match[0]), " ".join(shown))

    def cite(self, start: int, end: int) -> Citation:
        block = bisect_right(self.starts, start) - 1
        return cite(self.document, block, start - self.starts[block], end - self.starts[block])


def read_titles(dossier: Dossier) -> list[Tenure]:
    """Every tenure document, and those attestations that say who holds the land."""
    attested = [read_title(document) for document in dossier.evidence("attestation")]
    titles = [read_title(document) for document in dossier.evidence("land_tenure")]
    return titles + [tenure for tenure in attested if tenure.holders]


@once_per_document
def read_title(document: Document) -> Tenure:
    """What a register, a deed, a lease or an attestation says of its land."""
    text = _Text(document)
    number = _TITLE_NUMBER.search(text.whole)
    source = f"title {number[1]}" if number else document.file.filename
    tenure = _read_register(text, source) or deed_tenure(document)
    if number and not tenure.holders:  # A title plan, which its register speaks for.
        tenure = replace(tenure, source=source)
    notices = tuple(
        Claim(label=tenure.source, value=what, citation=text.cite(*found.span()))
        for what, cue in _NOTICES.items()
        if (found := cue.search(text.body))
    )
    return replace(tenure, notices=notices)


def _read_register(text: _Text, source: str) -> Tenure | None:
    part_b = _PART_B.search(text.whole)
    if not part_b:
        return None
    # The "Proprietor:" of part C is a lender.
    part_c = _PART_C.search(text.whole, part_b.end())
    end = part_c.start() if part_c else len(text.body)
    estate = _ESTATE.search(text.body)
    leasehold = bool(estate and estate[1].lower() == "leasehold")
    role: Role = "tenant" if leasehold else "owner"
    holders = []
    for entry in _PROPRIETOR.finditer(text.body, part_b.end(), end):
        names = " ".join(text.body[entry.end() : min(end, entry.end() + 2000)].split())
        names = re.split(r" \d+ \(\d\d\.\d\d\.\d{4}\)|(?<!No)\. \d+ [A-Z]", names)[0]
        citation = text.cite(entry.start(), entry.end() + len(names))
        holders += [Holder(party, role, citation) for party in parse_parties(names)]
    types = []
    if estate:
        citation = text.cite(estate.start(), estate.end() + 80)
        types.append(
            Claim(label="Tenure", value="leased" if leasehold else "owned", citation=citation)
        )
    ends = None
    term = _TERM.search(text.body) if leasehold else None
    if term and (day := term_end(" ".join(term[0].split()), "dmy")):
        ends = Claim(label="Lease ends", value=day.isoformat(), citation=text.cite(*term.span()))
    return Tenure(source, tuple(holders), tuple(types), ends, is_register=True)
