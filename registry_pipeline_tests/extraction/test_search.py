import pytest

from registry_pipeline.extraction.search import search
from registry_pipeline.model.citation import resolves
from registry_pipeline_tests.sketch import sketch

PLAN = sketch(f"""
    # 1.1 Tenure
    > State who owns the land and any lease.
    The land is drained. The land is owned by Zoë Quill.
    # 1.2 Risk
    A pool of water lies in the buffer strip. The buffer pool is 20% under version 1.2.2.
    Credits pending issue | 580
    {"and so on " * 200}until the hedgerow {"and so on " * 200}
""")


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("who owns the land?", "The land is owned by Zoë Quill."),
        ("ZOE", "The land is owned by Zoë Quill."),
        ("“buffer pool”", "The buffer pool is 20% under version 1.2.2."),
        ("1.2.2", "The buffer pool is 20% under version 1.2.2."),
        ("pending", "Credits pending issue | 580"),
        ("hedgerows", "until the hedgerow"),
    ],
)
def test_the_best_hit_is_quoted_where_it_stands(query, best):
    citation = search([PLAN], query)[0].cite()
    assert best in citation.text
    assert resolves(citation, PLAN)


@pytest.mark.parametrize("query", ["lease", '"pool buffer" strip', "200", "(.*)x"])
def test_prompts_and_near_misses_are_not_hits(query):
    assert search([PLAN], query) == []
