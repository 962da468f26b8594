import pytest

from registry_pipeline.extraction import stance
from registry_pipeline.extraction.cues import matches
from registry_pipeline.extraction.sentences import sentence_spans


@pytest.mark.parametrize(
    ("text", "denied"),
    [
        ("Neighbours were consulted.", False),
        ("Neighbours were not consulted.", True),
        ("Nobody was consulted.", True),
        ("A consultation was not held.", True),
        ("We went ahead without consulting anyone.", True),
        ("We consulted those who were not members.", False),
        ("There is no village, but the neighbours were consulted.", False),
        ("Not only tenants were consulted.", False),
    ],
)
def test_denial(text, denied):
    start = text.index("consult")
    assert stance.is_denied(text, start, start + len("consult")) == denied


@pytest.mark.parametrize(
    ("text", "deferred"),
    [
        ("The shares are still to be agreed.", True),
        ("A plan will be provided after registration.", True),
        ("The lease is under negotiation.", True),
        ("No application is pending.", False),
        ("Samples will be taken each autumn.", False),
    ],
)
def test_deferral(text, deferred):
    assert stance.is_deferral(text) == deferred


@pytest.mark.parametrize(
    ("cue", "text", "found"),
    [
        ("consult", "Consultation", True),
        ("sult", "Consultation", False),
        ("credits > owned", "Credits are owned by the farm", True),
        ("credits > owned", "Land owned by the farm earns credits", False),
        ("credits < owns", "The farm owns the credits", True),
        ("credits & owns", f"The farm owns {'land and ' * 30} credits", False),
    ],
)
def test_cues(cue, text, found):
    assert matches(cue, text) == found


def test_sentences_end_at_stops_but_not_at_abbreviations_or_decimals():
    text = "Mr. Quill farms 12.5 ha under Reg No. 4. No. It is leased | 20%"
    assert [text[a:b] for a, b in sentence_spans(text)] == [
        "Mr. Quill farms 12.5 ha under Reg No. 4.",
        "No.",
        "It is leased",
        "20%",
    ]
