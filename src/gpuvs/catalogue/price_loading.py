"""Loads the sheets of `data/prices/` and `data/purchases/`."""

from collections.abc import Mapping
from pathlib import PurePath

from gpuvs.catalogue.names import Names
from gpuvs.catalogue.price import Offer, Provider, Purchase
from gpuvs.catalogue.reader import Reader


class _Row(Offer):
    sheet: str = ""


def load_offers(
    reader: Reader, names: Names, providers: Mapping[str, Provider]
) -> tuple[Offer, ...]:
    return tuple(
        Offer(**{**dict(row), "sheet": PurePath(name).stem})
        for name, _, row in reader.rows("prices", _Row)
    )


def load_purchases(reader: Reader, names: Names) -> tuple[Purchase, ...]:
    return tuple(purchase for _, _, purchase in reader.rows("purchases", Purchase))
