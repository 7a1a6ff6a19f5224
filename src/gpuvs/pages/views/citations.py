"""Which sources a page draws on."""

from collections.abc import Iterable, Sequence
from itertools import chain

from gpuvs.analysis.profile import Profile
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.benchmark import Series
from gpuvs.catalogue.records.source import Source


def cited(
    catalogue: Catalogue, profiles: Iterable[Profile], series: Iterable[Series]
) -> list[Source]:
    """Those behind the GPUs' specifications and prices and these series, credits first."""
    ids = {each.source for each in series}
    for profile in profiles:
        ids |= {figure.source for figure in profile.gpu.figures.values() if figure.source}
        sheets = {offer.sheet for rent in profile.prices.rents for offer in rent.offers}
        ids |= {catalogue.feeds[sheet].source for sheet in sheets if sheet in catalogue.feeds}
        if (purchase := profile.prices.shown_purchase) and purchase.source:
            ids.add(purchase.source)
    return _credits_first(catalogue.sources[source] for source in ids)


def all_cited(
    catalogue: Catalogue, profiles: Sequence[Profile], series: Iterable[Series]
) -> list[Source]:
    """Every source that a site's pages and exports draw on."""
    sheets = {offer.sheet for offer in catalogue.offers}
    ids = {feed.source for feed in catalogue.feeds.values() if feed.id in sheets}
    ids |= {purchase.source for purchase in catalogue.purchases if purchase.source}
    sources = {*cited(catalogue, profiles, series), *(catalogue.sources[each] for each in ids)}
    for profile in profiles:
        for support in chain(profile.software.values(), *profile.features.values()):
            if support.source:
                sources.add(support.source)
    return _credits_first(sources)


def _credits_first(sources: Iterable[Source]) -> list[Source]:
    return sorted(sources, key=lambda source: (source.credit is None, source.id))
