import pytest

from registry_pipeline.extraction.requested import requested
from registry_pipeline_tests.sketch import sketch

DEED = sketch("""
    Title number: ZZ410001
    Price paid | £1,250,000
    Signed | 14 March 2021
    Witnessed | 03/04/2021
    Plot | 7
    Plot | 9
    Easements: TBC
""")


@pytest.mark.parametrize(
    ("name", "kind", "values", "problem"),
    [
        ("title_number", "string", ["ZZ410001"], None),
        ("Price paid", "number", [1_250_000], None),
        ("signed", "date", ["2021-03-14"], None),
        ("witnessed", "date", [None], "could be"),
        ("title_number", "date", [None], "not one date"),
        ("plot", "number", [7, 9], "several values"),
        ("easements", "string", [], "No fact or label"),
    ],
)
def test_a_labelled_value_is_typed_or_its_problem_is_named(name, kind, values, problem):
    claims, said = requested(DEED, [], name, kind)
    assert [claim.value for claim in claims] == values
    assert problem in said if problem else said is None
