"""Pydantic models as typed DuckDB tables: a field is a column, and a nested model a struct."""

import datetime as dt
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel

from registry_pipeline.model.errors import RegistryError

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection as Connection

M = TypeVar("M", bound=BaseModel)

_SCALARS = {
    str: "VARCHAR",
    bool: "BOOLEAN",
    int: "BIGINT",
    float: "DOUBLE",
    dt.date: "DATE",
    dt.datetime: "VARCHAR",  # ISO 8601. DuckDB's own spelling of a zone does not read back.
}
# Old enough for DuckDB 1.x clients to open. Small blocks keep a small review a small file.
_NEW_FILE = "STORAGE_VERSION 'v1.2.0', BLOCK_SIZE 16384"
_SETTINGS = {
    "threads": "1",
    "autoinstall_known_extensions": "false",
    # Choosing how to compress costs as much as writing, and saves a quarter of a small file.
    "force_compression": "uncompressed",
}


@contextmanager
def connect(path: Path | None = None, write: bool = False) -> Iterator["Connection"]:
    """Open a file as it is now.

    `duckdb.connect(path)` would share one instance among a process's connections, and so go on
    showing a file that has since been replaced.
    """
    import duckdb

    with duckdb.connect(config={**_SETTINGS}) as connection:
        if path:
            attach(connection, path, write)
        yield connection


def attach(connection: "Connection", path: Path, write: bool = False) -> None:
    """Turn a connection to another file, which costs a tenth of a new connection."""
    options = _NEW_FILE if write else "READ_ONLY"
    connection.execute("USE memory; DETACH DATABASE IF EXISTS store")
    connection.execute(f"ATTACH {literal(path)} AS store ({options}); USE store")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Put DuckDB's word on a full disk, or the like, into one line."""
    import duckdb

    try:
        yield
    except (duckdb.OperationalError, duckdb.FatalException) as error:
        cause = str(error).splitlines()[0].rpartition(": ")[2].rstrip('."')
        raise RegistryError(
            f"{path} cannot be written: {cause}.", "Mend that and try again."
        ) from error


def literal(text: object) -> str:
    """For the places where SQL takes no parameter."""
    return "'" + str(text).replace("'", "''") + "'"


def write_table(connection: "Connection", name: str, model: type[M], rows: Sequence[M]) -> None:
    """Replace a table. Its columns are declared by the model, never guessed from the rows."""
    listed = f"[{','.join(item.model_dump_json() for item in rows)}]"
    connection.execute(
        f'CREATE OR REPLACE TABLE "{name}" AS '
        f"SELECT unnest(item) FROM (SELECT unnest(from_json(?, {_list_of(model)})) AS item)",
        [listed],
    )


def read_table(
    connection: "Connection", name: str, model: type[M], where: str = "true"
) -> tuple[M, ...]:
    """A column that the model has since dropped is ignored; one that it has gained is defaulted."""
    rows = connection.execute(
        f'SELECT to_json(item) FROM "{name}" AS item WHERE {where} ORDER BY rowid'
    )
    return tuple(model.model_validate_json(text, extra="ignore") for (text,) in rows.fetchall())


@cache
def _list_of(model: type) -> str:
    return literal(json.dumps([column_type(model)]))


def column_type(annotation: Any, within: tuple[type, ...] = ()) -> str:
    """The SQL type that holds every value of a Python type. Mixed types are kept as JSON."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return column_type(arguments[0], within)
    if origin is Literal:
        return _common([type(value) for value in arguments], within)
    if origin in (Union, UnionType):
        return _common(arguments, within)
    if origin in (tuple, list, frozenset):
        return f"{_common(arguments, within)}[]"
    if origin is dict and column_type(arguments[0]) == "VARCHAR":
        return f"MAP(VARCHAR, {column_type(arguments[1], within)})"
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        annotation.model_rebuild()
        if annotation.model_fields and annotation not in within:
            columns = (
                f'"{name}" {column_type(field.annotation, (*within, annotation))}'
                for name, field in annotation.model_fields.items()
            )
            return f"STRUCT({', '.join(columns)})"
    return _SCALARS.get(annotation, "JSON")


def _common(annotations: Sequence[Any], within: tuple[type, ...]) -> str:
    types = {column_type(each, within) for each in annotations if each not in (NoneType, ...)}
    return types.pop() if len(types) == 1 else "JSON"
