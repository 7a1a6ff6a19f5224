"""Two of the cheaper card against one of the dearer, where they cost about the same."""

from dataclasses import dataclass

from gpuvs.analysis.market.cost import Mode
from gpuvs.analysis.pairs.matrix import Buyer
from gpuvs.analysis.profile import Profile
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.gpu import SIZE

#: Two cards are a real alternative if they cost between these multiples of the one.
_LIKE_BUDGET = (0.4, 1.5)


@dataclass(frozen=True, slots=True)
class TwoForOne:
    doubled: Profile
    single: Profile
    mode: Mode
    doubled_usd: float
    single_usd: float
    only_doubled: tuple[Example, ...]
    """Jobs that fit on the two cards but not on the one."""
    only_single: tuple[Example, ...]


def two_for_one(a: Profile, b: Profile, buyer: Buyer) -> TwoForOne | None:
    ours, theirs = _usd(a, buyer.mode), _usd(b, buyer.mode)
    if not (ours and theirs):
        return None
    (each, doubled), (other, single) = sorted(((ours, a), (theirs, b)), key=lambda side: side[0])
    # One card with more memory than the rival needs no second, and some can have none.
    pointless = doubled.gpu.numbers[SIZE] > single.gpu.numbers[SIZE] or not doubled.gpu.can_be(2)
    if pointless or not _LIKE_BUDGET[0] <= 2 * each / other <= _LIKE_BUDGET[1]:
        return None
    on_two, on_one = _holds(doubled, 2), _holds(single, 1)
    return TwoForOne(
        doubled,
        single,
        buyer.mode,
        2 * each,
        other,
        tuple(each for each in on_two if single.examples[each].count > 1),
        tuple(each for each in on_one if each not in on_two and doubled.examples[each].count > 1),
    )


def _usd(side: Profile, mode: Mode) -> float | None:
    if mode == "rent":
        return side.prices.rent.median if side.prices.rent else None
    return side.prices.purchase.usd if side.prices.purchase else None


def _holds(side: Profile, cards: int) -> list[Example]:
    found = side.examples.items()
    return [example for example, each in found if not each.obstacle and each.count <= cards]
