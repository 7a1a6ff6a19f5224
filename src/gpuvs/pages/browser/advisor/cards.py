"""Each card's coefficients and prices, and its answers on software."""

from collections.abc import Sequence

from gpuvs.analysis.market.prices import Rent
from gpuvs.analysis.profile import Profile
from gpuvs.analysis.sizing.capacity import devices_per_card, usable_gib
from gpuvs.analysis.sizing.setup import has_switched_link
from gpuvs.analysis.sizing.support import Support, SupportTable
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.fields import first_day
from gpuvs.catalogue.records.gpu import BANDWIDTH, SIZE, TENSOR, Gpu
from gpuvs.catalogue.records.price import Purchase


class Answers:
    """The distinct answers on software. Cards refer to them by place, as most are shared."""

    _FIELDS = ("status", "software", "feature", "lastVersion", "note")

    def __init__(self, support: SupportTable, plans: Sequence[Plan]) -> None:
        self._support, self._plans = support, plans
        self._places: dict[tuple[str | None, ...], int] = {}

    def for_ways(self, gpu: Gpu) -> list[int]:
        return [self._place(self._support.for_job(plan, gpu)) for plan in self._plans]

    def for_images(self, gpu: Gpu) -> int:
        """Image pipelines run on the same framework as training."""
        return self._place(self._support.for_images(gpu))

    def table(self) -> list[dict[str, str | None]]:
        return [dict(zip(self._FIELDS, answer, strict=True)) for answer in self._places]

    def _place(self, found: Support) -> int:
        note = None if found.status == "supported" else found.note
        answer = (found.status, found.software.name, found.feature, found.last_version, note)
        return self._places.setdefault(answer, len(self._places))


def card(survey: Survey, profile: Profile, answers: Answers) -> dict[str, object]:
    gpu, prices = profile.gpu, profile.prices
    return {
        "id": gpu.id,
        "name": gpu.name,
        "vendor": gpu.vendor,
        "architecture": gpu.architecture,
        "sizeGb": gpu.numbers[SIZE],
        "bandwidth": gpu.numbers.get(BANDWIDTH),
        "tensor": gpu.numbers.get(TENSOR),
        "bf16": gpu.features["bf16"],
        "driverEnded": profile.traits["current-driver"] is False,
        "linked": has_switched_link(gpu),
        "usableGib": usable_gib(gpu),
        "devices": devices_per_card(gpu),
        "unified": gpu.is_computer,
        "support": answers.for_ways(gpu),
        "imageSupport": answers.for_images(gpu),
        "rent": _rent(prices.shown_rent, stand_in=not prices.rent),
        "purchase": _purchase(prices.shown_purchase, stand_in=not prices.purchase),
    }


def _rent(rent: Rent | None, *, stand_in: bool) -> dict[str, object] | None:
    if rent is None:
        return None
    return {
        "usd": rent.median,
        "byProvider": dict(rent.by_provider),
        "broad": rent.broad,
        "date": rent.oldest.isoformat(),
        "newest": rent.newest.isoformat(),
        "standIn": ("family" if rent.family else rent.billing) if stand_in else None,
    }


def _purchase(purchase: Purchase | None, *, stand_in: bool) -> dict[str, object] | None:
    if purchase is None:
        return None
    return {
        "usd": purchase.usd,
        "date": first_day(purchase.date).isoformat(),
        "period": purchase.date,
        "standIn": stand_in,
    }
