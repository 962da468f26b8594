"""What each type of document calls itself, and what it talks about. All are cues."""

from dataclasses import dataclass

from registry_pipeline.model.classification import DocumentType


@dataclass(frozen=True)
class Signature:
    title: str
    """Looked for in the opening words, and as a last resort in the file's name."""
    marks: tuple[str, ...] = ()
    """Each counts once, wherever it stands."""
    enough: int = 3
    """How many marks identify a document that has no such title."""


_ROUND_MARKS = (
    r"soil sampl|cores?\b",
    r"laborator",
    r"(?:soc|carbon) stock",
    r"mape\b|uncertaint",
    r"(?:no\.?|number) of samples|samples were",
    r"credit statement|credits (?:pending|to be issued)|carbon balance",
    r"sampling (?:start|date|was|took)",
)

PROSE: dict[DocumentType, Signature] = {
    "registry_review": Signature(
        r"registry(?: agent)?(?:'s)? review|(?:registration|issuance|completeness"
        r"|eligibility) review"
        r"|review (?:report|checklist|outcome|findings)|validation (?:report|opinion)",
        (
            r"registry agent",
            r"accepted evidence",
            r"submitted material",
            r"review outcome|outcome of the review|required actions",
            r"not approved|approved with conditions|corrective action request",
            r"requirements covered|overall coverage|REQ-\d{3}",
        ),
        enough=4,
    ),
    "project_plan": Signature(
        r"project (?:plan|design document|description|document|proposal|idea note)|pdd\b"
        r"|(?:registration|application|enrol+ment) (?:form|application)|application for "
        r"(?:project )?regist",
        (
            r"start(?:ing)? date|commencement date|project (?:began|started|commenced)",
            r"credit(?:ing)? (?:period|term)",
            r"additional(?:ity|\b)",
            r"leakage",
            r"stakeholder|consult",
            r"monitoring plan|will be (?:monitored|sampled|measured)",
            r"ownership|tenure|owned by|freehold",
            r"net harm|safeguard|environmental impact",
            r"other (?:ghg |carbon )?(?:program|registr|scheme)|double count",
            r"deviat",
            r"permanence",
            r"project (?:boundary|location|area)",
        ),
        enough=6,
    ),
    "methodology_reference": Signature(
        r"methodolog(?:y|ical)|credit class|protocol\b|program(?:me)? guide|standard\b|handbook"
        r"|user (?:guide|manual)|rule ?book|guidance|validation (?:and|&) verification manual",
        (
            r"this (?:methodology|credit class|protocol|standard|guide)",
            r"(?:proponents?|developers?|projects) (?:must|shall)",
            r"(?:must|shall) be (?:used|calculated|reported|demonstrated|provided)",
            r"definitions|glossary",
            r"applicability|scope\b",
        ),
        enough=6,
    ),
    "baseline_report": Signature(
        r"baseline (?:\w+ ){0,3}(?:report|survey|assessment)|report\W+baseline", _ROUND_MARKS, 8
    ),
    "monitoring_report": Signature(
        r"monitoring (?:\w+ ){0,2}report|report\W+monitoring|re-?measurement report",
        _ROUND_MARKS,
        6,
    ),
    "ghg_emissions": Signature(
        r"(?:ghg|greenhouse gas|carbon|farm)[ _](?:\w+ )?(?:emissions?|footprint|inventory|audit)"
        r"|emissions? (?:report|inventory|statement|summary)|prepared (?:using"
        r"|with) .{0,60}calculator",
        (
            r"fuels?\b|diesel",
            r"fertili[sz]er",
            r"scope [123]",
            r"(?:t|tonnes|kg) ?co ?[2₂]? ?e",
            r"livestock|enteric",
            r"total emissions|emissions:? \d|offset",
            r"electricity",
        ),
        enough=6,
    ),
    "land_tenure": Signature(
        r"official cop(?:y|ies)|land regist|register of title|title (?:number|register|plan|deed"
        r"|sheet)"
        r"|certificate of title|(?:warranty|quitclaim|grant|transfer|title) deed|deed\b|conveyance"
        r"|lease\b|tenancy|transfer of (?:whole|part)|record of title|cadastr|title search|folio\b",
        (
            r"proprietor|registered owner",
            r"title (?:number|absolute|no\b)",
            r"freehold|leasehold|fee simple",
            r"grantor|grantee|transferor|transferee",
            r"lessor|lessee|landlord|tenant",
            r"charges register|encumbrance|mortgage",
            r"hereby (?:grants|conveys|leases|lets|demises)|witnesseth|in witness",
        ),
    ),
    "attestation": Signature(
        r"attestation|affidavit|(?:statutory |signed |landowner'?s? )?declaration|(?:letter"
        r"|form) of consent"
        r"|consent (?:letter|form)|(?:conflict[- ]of[- ]interest|impartiality"
        r"|verification) statement"
        r"|statement of (?:compliance|ownership|impartiality|independence)|to whom it may concern",
        (
            r"(?:i|we)\b.{0,80}\b(?:attest|declare|certify|confirm|consent)\b",
            r"signed|signature",
            r"hereby|undersigned|best of (?:my|our) knowledge|sworn",
        ),
    ),
    "land_cover_map": Signature(
        r"land[ _-]?(?:cover|use)(?: (?:map|classification|\d{4}))|land[ _-]?cover|corine|nlcd\b"
        r"|worldcover",
        (
            r"non-irrigated arable|arable land|cultivated crops",
            r"pastures?\b|improved grassland",
            r"(?:broad-?leaved|coniferous|deciduous|mixed) (?:forest|woodland)",
            r"urban fabric|built-up",
            r"legend",
        ),
        enough=4,
    ),
    "sampling_plan": Signature(
        r"sampl(?:e|ing)[ _](?:plan|design|locations?|points|map)|core (?:locations?|positions)",
        (r"strat(?:um|a)\b", r"core", r"sampl", r"waypoint|gnss|gps"),
        enough=5,
    ),
    "lab_results": Signature(
        r"(?:laboratory|lab|analytical|soil (?:analysis|test)) (?:results?|report|certificate)"
        r"|certificate of analysis",
        (r"bulk density", r"organic (?:carbon|matter)", r"date received", r"sample (?:ref|id|no)"),
        enough=4,
    ),
    "management_records": Signature(
        r"(?:management|cropping|yield|grazing|farm|field) (?:records?|history|diary|log)"
        r"|historic\w* .{0,30}(?:management|yield|cropping)|average yields",
        (r"yield", r"cultivation|tillage", r"cover crop", r"harvest", r"t/ha|bu/ac"),
        enough=5,
    ),
}

# In order of precedence: a model's sheet repeats the laboratory's columns, and the laboratory's
# repeats the sampling plan's. Only columns that hold values count.
COLUMNS: dict[DocumentType, tuple[str, ...]] = {
    "model_output": (
        r"mape\b|rmse|predict|modelled|modeled|p_?mean|pixel|band ?_?\d|b0?\d\b.*b0?\d\b|gross "
        r"(?:mean|total)",
    ),
    "lab_results": (
        r"socs?\b|organic (?:carbon|matter)|toc\b|loi\b|tot(?:al)? ?c\b"
        r" & bd\b|bulk dens|sa?mpl|lab\b|laborator|depth",
    ),
    "ghg_emissions": (r"co ?[2₂] ?-?e & emission|scope|source",),
    "sampling_plan": (
        r"strat(?:um|a)|block ?_?id|core|sa?mpl|waypoint & wkt|geometry|lat|easting|epsg"
        r"|coordinate",
    ),
    "management_records": (
        r"yield|cultivation|tillage|cover crop|stocking|grazing|land use",
        r"crop\b & year|season|harvest|20\d\d",
    ),
    "land_tenure": (r"title (?:number|no)|deed & owner|proprietor",),
}
