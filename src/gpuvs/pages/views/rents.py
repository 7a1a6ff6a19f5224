"""The rows of the page of prices."""

from dataclasses import dataclass

from gpuvs.analysis.market.prices import Market, PricePoint, Rent
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.gpu import SIZE
from gpuvs.pages.views import citations


@dataclass(frozen=True)
class RentRow:
    id: str
    name: str
    gpu: str
    """A family's id for the offers that state no variant."""
    memory_gb: float | None
    rent: Rent
    history: tuple[PricePoint, ...]


def prices_page(catalogue: Catalogue, market: Market) -> dict[str, object]:
    rented = _rent_rows(catalogue, market)
    hosted = ((model, market.api_price(model.id)) for model in catalogue.models.values())
    from_instances = {row.gpu for row in rented if row.rent.of_instances}
    ids = citations.of_instances(i for i in catalogue.instances if i.gpu in from_instances)
    ids |= {price.source for price in catalogue.purchases}
    ids |= {price.source for price in catalogue.api_prices}
    return {
        "rented": rented,
        "hosted": [(model, price) for model, price in hosted if price],
        "sources": citations.by_id(catalogue, ids),
    }


def _rent_rows(catalogue: Catalogue, market: Market) -> list[RentRow]:
    """Each GPU's rent, and that of each size of a family whose offers are no variant's."""
    rows = {}
    for gpu in catalogue.gpus.values():
        prices, size = market.prices(gpu), gpu.numbers[SIZE]
        if prices.rent:
            rows[gpu.id] = RentRow(gpu.id, gpu.name, gpu.id, None, prices.rent, market.history(gpu))
        for rent in prices.rents:
            if (family := rent.family) and not family.unstated_offers:
                key, name = f"any-{family.id}-{size:g}gb", f"Any {family.name} {size:g}GB"
                history = market.family_history(family, size)
                rows[key] = RentRow(key, name, family.id, size, rent, history)
    return sorted(rows.values(), key=lambda row: row.rent.median)
