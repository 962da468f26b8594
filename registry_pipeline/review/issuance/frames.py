"""Tables as data frames. pandas takes a second to import, so it waits until there is a table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from registry_pipeline.extraction.rounds.tables import Table
from registry_pipeline.model.fact import Claim

if TYPE_CHECKING:
    from pandas import DataFrame


def frame(tables: Sequence[Table], texts: Sequence[str], numbers: Sequence[str]) -> "DataFrame":
    """One row for each of the tables' rows. `source` and `row` lead back to its cells."""
    import pandas as pd

    records = [
        (
            table,
            row,
            *(table.text(row, name) for name in texts),
            *(table.number(row, name) for name in numbers),
        )
        for table in tables
        for row in table.rows
    ]
    found = pd.DataFrame(records, columns=["source", "row", *texts, *numbers])
    return found.astype(dict.fromkeys(numbers, float))


def cell(record: Any, name: str, label: str, suffix: str = "") -> Claim:
    """A cited value from a row of such a frame, or from one side of two that were merged."""
    table: Table = getattr(record, f"source{suffix}")
    return table.claim(getattr(record, f"row{suffix}"), name, label)
