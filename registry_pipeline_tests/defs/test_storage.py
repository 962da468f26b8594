"""Run this file to write `storage.sql` anew, after changing Dagster's version."""

import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from dagster._core.storage.event_log import ConsolidatedSqliteEventLogStorage
from dagster._core.storage.runs import SqliteRunStorage
from dagster._core.storage.schedules import SqliteScheduleStorage

from registry_pipeline.defs.storage import SCHEMA


def dagsters_schema(folder):
    SqliteRunStorage.from_local(str(folder))
    SqliteScheduleStorage.from_local(str(folder))
    ConsolidatedSqliteEventLogStorage(str(folder))
    statements = set()
    for path in folder.glob("*.db"):
        with closing(sqlite3.connect(path)) as connection:
            for statement in connection.iterdump():
                statement = re.sub(r"'\d{4}-\d\d-\d\d [\d:.]+'", "CURRENT_TIMESTAMP", statement)
                # The three files become one, so their rows are numbered afresh.
                statement = re.sub(r"VALUES\(\d+,", "VALUES(NULL,", " ".join(statement.split()))
                if statement.startswith(("CREATE", "INSERT")) and "sqlite_seq" not in statement:
                    statements.add(statement)
    ordered = sorted(statements, key=lambda text: (not text.startswith("CREATE TABLE"), text))
    header = "-- Generated from Dagster by registry_pipeline_tests/defs/test_storage.py."
    return "\n".join([header, "BEGIN;", *ordered, "COMMIT;", ""])


def test_the_schema_is_the_one_that_dagster_makes(tmp_path):
    assert SCHEMA.read_text() == dagsters_schema(tmp_path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        SCHEMA.write_text(dagsters_schema(Path(scratch)))
