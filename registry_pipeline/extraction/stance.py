"""What a sentence does with its subject: affirms, denies, defers, supposes or merely points."""

import re

from registry_pipeline.text.normalize import plain


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_SUBJECT = r"(?:the|it|we|they|this|there|its|our|all|no|none|nothing|an?|so|some|these|he|she)"
_VERB = r"(?:is|are|was|were|has|have|had|will|does|did|remains?)"
_CLAUSE_BREAK = _pattern(
    r"[;:|()]| - |,? \b(?:but|however|although|though|whereas|because|since(?= \D)|while|so that"
    r"|apart from|other than(?! (?:the )?regen)|except|save for|instead(?! of))\b"
    rf"|,? \b(?:and|so|as|yet)(?= (?:{_SUBJECT}|{_VERB})\b)|, (?:and|which|who|so)\b"
    rf"|, (?={_SUBJECT} (?:\S+ ){{0,4}}{_VERB}\b)|\bthat(?= (?:no|none|there|the|it)\b)"
)
_OPENING_CLAUSE = _pattern(r"(?:as|since|because|although|though|while|given that) [^,]{8,120}, ")
_NEGATOR = _pattern(
    r"\b(?:not(?! only| (?:less|fewer|more|later) than| limited to)|never|none|neither|nobody"
    r"|no(?! (?:less|fewer|more|later) than|\.? ?\d|\. of| of\b|[- ]till| net harm\b)|nor|nothing"
    r"|nowhere|cannot|nil|unable to|yet to|fail(?:s|ed)? to|declin(?:es|ed) to|refus(?:es"
    r"|ed) to)\b|n't\b"
)
_NEGATES_AHEAD = _pattern(
    r"\b(?:without|lack(?:s|ing|ed)?|absence of|free (?:of|from)|rather than|instead of|zero"
    r"|negat\w+ the|rules? out)\b"
)
_NEGATES_BEHIND = _pattern(
    r"\b(?:(?:is|are|was|were|been) (?:absent|lacking|omitted|skipped|waived|cancelled|abandoned"
    r"|dropped|withdrawn|ruled out|dispensed with|foregone|forgone))\b"
)
_PREDICATE_NEGATOR = _pattern(
    rf"\b(?:{_VERB}|do|can|could|would|shall) ?(?:not|never|n't|no longer|yet to)\b|\bcannot\b"
)
_SUBCLAUSE = _pattern(r"\b(?:that|which|who|where|when|if)\b")
_PHRASE = _pattern(r"\b(?:to|with|and|for|by|as)\b")
_SUPPOSES = _pattern(
    r"\b(?:if|unless|in (?:the )?(?:case|event)|should (?:an?y?|there|the)|whenever|may(?! \d)"
    r"|might"
    r"|could|would|can|any|potential\w*|possib\w+|risks? of|to (?:avoid|prevent|reduce|minimi[sz]e"
    r"|mitigate|address|resolve|handle|ensure|manage)|prevent\w*|avoid\w*|whether)\b"
)
_LATER = (
    r"(?:later|only (?:after|when|once)|in due course|at a (?:later|future)|in (?:a|the) (?:later"
    r"|future|next|final|revised"
    r"|updated|subsequent)|shortly|soon|separately|once|as soon as|next (?:year|month|spring"
    r"|season|autumn|winter|summer)|in (?:the )?future|(?:at|before|ahead of|prior to|by|with) "
    r"(?:the )?(?:first|next) (?:verif|monitoring report|audit|submission)|when (?:\w+ ){1,5}"
    r"(?:available|ready|prepared|submitted|back)"
    r"|(?:after|following|before|prior to|upon|at|during) (?:the )?(?:project |first )?"
    r"(?:registration"
    r"|validation|approval|issuance))"
)
_DEFERS = _pattern(
    r"\byes ?/ ?no\b|>>(?: \||$)|\[(?:insert|enter|add|name|date|number|x{2,}|\.\.\.)[^\]]*\]|_{4}"
    r"|\b(?:tb[acd]\b|x{2,}\b|(?<!is )(?<!are )(?<!need )to be \w+ed (?:at|before|after|once"
    r"|later|when)\b|to follow\W*$|not yet|yet to|(?<!not )\byet\W*$|outstanding\W*$|pending\W*$"
    r"|(?:is|are|still|remains?) pending|pending (?:approval|confirmation|agreement|legal|a |the )"
    r"|awaited|awaiting|forthcoming|(?:is|are|still|remains?) outstanding|postponed|provisional"
    r"|n\.n\.|(?:is|are) (?:planned|scheduled|budgeted) for|as and when|undecided|undetermined"
    r"|unconfirmed"
    r"|to come\W*$"
    r"|(?:available"
    r"|provided|supplied) (?:up)?on request"
    r"|(?:still|remains?) (?:to|being|under|open|in draft|needs? to)|in (?:preparation|progress"
    r"|draft)"
    r"|(?:in|stage of) (?:negotiations?|discussions?)\b(?! with)|under (?:discussion|negotiation"
    r"|development|preparation|review|consideration)"
    r"|(?<!will )(?<!shall )to be (?:confirmed|decided|determined|agreed|advised|completed|provided"
    r"|finali[sz]ed|written|added|supplied|settled|negotiated|drafted|developed|arranged|announced)"
    r"|(?:is|are) (?:currently |now )?being (?:prepared|drafted|developed|negotiated|finali[sz]ed"
    r"|written|discussed|compiled|worked|drawn up|considered)|(?:has|have) been (?:postponed"
    r"|deferred)"
    r"|(?:will|shall) (?:follow\W*$|follow (?:in|once|when|after|later)|be (?:confirmed|decided"
    r"|fixed by|furnished|developed|devised|formulated|elaborated|finali[sz]ed"
    r"|drafted|negotiated|drawn up|settled|written|worked out|advised)\b)"
    r"|(?:question|matter|decision|point)\b.{0,120}\b(?:will|shall) be (?:\w+ )?(?:submitted|put"
    r"|taken|made|left|voted|discussed)|(?:will|shall) (?:\w+ ){0,2}(?:sort|work) (?:\w+ )?out|"
    r"(?:will|shall) be (?:developed"
    r"|prepared|established|designed|devised|created|set up|put in place|drawn)\b.{0,60}\b"
    r"(?:ahead of|before|prior to|by|within|in time)"
    r"|(?:section|answer|information|details?|table) (?:will|shall) be (?:updated|completed"
    r"|filled|added)"
    r"|(?:will|shall) (?:be )?(?:\w+ ){0,2}?(?:provid|suppl|submit|add|complet|determin|agree"
    r"|defin|develop|prepar"
    r"|describ|set out|updat|includ|confirm|decid|address|assess|carr|conduct|undertak|h[eo]ld"
    r"|sen[dt]"
    r"|demonstrat|identif|establish|fix|chos|draw|finali|furnish|produc|obtain|sought|lodg|forward"
    r"|arrang|settl|reali|perform|appoint|nam|mad|don|stat|consult"
    r"|document"
    rf"|specif)\w*\b.{{0,70}}\b{_LATER})"
)
_POINTS = _pattern(
    r"^(?:for\b[^.]{0,80},)?\W*(?:(?:please )?(?:see|refer to|cf)\b|as (?:per|in|above|below"
    r"|described"
    r"|set out)\b[^,]*$|ibid"
    r"|(?:per|in|as) (?:annex|appendix|attach\w+|schedule|exhibit)\b.{0,25}$"
    r"|(?:annex|appendix|attachment) \w+\W*$)"
    r"|\b(?:is|are|be|been) (?:\w+ly |those |as )?(?:set out|described|detailed|given|provided"
    r"|found|contained"
    r"|included|presented|documented|explained|listed|covered|addressed|attached|available|shown"
    r"|recorded|demonstrated|summari[sz]ed|dealt with|outlined|reported)"
    r"(?: in full| separately| in detail)? (?:in|at|as|under) (?:the |an? |our )?(?:\w+ )?(?:"
    r"(?:annex|appendix|attachment|schedule|exhibit|section|attached|separate|accompanying"
    r"|enclosed)\b)(?! (?:shapefile|gis|kml|geo|file))"
    r"|^\W*(?:annex|appendix|attachment) \w+ (?:\w+ )?(?:sets|describes|gives|contains|details"
    r"|lists)"
)
_RULE_BOOK = (
    r"(?:credit class|methodology|protocol|program(?:me)?(?: guide| rules?)?|standard|registry"
    r"|rules?"
    r"|guidance|guide|scheme|requirements?)"
)
_QUOTES_RULE = _pattern(
    rf"\b{_RULE_BOOK}(?:'s)? (?:\S+ ){{0,3}}?(?:requires?|stipulates?|mandates?|demands?|asks?"
    r"|calls for|foresees|provides for|envisages|speaks of|prescribes?|expects?|sets|specifies"
    r"|states|says|allows|permits"
    r"|obliges)\b"
    r"|\b(?:is|are) (?:required|stipulated|mandated|prescribed) (?:by|for|under|in) (?:the"
    rf"|this) {_RULE_BOOK}"
    r"|\b(?:projects|proponents|applicants|a project) (?:must|shall|should|are required)\b"
    r"|\b(?:the|a) (?:standard|usual|default|normal) (?:\w+ ){0,3}(?:is )?(?=\d|[a-z]+[- ](?:per"
    r"|year))"
)
_EXCEPTS = _pattern(
    r"\b(?:except|apart from|aside from|save (?:for|that)|with (?:the |one |a single "
    r"|two )?exceptions?"
    r"|other than(?! (?:the )?(?:regen|this))|barring|bar(?= \d| one| two| the| a )"
    r"|with the \w+ of the (?:law|act)|the (?:only|one|sole) exception|all but)\b"
)
_CONCEDES = _pattern(r"[,;] (?:although|though|albeit|even though|however)\b")
_CAVEAT = _pattern(
    r"\W*(?:however|that said|nevertheless|nonetheless|notwithstanding|unfortunately|regrettably"
    r"|admittedly|in practice|in fairness|to be (?:honest|fair)|for (?:the sake of )?"
    r"(?:completeness|the record|transparency|information)|in the interests? of|"
    r"(?:please )?note\b|n\.?b\b|(?:it|i|we) (?:\w+ ){1,3}(?:add|added|note|noted|mention"
    r"|mentioned|disclosed?|admit|point(?:ed)? out|recorded)\b(?:,| that))"
)
_EXEMPTS = _pattern(
    r"\b(?:above|this|commitment|undertaking|obligation|foregoing|declaration|statement) (?:does"
    r"|do|shall|will)(?: not|n't) (?:apply|extend|cover|bind|include)|\breserv(?:es?"
    r"|ed) the right|\b(?:is|are) exempt(?:ed)? from (?:this|the (?:commitment|permanence|buffer))"
)
_GAP = _pattern(
    r"(?:\bnot|n't|\bnever) (?:be |been |yet |fully )?(?:met|completed|finished|separated"
    r"|fulfilled|achieved|passed|checked"
    r"|established|known|verified"
    r"|confirmed|documented|recorded|evidenced|substantiated|satisfied|sure|certain|looked into"
    r"|ascertained|determined|worked out|investigated|examined|traced|quantified|reconciled)\b|\b"
    r"(?:is|are|remains?) (?:unknown|unclear|uncertain|unverified"
    r"|undocumented)\b|\b(?:do|does|did)(?: not|n't) know\b|\bstill (?:do|does|have|has)(?: not"
    r"|n't)\b|(?<=[a-z] )(?:did|does|was"
    r"|has) not(?=, as|, because|, since)|\bno (?:idea|information|knowledge)\b(?! (?:is|was) "
    r"(?:withheld|excluded|confidential))|\b(?:cannot|can't"
    r"|could not|couldn't|unable to) (?:be )?(?:say|state|tell|show|confirm|verif|establish|trace"
    r"|locate|find"
    r"|vouch|prove|rule out)|\b(?:records?|documents?|papers|deeds?) (?:\w+ ){0,4}(?:were|was|are"
    r"|is|been) (?:lost|destroyed|missing|unavailable)"
)
_CONDITION = _pattern(
    r"\b(?:unless|excluding|lapses|(?:ends?|ceases?|stops?|falls away|released?)(?: \w+)? (?:if"
    r"|when the (?:farm|land|ranch)|on (?:a )?sale)|only (?:if|while|for|so long|as long|where"
    r"|when)|provided "
    r"(?:\w+ )?(?:that|the)"
    r"|(?:may|can) (?:\w+ ){0,2}(?:terminate|withdraw|end|cancel|revoke|leave|opt)|(?:shall|will"
    r"|would) (?:lapse|cease)|at any time|(?:so"
    r"|as) long as|on condition|conditional (?:up)?on|subject to (?:\w+ ){0,2}(?:price|market"
    r"|fund|financ|agree|availab|review)|(?:if|where) (?:\w+ ){0,3}(?:allows?|permits?|possible"
    r"|practica\w+|feasible|affordable|viable)|reserves? the right)"
)
_HEDGE = _pattern(
    r"\b(?:probabl[ye]|presumabl[ye]|possibly|perhaps|maybe|confident|(?:i|we) (?:think|believe"
    r"|hope|assume"
    r"|suppose|reckon|guess|understand)|thinks|(?:is|are|was) (?:believed|assumed|thought"
    r"|presumed|understood|hoped)|(?:as|so) far as (?:we|i|is)|seems?|apparently|endeavours? to"
    r"|tr(?:y|ies) to|in principle|broadly|for the most part)\b"
)
_FUTURE = _pattern(
    r"\b(?:will|shall|going to|(?:is|are) (?:to be|planned|scheduled|due)|(?:plans?|intends?|hopes?"
    r"|expects?|aims?|proposes?) to)\b"
)
_PAST = _pattern(r"\b(?:was|were|had|did|(?:has|have) been|took|held)\b")
_BARE_NO = _pattern(
    r"\W*(?:\[x\])?\W*(?:no|nope|none|nil return|absent|not \w+ed|nil|n/?a|not applicable|nothing"
    r"(?: to (?:declare|report"
    r"|disclose))?"
    r"|there (?:is|are|were|have been) none|none (?:\w+ ){0,3}?\w+ed|none (?:to \w+|whatsoever"
    r"|at all)"
    r"|(?:it|we|they|i) (?:has|have|is|are|was|were|do|does|did)(?: not|n.t)|never|does not apply"
    r"|not relevant|no,? (?:none|never))\W*"
)
_REASON = _pattern(r"(?:as|since|because|it.s all|everything|just|only (?:you|this|regen))\b")
_YES_AND = _pattern(r"\W*(?:\[x\])?\W*(?:yes|(?:there|it|we|they) (?:was|has|have|did))[,;] ")
_BARE_YES = _pattern(
    r"\W*(?:\[x\])?\W*(?:yes|(?:it|we|they|i) (?:was|were|is|are|did|do|does|has|have))\W*"
)


