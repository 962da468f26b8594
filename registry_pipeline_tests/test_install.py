"""The command as a user installs it, away from the checkout."""

import json
import os
import subprocess
import sys

import pytest

from registry_pipeline_tests.farms import ROOT, small_farm


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_reviews_a_folder(source, program, tmp_path):
    uv = os.path.abspath(os.environ.get("UV") or program("uv"))  # noqa: PTH100
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*arguments):
        return subprocess.check_output(arguments, cwd=tmp_path, env=environment)

    if source == "wheel":
        run(uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("needs a git checkout")
    run(uv, "venv", "--quiet", "--python", sys.executable, "env")
    run(uv, "pip", "install", "--quiet", "--python", "env", package)

    command = tmp_path / "env" / "bin" / "registry-review"
    report = json.loads(run(command, "review", small_farm(tmp_path / "farm"), "--json"))
    assert report["summary"]["requirements_total"] == 23
    assert {document["read_status"] for document in report["documents"]} == {"read"}
    run(command, "report", "farm", "--format", "pdf", "--output", "farm.pdf")
    assert (tmp_path / "farm.pdf").read_bytes().startswith(b"%PDF")
