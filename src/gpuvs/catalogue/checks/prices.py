"""Catches the price of a whole machine entered as the price of one GPU."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from statistics import median_high

from gpuvs.catalogue.names import Names
from gpuvs.catalogue.records.price import Feed, Offer

RULE = "per-instance-price"

#: Machines mostly hold four or eight GPUs. No offer of the feed's first five weeks passes 3.9.
_FACTOR = 4
#: With fewer providers a median means little, and another provider's highest stands in.
_MIN_PROVIDERS = 3


class PerInstancePrice:
    """A price is at most `_FACTOR` times the usual on-demand price of its GPU.

    "Usual" is taken from the feeds' offers up to their `baseline` day. A refresh cannot move it,
    so a row that passes today, or a waiver that is needed today, stays so.
    """

    def __init__(self, offers: Iterable[Offer], feeds: Mapping[str, Feed], names: Names) -> None:
        self._names = names
        self._prices: dict[str, dict[str, float]] = defaultdict(dict)
        self._usual: dict[tuple[str, str], float | None] = {}
        for offer in offers:
            baseline = feeds[offer.sheet].baseline if offer.sheet in feeds else None
            if baseline and offer.first_seen <= baseline and offer.billing == "on-demand":
                self._prices[offer.gpu].setdefault(offer.provider, offer.usd_per_gpu_hour)

    def usual(self, offer: Offer) -> float | None:
        """The price of this GPU or its family or, where nobody else has it, of the dearest GPU."""
        key = offer.gpu, offer.provider
        if key not in self._usual:
            self._usual[key] = self._find_usual(*key)
        return self._usual[key]

    def finding(self, offer: Offer) -> str | None:
        """What is implausible about an offer, waived or not."""
        usual = self.usual(offer)
        if usual is None or not offer.is_market_like or offer.usd_per_gpu_hour <= _FACTOR * usual:
            return None
        return (
            f"${offer.usd_per_gpu_hour:g} for one GPU-hour is "
            f"{offer.usd_per_gpu_hour / usual:.1f} times the usual ${usual:.2f}"
        )

    def fault(self, offer: Offer) -> tuple[str, str] | None:
        """The column and message for an offer that breaks the rule or waives it needlessly."""
        finding = self.finding(offer)
        if finding and not offer.waiver:
            return "price", (
                f"{finding}; if it is for a whole machine, put it under `price` with a "
                f"`gpu_count` (rule {RULE}; if it is right, give the reason in a `waiver` column)"
            )
        if offer.waiver and not finding:
            return "waiver", "no longer needed; remove the waiver"
        return None

    def _find_usual(self, gpu: str, provider: str) -> float | None:
        match = self._names.match(gpu)
        family = (match.family.id, *match.family.variants) if match and match.family else ()
        for gpus in ((gpu,), family):
            asked = [each for name in gpus for each in self._prices.get(name, {}).items()]
            if len({other for other, _ in asked}) >= _MIN_PROVIDERS:
                return median_high(price for _, price in asked)
        others = [price for other, price in self._prices.get(gpu, {}).items() if other != provider]
        dearest = [median_high(prices.values()) for prices in self._prices.values()]
        return max(others or dearest, default=None)