def clause_at(text: str, offset: int) -> tuple[int, int]:
    """The span of the clause that holds an offset."""
    start = 0
    if opening := _OPENING_CLAUSE.match(text):
        if offset < opening.end():
            text = text[: opening.end()]
        else:
            start = opening.end()
    for stop in _CLAUSE_BREAK.finditer(plain(text), start):
        if stop.start() > offset:
            return start, stop.start()
        start = stop.end() if stop.end() <= offset else stop.start()
    return start, len(text)


def clauses(text: str) -> list[str]:
    return [part.strip() for part in _CLAUSE_BREAK.split(plain(text)) if part.strip()]


def is_denied(text: str, start: int, end: int) -> bool:
    """Whether the words at this span are negated, from before or by their own verb."""
    first, last = clause_at(text, start)
    text = plain(text)
    if _NEGATES_AHEAD.search(text, first, start):
        return True
    if any(match.start() < end for match in _NEGATOR.finditer(text, first, last)):
        return True
    # "A consultation was not held" denies it; "consulted those who were not members" does not.
    after = text[end:last]
    behind = _PREDICATE_NEGATOR.search(after) or _NEGATES_BEHIND.search(after)
    if behind is None:
        return bool(
            re.match(
                r"\w*(?: \w+)?(?:\s*[:|]\s*(?:(?:no|none|nil)\W*$|not\b)| (?:of|with) (?:none|no"
                r"|nothing)\b)|\w* (?:no|none)\b",
                text[end:],
                re.IGNORECASE,
            )
        )
    if _SUBCLAUSE.search(after, 0, behind.start()):
        return False
    subject_is_span = not re.search(rf"\b{_VERB}\b", text[first:end] + after[: behind.start()])
    return subject_is_span or not _PHRASE.search(after, 0, behind.start())


