import pytest

from registry_pipeline.mcp.server import build
from registry_pipeline.workflow.later import Later
from registry_pipeline_tests.agent import connected
from registry_pipeline_tests.reviewed import reviewed_example


@pytest.fixture(scope="session")
def agent():
    """A client of a server in this process. It follows each test's data directory."""
    with connected(build()) as client:
        yield client


@pytest.fixture(autouse=True)
def deferred(monkeypatch):
    """The reviews that would be run after a pause, by when their data directory is another's."""
    keys = []
    monkeypatch.setattr(Later, "take_in", lambda _, key: keys.append(key))
    return keys


@pytest.fixture
def larch(data_dir):
    """The folder of the example, reviewed as `larch-farm`."""
    return reviewed_example(data_dir).resolve()
