"""The one order of set-ups: by the gravest caveat, then by value, price, speed or features."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, overload

from gpuvs.analysis.caveats import Caveat, Order, gravity
from gpuvs.analysis.market.cost import Mode, Row
from gpuvs.analysis.rankings.search import options
from gpuvs.analysis.survey import Survey
from gpuvs.analysis.work import Work
from gpuvs.catalogue.records.gpu import BANDWIDTH, SIZE, Audience, Gpu

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, eq=False)
class Ranking(Sequence[Row]):
    """The set-ups that do the work, the pick first."""

    by: Order
    rows: tuple[Row, ...]
    ruled_out: tuple[Row, ...] = ()
    """Those that cannot do it, each with `estimate.obstacle`."""
    over_budget: tuple[Row, ...] = ()
    """Those that do it for more than the budget, or at no known price. The cheapest is first."""
    off_target: tuple[Row, ...] = ()
    """Those that run it, but in no set-up meet its targets. The nearest is first."""

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | Sequence[Row]:
        return self.rows[index]

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    @property
    def pick(self) -> Row | None:
        """The first row, if the figure that the order rests on is known for it."""
        return self.rows[0] if self.rows and figure(self.rows[0], self.by) < inf else None

    @property
    def passed_over(self) -> Row | None:
        """The row with the best figure, where one caveat alone has put it behind the pick."""
        near = (row for row in self.rows[1:] if sum(self.by in c.moves for c in row.caveats) == 1)
        best = min((*self.rows[:1], *near), key=lambda row: figure(row, self.by), default=None)
        return None if best is None or best is self.rows[0] else best

    @property
    def nearest(self) -> Row | None:
        """With no row: the cheapest over the budget, or else the nearest to the target."""
        return None if self.rows else next(iter(self.over_budget or self.off_target), None)

    def to_frame(self) -> "pd.DataFrame":
        """One flat row for each set-up. What is unknown is missing, and numbers are numeric."""
        import pandas as pd

        frame = pd.DataFrame(map(_flat, self.rows), columns=list(_COLUMNS))
        return frame.astype(_COLUMNS)


def rank(rows: Iterable[Row], by: Order, budget: float | None = None) -> Ranking:
    """Each GPU's best row. `budget` is dollars an hour, or for the whole machine when buying."""
    able, ruled_out, dear, slow = [], [], [], []
    for row in rows:
        if row.estimate.obstacle:
            ruled_out.append(row)
        elif Caveat.MISSES_TARGET in row.caveats:
            slow.append(row)
        elif budget is None or (row.usd or inf) <= budget:
            able.append(row)
        else:
            dear.append(row)
    able.sort(key=lambda row: _place(row, by))
    ruled_out.sort(key=lambda row: (row.estimate.obstacle != "memory", *_size(row)))
    dear.sort(key=lambda row: (row.usd or inf, *_size(row)))
    slow.sort(key=lambda row: (row.usd is None, row.estimate.shortfall, *_size(row)))
    placed: dict[str, Row] = {}
    best, over_budget = (
        tuple(row for row in each if placed.setdefault(row.gpu.id, row) is row)
        for each in (able, dear)
    )
    return Ranking(by, best, tuple(ruled_out), over_budget, tuple(slow))


def rows_for(survey: Survey, work: Work, mode: Mode, audience: Audience | None = None) -> list[Row]:
    return [row for gpu in advised(survey, audience) for row in options(survey, work, gpu, mode)]


def advised(survey: Survey, audience: Audience | None = None) -> list[Gpu]:
    """The GPUs that the audience chooses among."""
    gpus = survey.catalogue.gpus.values()
    return [gpu for gpu in gpus if not gpu.announced and audience in (None, *gpu.audiences)]


def figure(row: Row, by: Order) -> float:
    """Lower is better, and what is unknown is infinite."""
    if by == "features":
        has = list(row.estimate.traits.values())
        # One feature that is lacking weighs more than all that are unknown.
        return has.count(False) + has.count(None) / (len(has) + 1)
    if by == "speed":
        return -row.speed.mid if row.speed else inf
    return (row.usd if by == "price" else row.usd_per_speed) or inf


def _place(row: Row, by: Order) -> tuple[object, ...]:
    """Rows that tie go by speed or, where features decide, by price; and then by size."""
    value, second = figure(row, by), figure(row, "price" if by == "features" else "speed")
    return value == inf, gravity(row.caveats, by), value, second, *_size(row)


def _size(row: Row) -> tuple[int, float, float, str]:
    return row.total_count, -row.gpu.numbers[SIZE], -row.gpu.numbers[BANDWIDTH], row.gpu.id


_COLUMNS = {
    **dict.fromkeys(("gpu", "name"), "string"),
    **dict.fromkeys(("count", "replicas"), "int64"),
    **dict.fromkeys(("support", "fit", "caveats"), "string"),
    **dict.fromkeys(("memory_gb", "needed_gib", "speed_low", "speed", "speed_high"), "float64"),
    **dict.fromkeys(("decode_tokens_per_s", "prompt_tokens_per_s"), "float64"),
    **dict.fromkeys(("usd_per_hour", "usd_per_million_tokens", "outlay_usd"), "float64"),
    "ttft_s": "float64",
    **dict.fromkeys(("provider", "instance"), "string"),
}


def _flat(row: Row) -> tuple[object, ...]:
    found, speed = row.estimate, row.speed
    amounts = row.usd_per_hour, row.usd_per_million_tokens, row.outlay_usd
    return (
        *(row.gpu.id, row.gpu.name, row.count, row.replicas),
        *(found.support, found.fit, " ".join(row.caveats)),
        *(row.gpu.numbers[SIZE], found.memory and found.memory.total_gib),
        *((speed.low, speed.mid, speed.high) if speed else (None,) * 3),
        *(each and each.mid for each in (found.decode_tokens_per_s, found.prompt_tokens_per_s)),
        *(usd if row.in_dollars else None for usd in amounts),
        *(found.ttft_s and found.ttft_s.mid, row.offer and row.offer.provider, row.instance),
    )