def is_supposed(text: str, start: int) -> bool:
    """Whether the words here are a possibility, such as "if a dispute arises", and not an event."""
    first, last = clause_at(text, start)
    if re.search(r"(?i)\b(?:found|concluded|showed|warned) that\W*$", text[:first]):
        return False  # A finding, though it be of what would happen.
    conditional = re.match(r"(?i)\W*(?:if|should|in (?:the )?(?:case|event)|where|when)\b", text)
    cues = {cue.lower() for cue in _SUPPOSES.findall(plain(text), first, min(last, start + 25))}
    # After a negation, "any" denies outright.
    return bool(conditional or cues - ({"any"} if _NEGATOR.search(text, first, last) else set()))


def is_deferral(text: str) -> bool:
    """Whether it puts the answer off. "No application is pending" does not."""
    return any(
        "yet" in match[0].lower() or not is_denied(text, *match.span())
        for match in _DEFERS.finditer(plain(text))
    )


def is_promise(text: str, start: int) -> bool:
    """Whether the words here are still to happen."""
    first, last = clause_at(text, start)
    clause = plain(text)[first:last]
    ahead = _FUTURE.search(clause)
    return ahead is not None and not _PAST.search(clause, 0, ahead.start())


def is_pointer(text: str) -> bool:
    """Whether it sends the reader elsewhere and says nothing itself."""
    found = _POINTS.search(plain(text))
    return bool(found) and len(re.findall(rf"\b{_VERB}\b", text)) <= 1 and len(text) < 260


