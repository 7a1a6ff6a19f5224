"""Two of the cheaper card against one of the dearer, where they cost about the same."""

from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.profile import Profile
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.figure import present
from gpuvs.catalogue.records.gpu import SIZE

#: Two cards are a real alternative if they cost between these multiples of the one.
_LIKE_BUDGET = (0.6, 1.35)


@dataclass(frozen=True, slots=True)
class TwoForOne:
    doubled: Profile
    single: Profile
    basis: Literal["rent", "purchase"]
    doubled_usd: float
    single_usd: float
    only_doubled: tuple[Example, ...]
    """Jobs that fit on the two cards but not on the one."""
    only_single: tuple[Example, ...]


def two_for_one(a: Profile, b: Profile) -> TwoForOne | None:
    for basis in ("rent", "purchase"):
        for doubled, single in ((a, b), (b, a)):
            each, other = _usd(doubled, basis), _usd(single, basis)
            like_budget = each and other and _LIKE_BUDGET[0] <= 2 * each / other <= _LIKE_BUDGET[1]
            if each and other and like_budget and _worth_doubling(doubled, single):
                on_two, on_one = _holds(doubled, 2), _holds(single, 1)
                return TwoForOne(
                    doubled,
                    single,
                    basis,
                    2 * each,
                    other,
                    tuple(example for example in on_two if example not in on_one),
                    tuple(example for example in on_one if example not in on_two),
                )
    return None


def _usd(side: Profile, basis: str) -> float | None:
    if basis == "rent":
        return side.prices.rent.median if side.prices.rent else None
    return side.prices.purchase.usd if side.prices.purchase else None


def _worth_doubling(doubled: Profile, single: Profile) -> bool:
    """One card with more memory than the rival needs no second; a whole computer takes none."""
    return (
        doubled.gpu.numbers[SIZE] <= single.gpu.numbers[SIZE]
        and not present(doubled.gpu.memory.unified)
        and bool(doubled.placements)
    )


def _holds(side: Profile, cards: int) -> list[Example]:
    return [place.example for place in side.placements if place.cards and place.cards <= cards]
