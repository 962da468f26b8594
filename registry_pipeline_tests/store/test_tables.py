import datetime as dt
from typing import Literal

import pytest

from registry_pipeline.model.base import Frozen
from registry_pipeline.store.files import replacing
from registry_pipeline.store.reviews import TABLES
from registry_pipeline.store.tables import column_type, connect, read_table, write_table


class Inner(Frozen):
    order: int
    box: tuple[float, float] | None = None


class Row(Frozen):
    text: str
    share: float = 0
    kind: Literal["a", "b"] = "a"
    mixed: int | float | str | None = None
    day: dt.date | None = None
    at: dt.datetime | None = None
    inner: tuple[Inner, ...] = ()
    names: dict[str, tuple[str, ...]] | None = None
    parent: "Row | None" = None


ROWS = (
    Row(text="'; DROP TABLE rows; --\0\n💧", share=1, mixed=1),
    Row(text="", share=0.4, mixed="1", day=dt.date(2024, 2, 29), names={"b": ("x",), "a": ()}),
    Row(text="null", mixed=1.0, inner=(Inner(order=2**40, box=(0.1, 1e-300)), Inner(order=0))),
    Row(text="2024-01-01", at=dt.datetime(2024, 1, 1, 12, tzinfo=dt.UTC), parent=Row(text="up")),
)


def stored(path, rows, model=Row):
    with connect(path, write=True) as connection:
        write_table(connection, "rows", model, rows)
    return path


@pytest.mark.parametrize("rows", [ROWS, ()])
def test_rows_come_back_exactly_and_in_order(tmp_path, rows):
    with connect(stored(tmp_path / "it's.duckdb", rows)) as connection:
        found = read_table(connection, "rows", Row)
        types = dict(row[:2] for row in connection.execute("DESCRIBE rows").fetchall())
    assert [row.model_dump_json() for row in found] == [row.model_dump_json() for row in rows]
    assert types["share"] == "DOUBLE"
    assert types["day"] == "DATE"
    assert types["mixed"] == "JSON"
    assert types["inner"] == 'STRUCT("order" BIGINT, box DOUBLE[])[]'


def test_a_table_outlives_a_change_to_its_model(tmp_path):
    class Later(Frozen):
        text: str
        added: int = 7

    with connect(stored(tmp_path / "a.duckdb", ROWS)) as connection:
        assert read_table(connection, "rows", Later)[1] == Later(text="", added=7)


def test_a_new_reader_sees_a_replaced_file_while_an_old_one_keeps_its_own(tmp_path):
    path = stored(tmp_path / "a.duckdb", ROWS)
    with connect(path) as old:
        with replacing(path) as draft:
            stored(draft, ROWS[:1])
        with connect(path) as new:
            assert len(read_table(new, "rows", Row)) == 1
        assert len(read_table(old, "rows", Row)) == len(ROWS)


@pytest.mark.parametrize("model", TABLES.values())
def test_every_asset_has_typed_columns(model):
    assert column_type(model).startswith("STRUCT(")
