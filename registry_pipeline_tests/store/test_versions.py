from registry_pipeline.store import versions


def test_a_code_version_follows_the_files_that_it_names_and_no_others(tmp_path, monkeypatch):
    def version_with(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
        versions._source_version.cache_clear()
        return versions.code_version("readers")

    monkeypatch.setattr(versions, "_PACKAGE", tmp_path)
    try:
        first = version_with("readers/pdf/read.py", "one")
        assert version_with("web/app.py", "one") == first
        assert version_with("readers/__pycache__/read.pyc", "one") == first
        changed = [version_with(n, "two") for n in ("readers/pdf/read.py", "text/names.tsv")]
        assert len({first, *changed}) == 3
    finally:
        versions._source_version.cache_clear()


def test_upgrading_a_parser_has_files_read_again_and_any_other_library_does_not(
    tmp_path, monkeypatch
):
    def versions_with(library):
        (tmp_path / f"{library}.dist-info").mkdir()
        versions._parsers.cache_clear()
        return versions.code_version("readers"), versions.code_version("reports")

    monkeypatch.syspath_prepend(tmp_path)
    try:
        first = versions_with("ruff-99.0")
        assert any(name.startswith("pypdfium2-") for name in versions._parsers())
        assert versions_with("mypy-99.0") == first
        readers, reports = versions_with("pypdfium2-99.0")
        assert (readers != first[0], reports) == (True, first[1])
    finally:
        versions._parsers.cache_clear()
