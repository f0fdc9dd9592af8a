"""Results as pandas tables, whose columns hold only numbers, text and truth values."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pandas import DataFrame


def frame(rows: Iterable[Mapping[str, object]], columns: Iterable[str] | None = None) -> "DataFrame":
    """`columns` are for a table that may have no rows."""
    import pandas  # slow to load, and not on the static site

    def plain(value: object) -> object:
        return value if value is None or type(value) in (bool, int, float, str) else str(value)

    table = [{name: plain(value) for name, value in row.items()} for row in rows]
    return pandas.DataFrame(table, columns=None if columns is None else list(columns))
