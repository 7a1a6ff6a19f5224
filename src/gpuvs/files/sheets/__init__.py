"""Tables as people save them: CSV, TSV and .xlsx, in any common locale."""

from gpuvs.files.sheets.header import Column, SheetLayout
from gpuvs.files.sheets.rows import Sheet, read_sheet

SUFFIXES = (".csv", ".tsv", ".xlsx")

__all__ = ["SUFFIXES", "Column", "Sheet", "SheetLayout", "read_sheet"]
