import json

import pytest

from registry_pipeline.cli.main import main
from registry_pipeline.defs import assets
from registry_pipeline.store.projects import project_keys
from registry_pipeline.store.reports import report_path
from registry_pipeline_tests.farms import command


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("review nowhere", "no folder or zip"),
        ("review ~no-such-user/x", "not a usable path"),
        pytest.param("review " + "x" * 5000, "not a usable path", id="too long"),
        ("review empty", "holds no files"),
        ("review full --checklist nope", "no checklist 'nope'"),
        ("review full --checklist broken.yaml", "not valid YAML"),
        ("review full --checklist wrong.yaml", "malformed"),
        ("review full --project-id 42", "does not match"),
        ("review full --name a\x1b[2Jb", "name cannot be used"),
        ("review full --data-dir full/state", "inside the submission"),
        ("review full --data-dir wrong.yaml", "is a file"),
        ("review", "Missing argument"),
        ("revue full", "No such command"),
        ("status ../full", "no review"),
        ("batch nowhere", "no folder"),
        ("batch empty", "no folders or zips"),
        ("batch . --workers 0", "--workers"),
        ("compare one", "needs two"),
        ("compare one two", "no review"),
    ],
)
def test_bad_input_gets_one_line_and_stores_nothing(
    arguments, cause, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    for name in ("empty", "full"):
        (tmp_path / name).mkdir()
    (tmp_path / "full" / "notes.txt").write_text("Notes")
    (tmp_path / "broken.yaml").write_text("a: [")
    (tmp_path / "wrong.yaml").write_text("kind: other")

    assert main([*arguments.split(" "), "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
    assert project_keys() == []
    assert [path.name for path in (tmp_path / "full").iterdir()] == ["notes.txt"]


def test_json_is_alone_on_standard_output_and_a_broken_file_stops_nothing(farm):
    (farm / "Cut short.pdf").write_bytes((farm / "Project Plan.pdf").read_bytes()[:2000])
    done = command("review", farm, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["session_id"]) == (0, "farm")
    assert report["documents"][0]["read_status"] == "unreadable"
    assert "Reading Cut short.pdf" in done.stderr
    assert all("%" in line for line in done.stderr.splitlines())


def test_the_summary_ends_with_the_report_and_the_next_step(farm, capsys):
    (farm / "\x1b[31m[bold]odd.bin").write_bytes(bytes(range(256)))
    assert main(["review", str(farm)]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[-2] == f"Report: {report_path('farm')}"
    assert out.splitlines()[-1].startswith("Next: ")
    assert "[bold]odd.bin" in out
    assert "\x1b" not in out + err


def test_status_finds_the_data_directory_by_an_option_in_either_place(
    farm, data_dir, monkeypatch, capsys
):
    option = ["--data-dir", str(data_dir)]
    for arguments in ([*option, "status", "--json"], ["status", "--json", *option]):
        monkeypatch.setenv("REGISTRY_DATA_DIR", str(farm / "elsewhere"))
        assert main(arguments) == 0
        (found,) = json.loads(capsys.readouterr().out)
        assert (found["session_id"], found["state"]) == ("farm", "reviewed")
    assert main(["status"]) == main(["status", "farm"]) == 0
    assert capsys.readouterr().out.count("Larch Farm") == 2


def test_our_own_fault_exits_1_and_shows_a_traceback_only_on_request(farm, monkeypatch, capsys):
    monkeypatch.setattr(assets, "assemble", lambda **_: 1 / 0)
    report_path("farm").unlink()
    assert main(["review", str(farm)]) == 1
    err = capsys.readouterr().err
    assert err.splitlines()[-1].startswith("Error: ZeroDivisionError")
    assert "Traceback" not in err
    with pytest.raises(ZeroDivisionError):
        main(["review", str(farm), "--verbose"])
