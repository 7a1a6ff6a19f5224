"""What a feed has said that is not yet believed. A fault passes, while a true change persists."""

from collections.abc import Mapping
from datetime import date, timedelta
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from gpuvs.catalogue.records.fields import Strict
from gpuvs.errors import GpuvsError

#: The largest true move in gpurentalprices' first five weeks was 2.1 times.
MAX_MOVE = 4
#: The largest provider has a fifth of that feed's offers, and its absence alone must not stop it.
MAX_LOST_SHARE = 1 / 3
#: A daily refresh believes a change on the seventh day that it sees it.
WAIT = timedelta(days=6)
#: So that two glitches with an outage between them do not pass for a change that lasted.
MIN_SIGHTINGS = 3
#: How far a doubted figure may drift and still be the same claim.
_DRIFT = 2


class _Doubt(Strict):
    value: float
    days: tuple[date, ...]


_FILE = TypeAdapter(dict[str, _Doubt])


def is_wild(price: float, before: float) -> bool:
    return not 1 / MAX_MOVE < price / before < MAX_MOVE


class Doubts:
    """One snapshot's doubts. Any earlier one that it does not raise again is forgotten."""

    def __init__(self, feed: str, folder: Path | None, day: date, force: bool) -> None:
        self._name, self._day, self._force = f"{feed}.json", day, force
        self._before = _read(folder / self._name) if folder else {}
        self._now: dict[str, _Doubt] = {}

    def believes(self, subject: str, value: float) -> bool:
        """Notes a doubtful figure, and says whether it has lasted long enough to be true."""
        doubt = self._before.get(subject)
        if doubt is None or not value / _DRIFT <= doubt.value <= value * _DRIFT:
            doubt = _Doubt(value=value, days=())
        days = (*(day for day in doubt.days if day < self._day), self._day)
        self._now[subject] = _Doubt(value=doubt.value, days=days)
        return self._force or (len(days) >= MIN_SIGHTINGS and self._day - days[0] >= WAIT)

    def refusal(self, count: int, wild: int, before: int) -> str | None:
        """Why a snapshot of `count` prices, `wild` of them doubted, cannot follow `before`."""
        if wild > max(1, MAX_LOST_SHARE * count) and not self._force:
            # No market moves like this, but a change of unit does, and it would last.
            self._now.clear()
            return (
                f"the feed has shrunk to {count - wild} believable prices of {count}; "
                "check its unit and, if the prices are right, use --force"
            )
        if before - count > MAX_LOST_SHARE * before and not self.believes("size", count):
            return (
                f"the feed has shrunk to {count} usable offers from {before}; "
                "it is accepted if it stays so for a week, or now with --force"
            )
        return None

    def files(self) -> Mapping[str, bytes]:
        if self._now == self._before:
            return {}
        return {self._name: _FILE.dump_json(dict(sorted(self._now.items())), indent=1) + b"\n"}


def _read(path: Path) -> dict[str, _Doubt]:
    try:
        return _FILE.validate_json(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValidationError):
        raise GpuvsError(f"{path} cannot be read; delete it, and import again") from None
