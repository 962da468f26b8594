"""Turns a language model's quote into a citation, if it stands in our text letter for letter."""

import re

from registry_pipeline.extraction.sentences import sentence_spans
from registry_pipeline.model.citation import MAX_QUOTE, Citation, cite
from registry_pipeline.model.document import Document

_SHORTEST_QUOTE = 12


def cite_exactly(document: Document, block: int, quote: str) -> Citation | None:
    """The whole sentence is cited, so that a "not" just outside the quote is still seen."""
    text, quote = document.content.blocks[block].text, quote.strip()
    if not _SHORTEST_QUOTE <= len(quote) <= MAX_QUOTE:
        return None
    # From the start of a word to the end of one, or "120%" could be quoted as "20%".
    if not (found := re.search(rf"(?<!\w)(?<!\d[.,]){re.escape(quote)}(?!\w)", text)):
        return None
    around = [s for s in sentence_spans(text) if s[0] < found.end() and s[1] > found.start()]
    start = min([found.start(), *(span[0] for span in around)])
    end = max([found.end(), *(span[1] for span in around)])
    return cite(document, block, *((start, end) if end - start <= MAX_QUOTE else found.span()))
