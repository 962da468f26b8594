import hashlib
import os
import zipfile

import pytest

from registry_pipeline.model.errors import InputError
from registry_pipeline.readers import limits
from registry_pipeline.readers.read import is_lasting, read_files
from registry_pipeline.readers.scan import scan_submission


def write(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return root


def problems(root):
    return {file.filepath: file.problem for file in scan_submission(root)}


def test_files_are_sorted_and_hashed_and_litter_is_left_out(tmp_path):
    litter = dict.fromkeys([".DS_Store", "b/Thumbs.db", "~$plan.docx", "._a.txt"], "x")
    files = scan_submission(write(tmp_path, {"b/z.txt": "z", "a.txt ": "a"} | litter))
    assert [file.filepath for file in files] == ["a.txt ", "b/z.txt"]
    assert files[0].sha256 == hashlib.sha256(b"a").hexdigest()


@pytest.mark.parametrize(("name", "cause"), [("absent", "no folder or zip"), (".", "no files")])
def test_nothing_to_review_is_an_input_error(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        scan_submission(tmp_path / name)


def test_a_zip_of_a_folder_lists_as_the_folder_does(tmp_path, zipped, read_all):
    files = {"plan.txt": "The plan.", "Deeds/north.txt": "The deed."}
    folder = write(tmp_path / "Farm", files)
    members = {f"Farm/{name}": text for name, text in files.items()}
    write(tmp_path, {"farm.zip": zipped(members | {"__MACOSX/Farm/._plan.txt": "x"})})
    assert scan_submission(tmp_path / "farm.zip") == scan_submission(folder)
    assert read_all(tmp_path / "farm.zip") == read_all(folder)


def test_zips_inside_zips_with_windows_separators(tmp_path, zipped, read_all):
    write(tmp_path, {"a.zip": zipped({"inner": zipped({"Deeds\\north.txt": "The deed."})})})
    assert read_all(tmp_path)["a.zip/inner/Deeds/north.txt"].blocks[0].text == "The deed."


def test_a_name_that_macos_wrote_without_saying_it_is_utf8(tmp_path, zipped):
    data = zipped({"ZoXX.txt": "a"}).replace(b"ZoXX", "Zoë".encode())
    assert list(problems(write(tmp_path, {"a.zip": data}))) == ["a.zip/Zoë.txt"]


def test_entries_cannot_climb_out_or_hide_each_other(tmp_path, zipped, read_all):
    root = write(tmp_path / "in", {"a.zip": zipped({"../x.txt": "One.", "/x.txt": "Two."})})
    texts = {name: found.blocks[0].text for name, found in read_all(root).items()}
    assert texts == {"a.zip/x.txt": "One.", "a.zip/x (2).txt": "Two."}
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a.zip", "in"]


def test_links_are_followed_only_inside_the_submission(tmp_path, read_all):
    write(tmp_path, {"secret.txt": "Private.", "in/plan.txt": "The plan."})
    root = tmp_path / "in"
    links = {"copy.txt": "plan.txt", "out.txt": "../secret.txt", "up": "..", "loop": "."}
    for name, target in (links | {"gone.txt": "nowhere"}).items():
        (root / name).symlink_to(target)
    os.mkfifo(root / "pipe")
    found = read_all(root)
    assert {name for name, c in found.items() if c.blocks} == {"copy.txt", "plan.txt"}
    assert set(found) == {"copy.txt", "plan.txt", "out.txt", "up", "gone.txt", "pipe"}
    assert "outside the submission" in found["out.txt"].notes[0]


def test_locked_linked_and_corrupt_entries_cost_only_themselves(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for name in ("good.txt", "locked.txt", "link.txt", "corrupt.txt"):
            archive.writestr(name, f"the {name} file")
        archive.getinfo("locked.txt").flag_bits |= 1
        archive.getinfo("link.txt").external_attr = 0o120777 << 16
        archive.getinfo("corrupt.txt").CRC = 0
    found = problems(tmp_path)
    assert found["a.zip/good.txt"] is None
    assert "password" in found["a.zip/locked.txt"]
    assert "a link" in found["a.zip/link.txt"]
    assert "cannot be unzipped" in found["a.zip/corrupt.txt"]


def test_a_truncated_zip_is_listed_and_is_an_error_as_the_submission(tmp_path, zipped):
    write(tmp_path, {"a.zip": zipped({"a.txt": "text"})[:-30]})
    assert "cut short" in problems(tmp_path)["a.zip"]
    with pytest.raises(InputError, match="cut short"):
        scan_submission(tmp_path / "a.zip")


def test_nesting_is_limited(tmp_path, zipped):
    data = b"text"
    for _ in range(limits.MAX_ZIP_DEPTH + 1):
        data = zipped({"z": data})
    [problem] = problems(write(tmp_path, {"a.zip": data})).values()
    assert "nested more than 4 deep" in problem


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("RATIO_FROM_BYTES", "200 times its size"),
        ("MAX_UNZIPPED_BYTES", "expand past"),
        ("MAX_FILE_BYTES", "over the limit"),
    ],
)
def test_sizes_are_limited(tmp_path, zipped, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, limits.MB)
    [problem] = problems(write(tmp_path, {"a.zip": zipped({"a": "a" * 2 * limits.MB})})).values()
    assert cause in problem


def test_the_number_of_files_is_limited(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILES", 3)
    with pytest.raises(InputError, match="more than 3 files"):
        scan_submission(write(tmp_path, dict.fromkeys("abcd", "text")))


@pytest.mark.parametrize(
    ("name", "data", "status", "words"),
    [
        ("deed.pdf", b"", "unreadable", "empty"),
        ("deed.pdf", b"<html><body>Sign in</body></html>", "unreadable", "named as PDF"),
        ("deed.pdf", b"%PDF-1.7\n1 0 obj", "unreadable", "cut short"),
        ("fields.dbf", b"\x03\x00\x00\x00", "unreadable", ".shp file is missing"),
        ("deeds.rar", b"Rar!\x1a\x07\x00", "unsupported", "ask for a zip"),
        ("clip.mov", bytes(range(256)), "unsupported", "not read"),
        ("photo.png", b"\x89PNG\r\n\x1a\n", "unreadable", "damaged"),
    ],
)
def test_a_bad_file_is_listed_with_its_cause(read, name, data, status, words):
    content = read(data, name)
    assert content.read_status == status
    assert words in content.notes[0]


def test_a_wrong_extension_is_noted_and_a_refused_name_is_not_cached(tmp_path):
    write(tmp_path, {"a.docx": b"%PDF-1.7", "b.pdf": "Text.", "b.txt": "Text."})
    files = scan_submission(tmp_path)
    assert "holds PDF" in files[0].note
    assert [is_lasting(*pair) for pair in read_files(tmp_path, files)] == [False, False, True]


def test_part_of_a_folder_can_be_listed(tmp_path):
    write(tmp_path, dict.fromkeys(["plan.txt", "north/a/deed.txt", "northern/deed.txt"], "Text."))
    files = scan_submission(tmp_path, only=["plan.txt", "north"])
    assert [file.filepath for file in files] == ["north/a/deed.txt", "plan.txt"]


def test_a_file_that_vanishes_after_the_scan(tmp_path):
    files = scan_submission(write(tmp_path, {"a.txt": "Text."}))
    (tmp_path / "a.txt").unlink()
    [(_, content)] = read_files(tmp_path, files)
    assert content.read_status == "unreadable"
