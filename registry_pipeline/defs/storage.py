"""Dagster's own SQLite storage, in one file whose connections are kept open.

As it ships, Dagster makes a database for each run, and for each event an engine that connects,
compiles its SQL and checkpoints. That costs more than reading a project's documents. These classes
lean on Dagster's private modules, which is one reason why its version is pinned.
"""

import sqlite3
from collections.abc import Mapping
from contextlib import AbstractContextManager, closing
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

import sqlalchemy
from dagster._core.storage.event_log import ConsolidatedSqliteEventLogStorage
from dagster._core.storage.event_log.polling_event_watcher import SqlPollingEventWatcher
from dagster._core.storage.legacy_storage import CompositeStorage
from dagster._core.storage.runs import SqliteRunStorage
from dagster._core.storage.schedules import SqliteScheduleStorage
from dagster._serdes import ConfigurableClassData

from registry_pipeline.store.files import data_dir, lock, replacing

SCHEMA = Path(__file__).with_name("storage.sql")
"""What Dagster's migrations make, at a fiftieth of the cost. A test holds the two together."""
_BUSY_SECONDS = 60


class DataDirStorage(CompositeStorage):
    """Runs, events and schedules in `dagster/history.db` in the data directory."""

    @classmethod
    def config_type(cls) -> dict[str, Any]:
        return {}

    @classmethod
    def from_config_value(
        cls, inst_data: ConfigurableClassData | None, config_value: Mapping[str, Any]
    ) -> Self:
        path = data_dir() / "dagster" / "history.db"
        if not path.exists():
            _create(path)
        url = sqlalchemy.URL.create("sqlite", database=str(path)).render_as_string()
        return cls(_Runs(url), _Events(path, url), SqliteScheduleStorage(url), inst_data)


class _Runs(SqliteRunStorage):
    def connect(self) -> AbstractContextManager[sqlalchemy.Connection]:  # type: ignore[override]
        return _engine(self._conn_string).begin()


class _Events(ConsolidatedSqliteEventLogStorage):
    def __init__(self, path: Path, url: str) -> None:
        self._path = path
        super().__init__(str(path.parent))
        self._conn_string = url

    def get_db_path(self) -> str:
        return str(self._path)

    def _connect(self) -> AbstractContextManager[sqlalchemy.Connection]:  # type: ignore[override]
        return _engine(self._conn_string).begin()

    @cache  # noqa: B019  There is one of these in a process.
    def has_table(self, table_name: str) -> bool:
        return super().has_table(table_name)

    def has_dynamic_partition(self, partitions_def_name: str, partition_key: str) -> bool:
        """A run asks this some 170 times, so the query is not built anew for each."""
        query = "SELECT 1 FROM dynamic_partitions WHERE partitions_def_name = ? AND partition = ?"
        with closing(_engine(self._conn_string).raw_connection()) as connection:
            cursor = connection.cursor()
            cursor.execute(query, (partitions_def_name, partition_key))
            return bool(cursor.fetchall())

    # Dagster watches the file, which an open connection leaves alone until a checkpoint.
    @cached_property
    def _watcher(self) -> SqlPollingEventWatcher:
        return SqlPollingEventWatcher(self)

    def watch(self, run_id: str, cursor: str | None, callback: Any) -> None:
        self._watcher.watch_run(run_id, cursor, callback)

    def end_watch(self, run_id: str, handler: Any) -> None:
        self._watcher.unwatch_run(run_id, handler)

    def dispose(self) -> None:
        self._watcher.close()


@cache
def _engine(url: str) -> sqlalchemy.Engine:
    engine = sqlalchemy.create_engine(url, max_overflow=-1, connect_args={"timeout": _BUSY_SECONDS})

    @sqlalchemy.event.listens_for(engine, "connect")
    def _tune(connection: sqlite3.Connection, _: object) -> None:
        # With a write-ahead log, a power cut can then cost the last events but never the file.
        connection.execute("PRAGMA synchronous = NORMAL")

    return engine


def _create(path: Path) -> None:
    with lock(path.with_suffix(".lock")):
        if not path.exists():
            with replacing(path) as draft, closing(sqlite3.connect(draft)) as connection:
                connection.executescript(f"{SCHEMA.read_text()}\nPRAGMA journal_mode = WAL;")
