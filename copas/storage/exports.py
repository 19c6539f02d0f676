"""Writes text and CSV files for the player to open in other programs.

They go to `Copas` in the player's Documents, or to `exports` inside COPAS_HOME if that is set. An
export never replaces a file.
"""

import csv
import io
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from copas.storage.files import unused_path, write_durably
from copas.storage.folders import home

CsvCell = str | int | float


def export_text(stem: str, lines: Iterable[str]) -> Path:
    return _export(stem, ".txt", "".join(f"{line}\r\n" for line in lines))


def export_csv(stem: str, rows: Iterable[Sequence[CsvCell]], separator: str, decimal: str) -> Path:
    """Writes the rows and returns the file's path.

    `separator` and `decimal` are the language's. On Windows the regional settings override them,
    because Excel reads a CSV file by those. The result has not been opened in a real Excel.
    """
    separator, decimal = system_csv_separators() or (separator, decimal)
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [_format_cell(each, decimal) for each in row] for row in rows
    )
    return _export(stem, ".csv", text.getvalue())


def system_csv_separators() -> tuple[str, str] | None:
    """Returns the list separator and the decimal mark of Windows, or None elsewhere."""
    if sys.platform == "win32":
        import winreg

        regional = r"Control Panel\International"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, regional) as key:
            separator, decimal = (
                winreg.QueryValueEx(key, name)[0] for name in ("sList", "sDecimal")
            )
            return separator[:1] or ",", decimal
    return None


def _format_cell(value: CsvCell, decimal: str) -> str:
    if not isinstance(value, str):
        return str(round(value, 2)).replace(".", decimal)
    # A spreadsheet takes =1+1 for a formula, and 1/2 for a date, unless an apostrophe leads.
    return value if not value or value[0].isalpha() else f"'{value}"


def export_folder() -> Path:
    if os.environ.get("COPAS_HOME"):
        return home() / "exports"
    from platformdirs import user_documents_path

    return user_documents_path() / "Copas"


def _export(stem: str, suffix: str, text: str) -> Path:
    path = unused_path(export_folder(), stem, suffix)
    # Without the BOM, Excel and older Notepads misread accents.
    write_durably(path, text.encode("utf-8-sig"))
    return path
