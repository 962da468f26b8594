import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from registry_pipeline.text.normalize import fold, normalize, plain, words

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)
awkward = st.text(
    st.sampled_from("aZ9 \t\n\u00a0\u00ad\u200bﬁﬄß“”’–—é\u0301İ℃²¨`") | st.characters()
)


@pytest.mark.parametrize(
    ("source", "folded"),
    [
        ("  The ﬁrst\n“Field”  ", 'the first "field"'),
        ("0–30\u00a0cm", "0-30 cm"),
        ("per\u00admanence", "permanence"),
        ("Pecuária Straße", "pecuaria strasse"),
    ],
)
def test_fold(source, folded):
    assert fold(source) == folded


def test_a_phrase_is_found_as_it_was_written():
    source = "It is  the ﬁrst “Café” here."
    start, end = normalize(source).find('FIRST "cafe"')
    assert source[start:end] == "ﬁrst “Café”"
    assert normalize(source).find("second") is None
    assert normalize(source).find(" ") is None


def test_words_split_file_names():
    assert words("21Larch23_Plan-v2.PDF") == ["21larch23", "plan", "v2", "pdf"]


@seeded
@given(awkward)
def test_plain_keeps_offsets(source):
    assert len(plain(source)) == len(source)


@seeded
@given(awkward)
def test_every_character_has_an_origin_in_order(source):
    normal = normalize(source)
    assert normal.text == fold(source)
    assert len(normal.origins) == len(normal.text)
    assert list(normal.origins) == sorted(normal.origins)


@seeded
@given(awkward, st.data())
def test_any_span_maps_back_to_source_that_holds_it(source, data):
    normal = normalize(source)
    start = data.draw(st.integers(0, len(normal.text)))
    end = data.draw(st.integers(start, len(normal.text)))
    first, last = normal.span(start, end)
    assert normal.text[start:end].strip() in fold(source[first:last])
