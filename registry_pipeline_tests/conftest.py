"""Fixtures for every test."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

# The defaults are public services, which no test may reach.
os.environ.update(REGISTRY_KOI_URL="off", REGISTRY_SITE_URL="off", REGISTRY_LEDGER_URLS="off")


def require(found, what):
    """Skip a test whose input is absent, except in CI, where everything must be there."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
    return found


@pytest.fixture(scope="session")
def shared():
    """The folder of real submissions and answer keys, which is not part of the repository."""
    folder = ROOT.parent / "shared"
    require((folder / "cases").is_dir(), "the real cases in ../shared")
    return folder


@pytest.fixture(scope="session")
def program():
    """`program("chromium")` gives the path of an installed program."""

    def find(name):
        # Debian keeps the PostgreSQL server off the PATH.
        extra = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")))
        path = os.pathsep.join([os.environ.get("PATH", ""), *extra])
        return require(shutil.which(name, path=path), f"{name} on the PATH")

    return find


@pytest.fixture(autouse=True)
def data_dir(tmp_path_factory, monkeypatch):
    """An empty data directory, set as the default so that no test writes to ./data."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("REGISTRY_DATA_DIR", str(folder))
    return folder
