"""What a reader must know before taking a set-up that works. Rankings put the gravest last."""

from enum import StrEnum
from typing import Literal, Self, get_args

Order = Literal["value", "price", "speed", "features"]

_EVERY: tuple[Order, ...] = get_args(Order)
_BY_MONEY: tuple[Order, ...] = ("value", "price")


class Caveat(StrEnum):
    """A name, a tier, and the orders in which it moves a row behind those of lower tiers."""

    tier: int
    moves: tuple[Order, ...]

    def __new__(cls, name: str, tier: int = 0, moves: tuple[Order, ...] = ()) -> Self:
        caveat = str.__new__(cls, name)
        caveat._value_, caveat.tier, caveat.moves = name, tier, moves
        return caveat

    # These cost comfort, not money or speed, so only the pick for most people avoids them.
    SEVERAL_CARDS = "several-cards", 1, ("value",)
    TIGHT_FIT = "tight-fit", 2, ("value",)
    # The speed already pays for offloading, and more RAM costs far less than a larger card.
    OFFLOADED = "offloaded", 2
    RAM_UNPRICED = "ram-unpriced", 2
    # The price may not be one that the reader can get.
    FEW_OFFERS = "few-offers", 2, _BY_MONEY
    NOT_ON_DEMAND = "not-on-demand", 2, _BY_MONEY
    MINIMUM_ORDER = "minimum-order", 2, _BY_MONEY
    LAUNCH_PRICE = "launch-price", 2, _BY_MONEY
    # It works, but may disappoint.
    UNMEASURED = "unmeasured", 2, _EVERY
    UNMEASURED_VENDOR = "unmeasured-vendor", 2, _EVERY
    UNCONFIRMED_FEATURE = "unconfirmed-feature", 3, _BY_MONEY
    NO_FAST_LINK = "no-fast-link", 3, _EVERY
    TOO_SLOW = "too-slow", 3, _BY_MONEY
    QUEUED = "queued", 3, _EVERY
    PARTIAL_SUPPORT = "partial-support", 3, _BY_MONEY
    # It may not work, now or for long.
    SUPPORT_ENDING = "support-ending", 4, _EVERY
    UNCONFIRMED_SUPPORT = "unconfirmed-support", 4, _EVERY
    MISSING_FEATURE = "missing-feature", 5, _EVERY
    MISSES_TARGET = "misses-target", 5, _EVERY
    # There is nothing to put on an order form.
    NO_RENT = "no-rent", 6, _BY_MONEY
    NOT_SOLD = "not-sold", 6, _EVERY
    NEEDS_SERVER = "needs-server", 6, _EVERY


def gravity(caveats: tuple[Caveat, ...], order: Order) -> int:
    """The tier of the gravest caveat that counts in this order; 0 if none does."""
    return max((caveat.tier for caveat in caveats if order in caveat.moves), default=0)


def gravest_first(*caveats: Caveat) -> tuple[Caveat, ...]:
    return tuple(sorted(caveats, key=lambda caveat: -caveat.tier))
