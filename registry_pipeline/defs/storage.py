"""Dagster's own SQLite storage, with its connections kept open.

As it ships, Dagster makes a database for each run, and for each event an engine that connects,
compiles its SQL and checkpoints. That costs more than reading a project's documents. These classes
lean on Dagster's private modules, which is one reason why its version is pinned.
"""

import shutil
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Any, Self

import sqlalchemy
from dagster._core.storage.event_log import ConsolidatedSqliteEventLogStorage
from dagster._core.storage.legacy_storage import CompositeStorage
from dagster._core.storage.runs import SqliteRunStorage
from dagster._core.storage.schedules import SqliteScheduleStorage
from dagster._serdes import ConfigurableClassData

from registry_pipeline.store.files import data_dir, lock

_BUSY_SECONDS = 60


class DataDirStorage(CompositeStorage):
    """Runs, events and schedules under `dagster/history/` in the data directory."""

    @classmethod
    def config_type(cls) -> dict[str, Any]:
        return {}

    @classmethod
    def from_config_value(
        cls, inst_data: ConfigurableClassData | None, config_value: Mapping[str, Any]
    ) -> Self:
        folder = data_dir() / "dagster" / "history"
        if not folder.exists():
            _create(folder)
        runs = _Runs(f"sqlite:///{folder / 'runs.db'}")
        schedules = SqliteScheduleStorage(f"sqlite:///{folder / 'schedules.db'}")
        return cls(runs, _Events(str(folder)), schedules, inst_data)


class _Runs(SqliteRunStorage):
    def connect(self) -> AbstractContextManager[sqlalchemy.Connection]:  # type: ignore[override]
        return _engine(self._conn_string).begin()


class _Events(ConsolidatedSqliteEventLogStorage):
    def _connect(self) -> AbstractContextManager[sqlalchemy.Connection]:  # type: ignore[override]
        return _engine(self._conn_string).begin()


@cache
def _engine(url: str) -> sqlalchemy.Engine:
    engine = sqlalchemy.create_engine(url, max_overflow=-1, connect_args={"timeout": _BUSY_SECONDS})

    @sqlalchemy.event.listens_for(engine, "connect")
    def _tune(connection: Any, _: object) -> None:
        # With a write-ahead log, a power cut can then cost the last events but never the file.
        connection.execute("PRAGMA synchronous = NORMAL")

    return engine


def _create(folder: Path) -> None:
    """Aside and then by rename, so that neither a kill nor a second process finds half of it."""
    with lock(folder.with_suffix(".lock")):
        if not folder.exists():
            draft = folder.with_suffix(".tmp")
            shutil.rmtree(draft, ignore_errors=True)
            SqliteRunStorage.from_local(str(draft))
            SqliteScheduleStorage.from_local(str(draft))
            ConsolidatedSqliteEventLogStorage(str(draft))
            draft.rename(folder)
