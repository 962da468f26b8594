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
