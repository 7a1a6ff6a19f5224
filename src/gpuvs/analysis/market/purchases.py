"""Which purchase prices count, and which of them can be set against each other."""

from collections.abc import Iterable, Sequence
from typing import get_args

from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.price import Condition, Purchase, PurchaseBasis
from gpuvs.files.period import first_day

#: The least that a seller asks, which a buyer can pay today. Other bases describe a market.
_PAYABLE: tuple[PurchaseBasis, ...] = ("asking", "retail", "list")


def footing(purchase: Purchase) -> tuple[Condition, PurchaseBasis]:
    """What two prices must share to be compared."""
    return purchase.condition, "asking" if purchase.basis in _PAYABLE else purchase.basis


def recent(purchases: Sequence[Purchase], every: Sequence[Purchase], months: int) -> list[Purchase]:
    """Age counts from the newest of `every`. Uncited prices, a publisher's own, count apart."""
    newest = {
        cited: max((_month(p) for p in every if bool(p.source) == cited), default=0)
        for cited in (True, False)
    }
    return [p for p in purchases if newest[bool(p.source)] - _month(p) <= months]


def usable(
    gpu: Gpu, purchases: Iterable[Purchase], per_usd: float | None = 1
) -> tuple[Purchase, ...]:
    """The best price on each footing of something that a buyer can plug in, best first."""
    if gpu.is_module and not gpu.is_computer:
        return ()
    firm = [p for p in purchases if p.gpu_count == 1 and p.basis != "estimate" and not p.usd_high]
    # A seller's later price replaces its earlier one.
    by_age = sorted(firm, key=lambda p: (p.date, -p.usd))
    latest = {(p.provider, footing(p)): p for p in by_age}
    best: dict[tuple[Condition, PurchaseBasis], Purchase] = {}
    for purchase in (*sorted(latest.values(), key=preference), *_at_launch(gpu, per_usd)):
        best.setdefault(footing(purchase), purchase)
    return tuple(best.values())


def preference(purchase: Purchase) -> tuple[int, int, float]:
    """Sorts the best basis first, then the newest month, then the lowest price."""
    return get_args(PurchaseBasis).index(footing(purchase)[1]), -_month(purchase), purchase.usd


def _at_launch(gpu: Gpu, per_usd: float | None) -> list[Purchase]:
    price, released = gpu.release.launch_price_usd, gpu.release.date
    if price is None or released is None or per_usd is None:
        return []
    return [
        Purchase(
            provider=gpu.vendor,
            gpu=gpu.id,
            usd=price.value * per_usd,
            date=released.value[:4],
            basis="launch",
            source=price.source,
        )
    ]


def _month(purchase: Purchase) -> int:
    day = first_day(purchase.date)
    return day.year * 12 + day.month