def quotes_rule(text: str) -> bool:
    return bool(_QUOTES_RULE.search(plain(text)))


def makes_exception(text: str) -> bool:
    return bool(_EXCEPTS.search(plain(text)))


def is_caveat(text: str) -> bool:
    """Whether it takes back a part of what was just said, or of a rule that it quotes."""
    text = plain(text)
    rule = _QUOTES_RULE.search(text)
    if rule and re.search(r"(?i)\b(?:but|however|instead|nevertheless)\b", text[rule.end() :]):
        return True
    opening = _CAVEAT.match(text)
    return bool(opening and not _NEGATOR.search(text, opening.end())) or bool(_EXEMPTS.search(text))


def concedes(text: str) -> bool:
    """Whether a sentence goes on to grant something against itself."""
    found = _CONCEDES.search(text)
    return found is not None and not _NEGATOR.search(text, found.end())


def admits_gap(text: str) -> bool:
    """Whether the author owns up to not knowing, not checking or falling short."""
    return any(not is_supposed(text, match.start()) for match in _GAP.finditer(plain(text)))


def sets_condition(text: str) -> bool:
    """Whether a commitment holds only on terms."""
    return bool(_CONDITION.search(plain(text)))


def is_hedged(text: str, start: int) -> bool:
    """Whether the words here are a belief or a hope."""
    first, last = clause_at(text, start)
    reported = text[:first].rstrip().endswith("that")
    return bool(_HEDGE.search(plain(text), 0 if reported else first, last))


def is_bare_no(text: str) -> bool:
    """A plain no, alone or with a reason that holds no figure and takes nothing back."""
    first, _, reason = text.partition(", ")
    harmless = not reason or (
        _REASON.match(reason) and not re.search(r"\d|\b(?:but|only|instead)\b", reason)
    )
    return bool(
        _BARE_NO.fullmatch(text)
        or (_BARE_NO.fullmatch(first) and harmless and not makes_exception(text))
    )


def opens_with_yes(text: str) -> bool:
    return bool(_YES_AND.match(text))


def is_yes(text: str) -> bool:
    return bool(_BARE_YES.fullmatch(text))
