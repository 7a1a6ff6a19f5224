"""Finds a sheet's header row, and the field that each column fills."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import AliasChoices, BaseModel

from gpuvs.files.sheets.grid import Grid

#: How many filled rows a title and notes may take up above the header.
SEARCHED_ROWS = 30

_UNIT = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_MAX_TITLE_LENGTH = 200


@dataclass(frozen=True)
class Column:
    title: str
    field: str | None
    """`None` where the title names no field."""
    unit: str
    """What the title has in brackets, such as a currency or a date's order."""


class Headers:
    """The titles that a row model answers to: its fields' names and their `AliasChoices`."""

    def __init__(self, model: type[BaseModel]) -> None:
        self._fields = {}
        for field, info in model.model_fields.items():
            aliases = info.validation_alias
            for name in aliases.choices if isinstance(aliases, AliasChoices) else (field,):
                self._fields[letters(str(name))] = field

    def columns(self, cells: Sequence[str]) -> list[Column]:
        return [self._column(cell[:_MAX_TITLE_LENGTH]) for cell in cells]

    def score(self, cells: Sequence[str]) -> int:
        """How many fields the cells name."""
        return len({column.field for column in self.columns(cells)} - {None})

    def find(self, grid: Grid) -> int | None:
        """The index of the header among the grid's lines. One matching word is not enough."""
        scores = [self.score(cells) for _, cells in grid.lines[:SEARCHED_ROWS]]
        enough = min(2, len(set(self._fields.values())))
        return scores.index(max(scores)) if scores and max(scores) >= enough else None

    def _column(self, title: str) -> Column:
        field = self._fields.get(letters(_UNIT.sub("", title)))
        return Column(title, field, " ".join(_UNIT.findall(title)))


def letters(text: str) -> str:
    """What is left of a word when case, spaces and punctuation do not count."""
    return re.sub(r"[\W_]+", "", text.casefold())
