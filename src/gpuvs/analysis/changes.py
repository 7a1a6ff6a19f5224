"""What readers would see change between two versions of a catalogue."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import log
from typing import Literal, TypeVar

from gpuvs.analysis.profile import Profile
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.gpu import SPECS

T = TypeVar("T")

Kind = Literal["figure", "rent", "purchase", "result", "software"]

#: Records that pages show, by the catalogue's attribute. GPUs and prices are told in more detail.
_RECORDS = (
    *("workloads", "series", "models", "image_models", "examples", "formats", "recipes"),
    *("software", "families", "notes", "sources", "providers", "feeds"),
)
_TABLES = ("offers", "purchases", "instances", "api_prices", "results", "runs", "measurements")


@dataclass(frozen=True)
class Edit:
    """One fact about a GPU that is in both versions."""

    kind: Kind
    before: Profile
    after: Profile
    key: str = ""
    """The specification's key, the series' id or the software's id."""
    old: float | None = None
    new: float | None = None

    @property
    def size(self) -> float:
        """For sorting. A number that appears or goes counts as doubled."""
        return abs(log(self.new / self.old)) if self.old and self.new else log(2)


@dataclass(frozen=True)
class RecordChange:
    kind: str
    added: tuple[str, ...]
    removed: tuple[str, ...]
    changed: tuple[str, ...]


@dataclass(frozen=True)
class RowChange:
    """An edited row counts as one removed and one added."""

    kind: str
    added: int
    removed: int


def edits(before: Survey, after: Survey) -> list[Edit]:
    """The largest first."""
    old_gpus = before.catalogue.gpus
    found = [
        edit
        for gpu in after.catalogue.gpus.values()
        if gpu.id in old_gpus
        for edit in _edits(before.profile(old_gpus[gpu.id]), after.profile(gpu))
    ]
    return sorted(found, key=lambda edit: -edit.size)


def _edits(old: Profile, new: Profile) -> Iterator[Edit]:
    for key in SPECS:
        was, now = (getattr(side.gpu.figures.get(key), "value", None) for side in (old, new))
        if was != now:
            yield Edit("figure", old, new, key, old.gpu.numbers.get(key), new.gpu.numbers.get(key))
    was_rent, rent = old.prices.shown_rent, new.prices.shown_rent
    if (was_rent and was_rent.by_provider) != (rent and rent.by_provider):
        medians = (each.median if each else None for each in (was_rent, rent))
        yield Edit("rent", old, new, "", *medians)
    was_usd, usd = (p.usd if (p := s.prices.shown_purchase) else None for s in (old, new))
    if was_usd != usd:
        yield Edit("purchase", old, new, "", was_usd, usd)
    for series in _differing(old.results, new.results):
        was_runs, runs = old.results.get(series, {}), new.results.get(series, {})
        count = _differing(was_runs, runs)[0]
        values = (each[count].value if count in each else None for each in (was_runs, runs))
        yield Edit("result", old, new, series, *values)
    for program in sorted(old.software.keys() & new.software.keys()):
        if old.software[program].status != new.software[program].status:
            yield Edit("software", old, new, program)


def _differing(old: Mapping[T, object], new: Mapping[T, object]) -> list[T]:
    return [key for key in {**old, **new} if old.get(key) != new.get(key)]


def record_changes(before: Catalogue, after: Catalogue) -> list[RecordChange]:
    found = []
    for kind in ("gpus", *_RECORDS):
        old, new = getattr(before, kind), getattr(after, kind)
        keys = sorted(_differing(old, new))
        change = RecordChange(
            kind,
            added=tuple(key for key in keys if key not in old),
            removed=tuple(key for key in keys if key not in new),
            changed=tuple(key for key in keys if key in old and key in new),
        )
        if keys:
            found.append(change)
    return found


def row_changes(before: Catalogue, after: Catalogue) -> list[RowChange]:
    """Tables show rows that move no median and no pick, such as a spot price."""
    found = []
    for kind in _TABLES:
        old, new = (set(map(repr, getattr(side, kind))) for side in (before, after))
        if old != new:
            found.append(RowChange(kind, len(new - old), len(old - new)))
    return found
