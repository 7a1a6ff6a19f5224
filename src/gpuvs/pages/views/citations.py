"""Which sources a page draws on."""

from collections.abc import Iterable, Sequence
from itertools import chain

from gpuvs.analysis.profile import Profile
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.benchmark import Series
from gpuvs.catalogue.records.instance import Instance
from gpuvs.catalogue.records.source import Source


def cited(
    catalogue: Catalogue, profiles: Iterable[Profile], series: Iterable[Series]
) -> list[Source]:
    """Those behind the GPUs' specifications and prices and these series, credits first."""
    ids: set[str | None] = {each.source for each in series}
    for profile in profiles:
        gpu, prices = profile.gpu, profile.prices
        ids |= {figure.source for figure in gpu.figures.values()}
        sheets = {offer.sheet for rent in prices.rents for offer in rent.offers}
        ids |= {catalogue.feeds[sheet].source for sheet in sheets if sheet in catalogue.feeds}
        if prices.rent and prices.rent.of_instances:
            ids |= of_instances(each for each in catalogue.instances if each.gpu == gpu.id)
        ids |= {bought.source for bought in (*prices.purchases, prices.shown_purchase) if bought}
    return by_id(catalogue, ids)


def of_instances(instances: Iterable[Instance]) -> set[str | None]:
    return {
        source
        for instance in instances
        for source in (instance.source, *(price.source for price in instance.prices))
    }


def by_id(catalogue: Catalogue, ids: Iterable[str | None]) -> list[Source]:
    return _credits_first(catalogue.sources[source] for source in set(ids) if source)


def all_cited(
    catalogue: Catalogue, profiles: Sequence[Profile], series: Iterable[Series]
) -> list[Source]:
    """Every source that a site's pages and exports draw on."""
    sheets = {offer.sheet for offer in catalogue.offers}
    ids = of_instances(catalogue.instances)
    ids |= {feed.source for feed in catalogue.feeds.values() if feed.id in sheets}
    ids |= {purchase.source for purchase in catalogue.purchases}
    ids |= {price.source for price in catalogue.api_prices}
    sources = {*cited(catalogue, profiles, series), *by_id(catalogue, ids)}
    for profile in profiles:
        for support in chain(profile.software.values(), *profile.features.values()):
            if support.source:
                sources.add(support.source)
    return _credits_first(sources)


def _credits_first(sources: Iterable[Source]) -> list[Source]:
    return sorted(sources, key=lambda source: (source.credit is None, source.id))
