"""Tables as people save them."""

import csv
import io
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from gpuvs.catalogue.fields import KnownIds
from gpuvs.catalogue.text import decode
from gpuvs.catalogue.validation import explain
from gpuvs.errors import Problem

Row = TypeVar("Row", bound=BaseModel)

SUFFIXES = (".csv", ".tsv", ".xlsx")


def read_rows(
    content: bytes, name: str, model: type[Row], known: KnownIds
) -> tuple[list[tuple[int, Row]], list[Problem]]:
    """The valid rows with their line numbers, and the problems of the rest."""
    rows, problems = [], []
    reader = csv.DictReader(io.StringIO(decode(content)))
    for cells in reader:
        try:
            given = {column: cell for column, cell in cells.items() if cell}
            rows.append((reader.line_num, model.model_validate(given, context=known)))
        except ValidationError as error:
            for location, message in explain(error, model):
                problems.append(
                    Problem(name, reader.line_num, ".".join(map(str, location)), message)
                )
    return rows, problems
