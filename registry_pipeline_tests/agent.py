"""The SDK's own client, made blocking."""

import json
import os
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters

COMMAND = str(Path(sys.executable).with_name("registry-review"))


class Agent:
    def __init__(self, portal, client):
        self.portal, self.client = portal, client
        self.progress = []

    def start(self, tool, **arguments):
        """A future of the raw result."""

        async def note(progress, total, message):
            self.progress.append((progress, message))

        call = partial(self.client.call_tool, tool, arguments, progress_callback=note)
        return self.portal.start_task_soon(call)

    def call(self, tool, **arguments):
        result = self.start(tool, **arguments).result()
        assert not result.is_error, result.content[0].text
        return result.structured_content

    def refused(self, tool, **arguments):
        result = self.start(tool, **arguments).result()
        assert result.is_error, result.structured_content
        return result.content[0].text

    def pages(self, tool, **arguments):
        offset = 0
        while offset is not None:
            yield (reply := self.call(tool, offset=offset, **arguments))
            offset = reply["next_offset"]

    def prompt(self, name, **arguments):
        return self.portal.call(self.client.get_prompt, name, arguments).messages[-1].content.text

    def resource(self, uri):
        return json.loads(self.portal.call(self.client.read_resource, uri).contents[0].text)


@contextmanager
def connected(server):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(Client(server)) as client,
    ):
        yield Agent(portal, client)


def over_stdio(data_dir):
    """Start `registry-review mcp`, as a client's configuration does."""
    env = os.environ | {"REGISTRY_DATA_DIR": str(data_dir)}
    return connected(StdioServerParameters(command=COMMAND, args=["mcp"], env=env))
