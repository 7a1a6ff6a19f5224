"""Loads the sheets of `data/instances/`, which have a row for each instance type and region."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence

from gpuvs.catalogue.loading.price_rows import CellError, GpuColumn, ProviderIds, place
from gpuvs.catalogue.loading.prices import report_cell
from gpuvs.catalogue.loading.reader import Reader
from gpuvs.catalogue.names import Names
from gpuvs.catalogue.records.fields import Count, Name, Positive, SourceId, Strict
from gpuvs.catalogue.records.instance import Instance, InstancePrice
from gpuvs.catalogue.records.price import Billing, Provider

#: The billing kind and the term in months of each column of prices.
PRICE_COLUMNS: dict[str, tuple[Billing, int | None]] = {
    "on_demand": ("on-demand", None),
    "spot": ("spot", None),
    "reserved_1y": ("reserved", 12),
    "reserved_3y": ("reserved", 36),
}


class InstanceRow(Strict):
    """Prices are US dollars an hour for the whole machine."""

    provider: Name
    instance: Name
    family: Name
    gpu: GpuColumn
    memory_gb: Positive | None = None
    gpu_count: Count
    vcpus: Count | None = None
    ram_gib: Positive | None = None
    region: Name | None = None
    on_demand: Positive | None = None
    spot: Positive | None = None
    reserved_1y: Positive | None = None
    reserved_3y: Positive | None = None
    date: datetime.date
    source: SourceId | None = None
    size_source: SourceId | None = None
    """Where the size comes from, if not from `source`."""


def load_instances(
    reader: Reader, names: Names, providers: Mapping[str, Provider]
) -> tuple[Instance, ...]:
    ids = ProviderIds(providers)
    grouped: dict[tuple[str, str], list[tuple[str, int, InstanceRow]]] = defaultdict(list)
    for name, line, row in reader.rows("instances", InstanceRow):
        grouped[ids.find(row.provider), row.instance].append((name, line, row))
    instances = []
    for (provider, _), rows in grouped.items():
        name, line, newest = max(rows, key=lambda each: each[2].date)
        try:
            gpu, memory_gb = place(newest.gpu, newest.memory_gb, names)
        except CellError as error:
            report_cell(reader, name, line, newest.gpu, error)
            continue
        instances.append(
            Instance(
                provider=provider,
                name=newest.instance,
                family=newest.family,
                gpu=gpu,
                memory_gb=memory_gb,
                gpu_count=newest.gpu_count,
                vcpus=newest.vcpus,
                ram_gib=newest.ram_gib,
                source=newest.size_source or newest.source,
                prices=_newest_prices([row for _, _, row in rows]),
            )
        )
    instances.sort(key=lambda i: (i.provider, i.family, i.gpu_count, i.vcpus or 0, i.name))
    return tuple(instances)


def _newest_prices(rows: Sequence[InstanceRow]) -> tuple[InstancePrice, ...]:
    """One for each region and column, in the order in which the sheets first name them."""
    prices: dict[tuple[str | None, str], InstancePrice] = {}
    for row in rows:
        for column, terms in PRICE_COLUMNS.items():
            usd, known = getattr(row, column), prices.get((row.region, column))
            if usd and (known is None or known.date < row.date):
                price = InstancePrice(row.region, *terms, usd, row.date, row.source)
                prices[row.region, column] = price
    return tuple(prices.values())
