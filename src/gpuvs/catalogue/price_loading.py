"""Loads the sheets of `data/prices/` and `data/purchases/`."""

from collections.abc import Mapping

from gpuvs.catalogue.names import Names
from gpuvs.catalogue.price import Offer, Provider, Purchase
from gpuvs.catalogue.reader import Reader


def load_offers(
    reader: Reader, names: Names, providers: Mapping[str, Provider]
) -> tuple[Offer, ...]:
    return tuple(offer for _, _, offer in reader.rows("prices", Offer))


def load_purchases(reader: Reader, names: Names) -> tuple[Purchase, ...]:
    return tuple(purchase for _, _, purchase in reader.rows("purchases", Purchase))
