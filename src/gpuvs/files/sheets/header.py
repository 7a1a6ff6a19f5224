"""Finds a sheet's header row, and the field that each column fills."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from pydantic import AliasChoices, BaseModel

from gpuvs.files.sheets.dates import DateOrder
from gpuvs.files.sheets.grid import Grid

#: How many filled rows a title and notes may take up above the header.
SEARCHED_ROWS = 30

_UNIT = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_NOT_LETTERS = re.compile(r"[\W_]+")
_MAX_TITLE_LENGTH = 200


@dataclass(frozen=True)
class Column:
    title: str
    field: str | None
    """`None` where the title names no field."""
    unit: str = ""
    """What the title has in brackets, such as a currency or a date's order."""
    implies: tuple[tuple[str, object], ...] = ()
    """The fields that the title gives values to. Each such column makes a row of its own."""


@dataclass(frozen=True)
class SheetLayout:
    """What is known of a sheet besides its row model."""

    date_order: DateOrder | None = None
    retitled: Mapping[str, str] = field(default_factory=dict)
    """The title that each of the sheet's own titles stands for."""
    filled: Mapping[str, str] = field(default_factory=dict)
    """By title, the cell for rows that have none."""
    ignores: Callable[[str, Sequence[str]], bool] = lambda title, cells: False
    """Whether to pass over the column with this title and these cells, though it is unknown."""
    skipped: Sequence[str] = ()
    """The titles of columns to pass over, known or not."""
    understands: Callable[[str], Column | None] = lambda title: None
    """Reads a title that says more than a field's name."""
    any_unit: Sequence[str] = ()
    """Fields whose title may state any unit, because the caller reads it from the column."""


class Headers:
    """The titles that a row model answers to: its fields' names and their `AliasChoices`."""

    def __init__(self, model: type[BaseModel], layout: SheetLayout) -> None:
        self._layout = layout
        self._retitled = {title_key(own): title for own, title in layout.retitled.items()}
        self._fields = {}
        for name, info in model.model_fields.items():
            aliases = info.validation_alias
            for alias in aliases.choices if isinstance(aliases, AliasChoices) else (name,):
                self._fields[letters(str(alias))] = name

    def column(self, title: str) -> Column:
        meant = self._meant(title)
        unit = " ".join(_UNIT.findall(meant))
        named = Column(title[:_MAX_TITLE_LENGTH], self._field(meant), unit)
        understood = self._layout.understands(meant)
        # `$/GPU` has the letters of `gpu`, but holds prices.
        signed = re.search(r"[$€£]", _UNIT.sub("", meant))
        if understood and (signed or named.field in (None, understood.field)):
            return replace(understood, title=named.title)
        return named

    def score(self, cells: Sequence[str]) -> int:
        """How many fields the cells name."""
        return len({self._field(self._meant(cell)) for cell in cells} - {None})

    def find(self, grid: Grid) -> int | None:
        """The index of the header among the grid's lines. One matching word is not enough."""
        enough = min(2, len(set(self._fields.values())))
        for score in (self.score, self._score_understood):
            scores = [score(cells) for _, cells in grid.lines[:SEARCHED_ROWS]]
            if scores and max(scores) >= enough:
                return scores.index(max(scores))
        return None

    def _score_understood(self, cells: Sequence[str]) -> int:
        return len({self.column(cell).field for cell in cells} - {None})

    def _field(self, meant: str) -> str | None:
        return self._fields.get(_bare(meant))

    def _meant(self, title: str) -> str:
        """The title that the user has said this one stands for, with its own unit."""
        title = title[:_MAX_TITLE_LENGTH]
        meant = self._retitled.get(title_key(title)) if self._retitled else None
        if meant is None:
            return title
        units = () if _UNIT.search(meant) else _UNIT.findall(title)
        return " ".join([meant, *(f"({unit})" for unit in units)])


@lru_cache(maxsize=4096)
def _bare(title: str) -> str:
    """Cached, as the search for the header reads each of the first rows' cells several times."""
    return letters(_UNIT.sub("", title))


def letters(text: str) -> str:
    """What is left of a word when case, width, spaces and punctuation do not count."""
    return unicodedata.normalize("NFKC", _NOT_LETTERS.sub("", text.lower())).casefold()


def title_key(title: str) -> str:
    """A title as a user may type it: in any case and spacing."""
    return "".join(title.casefold().replace("_", "").split())
