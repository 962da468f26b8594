"""Takes decisions into the pipeline once the reviewer pauses.

The servers and their exports read the log itself, so nobody waits for these runs. They keep the
stored reports and the Dagster UI up to date.
"""

import threading
from contextlib import suppress

from registry_pipeline.model.errors import RegistryError
from registry_pipeline.workflow.review import start_review

_PAUSE_SECONDS = 15.0


class Later:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._keys: set[str] = set()
        self._timer = threading.Timer(_PAUSE_SECONDS, self.flush)

    def take_in(self, key: str) -> None:
        with self._lock:
            self._keys.add(key)
            self._timer.cancel()
            self._timer = threading.Timer(_PAUSE_SECONDS, self.flush)
            self._timer.daemon = True
            self._timer.start()

    def flush(self) -> None:
        with self._lock:
            self._timer.cancel()
            keys, self._keys = self._keys, set()
        for key in keys:
            # A run that fails says so in the project's status, and the next takes up its work.
            with suppress(RegistryError):
                start_review(key, rescan=False).wait()
