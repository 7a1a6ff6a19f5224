"""Catches a price that related prices contradict: a wrong unit, or two rates swapped."""

from collections.abc import Iterable, Mapping

from gpuvs.catalogue.records.price import Feed, Offer

#: A minute's price is a sixtieth of an hour's. A subsidised cluster's is seldom under a tenth.
_FAR_BELOW = 20
_DISCOUNTS = ("spot", "reserved")


class Neighbours:
    """The lowest known prices are those of the feeds' `baseline`, which a refresh cannot move."""

    def __init__(self, offers: Iterable[Offer], feeds: Mapping[str, Feed]) -> None:
        self._lowest: dict[str, float] = {}
        self._list_prices: dict[tuple[object, ...], float] = {}
        for offer in offers:
            price = offer.usd_per_gpu_hour
            if offer.sheet in feeds:
                if (baseline := feeds[offer.sheet].baseline) and offer.first_seen <= baseline:
                    self._lowest[offer.gpu] = min(price, self._lowest.get(offer.gpu, price))
            elif offer.billing == "on-demand":
                same = _same_deal(offer)
                self._list_prices[same] = max(price, self._list_prices.get(same, price))

    def finding(self, offer: Offer) -> str | None:
        """What is implausible about an offer in a publisher's sheet, waived or not."""
        price = offer.usd_per_gpu_hour
        lowest = self._lowest.get(offer.gpu) or min(self._lowest.values(), default=0)
        if offer.is_market_like and price * _FAR_BELOW < lowest:
            return (
                f"${price:g} for one GPU-hour is {lowest / price:.0f} times below the lowest known "
                f"${lowest:.2f}; if it is for a second or a minute, say so in a `unit` column"
            )
        listed = self._list_prices.get(_same_deal(offer))
        if offer.billing in _DISCOUNTS and listed and price > listed:
            return (
                f"the {offer.billing} price of ${price:g} is above that day's on-demand "
                f"${listed:g}; check whether the two are swapped"
            )
        return None

    def fault(self, offer: Offer) -> str | None:
        finding = None if offer.waiver else self.finding(offer)
        return finding and f"{finding} (if it is right, give the reason in a `waiver` column)"


def _same_deal(offer: Offer) -> tuple[object, ...]:
    where = offer.sheet, offer.provider, offer.region, offer.partition, offer.mig
    return *where, offer.gpu, offer.memory_gb, offer.first_seen
