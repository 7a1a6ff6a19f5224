"""Replaces a sheet that keeps no history with a feed's newest list, unless that looks broken."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic, TypeVar

from pydantic import BaseModel

from gpuvs.files.csv_file import csv_file
from gpuvs.files.sheets import read_sheet
from gpuvs.importers.plan import ImportPlan, Skipped
from gpuvs.importers.prices.doubts import Doubts, is_wild
from gpuvs.importers.prices.feed import HELD_UNTIL, wrong_date
from gpuvs.importers.project import ProjectData
from gpuvs.importers.rewriting import rewritten

Row = TypeVar("Row", bound=BaseModel)


@dataclass(frozen=True)
class PriceList(Generic[Row]):
    feed: str
    folder: str
    """Of `data/`."""
    shape: type[Row]
    identity: Sequence[str]
    """The columns that say what a row prices."""
    prices: Sequence[str]
    """The columns that are watched for wild moves."""

    def plan(
        self,
        rows: Sequence[Row],
        skipped: Sequence[Skipped],
        day: date,
        project: ProjectData,
        force: bool,
    ) -> ImportPlan:
        path = f"{self.folder}/{self.feed}.csv"
        stored = project.content(path)
        old = self._by_name(
            [row for _, row in read_sheet(stored, path, self.shape).rows] if stored else []
        )
        doubts = Doubts(self.feed, project.held, day, force)
        kept, notes, wild = self._by_name(rows), [], 0
        for name in sorted(kept.keys() & old.keys()):
            if move := self._wild_move(kept[name], old[name]):
                wild += 1
                if not doubts.believes(name, move[0]):
                    notes.append(
                        f"Held back {name}: ${move[0]:g} is a wild move from ${move[1]:g}; "
                        f"{HELD_UNTIL}."
                    )
                    kept[name] = old[name]
        records = [row.model_dump(mode="json") for row in kept.values()]
        columns = list(self.shape.model_fields)
        newest = max((dict(row)["date"] for row in old.values()), default=day)
        misdated = wrong_date(day, min(newest, project.today), project.today)
        refusal = misdated or doubts.refusal(len(kept), wild, len(old))
        return ImportPlan(
            kind="prices",
            records=records,
            files={path: rewritten(project, path, csv_file(records, columns, columns), columns)},
            skipped=sorted(skipped),
            notes=notes,
            refusal=refusal,
            held={} if misdated else doubts.files(),
        )

    def _by_name(self, rows: Sequence[Row]) -> dict[str, Row]:
        return {
            " ".join(str(getattr(row, column)) for column in self.identity): row for row in rows
        }

    def _wild_move(self, new: Row, old: Row) -> tuple[float, float] | None:
        pairs = ((getattr(new, column), getattr(old, column)) for column in self.prices)
        return next((pair for pair in pairs if all(pair) and is_wild(*pair)), None)
