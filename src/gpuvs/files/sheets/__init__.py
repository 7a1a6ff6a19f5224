"""Tables as people save them: CSV, TSV and .xlsx, in any common locale."""

from gpuvs.files.sheets.rows import Sheet, read_rows, read_sheet

SUFFIXES = (".csv", ".tsv", ".xlsx")

__all__ = ["SUFFIXES", "Sheet", "read_rows", "read_sheet"]
