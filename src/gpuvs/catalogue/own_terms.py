"""What a site's prices settle: its currency, whether cards are booked, and a job's most cards."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.currency import USD, Currency
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.instance import Instance
from gpuvs.catalogue.records.price import Offer
from gpuvs.errors import SettingError
from gpuvs.files.sheets.units import unit_name

_AMOUNTS = {
    *("usd_per_gpu_hour", "usd_per_hour", "usd", "usd_high"),
    *("usd_per_million_input", "usd_per_million_output"),
}


def on_own_terms(
    catalogue: Catalogue, currency: str | None = None, booking: bool | None = None
) -> Catalogue:
    """For a catalogue that holds only the shown providers. `None` lets the prices decide."""
    unit = _unit(catalogue, currency and unit_name(currency))
    if booking is None:
        own_list = all(offer.sheet not in catalogue.feeds for offer in catalogue.offers)
        booking = own_list and catalogue.sole_provider and not catalogue.purchases
    if not booking:
        catalogue = _without_private_notes(catalogue)
    limits = _limits(catalogue)
    if unit == USD and not booking and not limits:
        return catalogue
    gpus = {key: _limited(gpu, limits.get(key), booking) for key, gpu in catalogue.gpus.items()}
    offers = tuple(_at_one_rate(offer, unit) for offer in catalogue.offers)
    terms = replace(catalogue, currency=unit, booking=booking, gpus=gpus, offers=offers)
    return terms if unit.usd_rate else replace(terms, per_usd=None)


def converted(catalogue: Catalogue) -> Catalogue:
    """With every price in the site's unit, so that pages, charts and scripts need convert none."""
    unit = catalogue.currency
    if unit == USD or unit.usd_rate is None:
        return catalogue

    def amounts(record: object) -> dict[str, Any]:
        held = ((name, value) for name, value in vars(record).items() if value)
        return {name: unit.from_usd(value) for name, value in held if name in _AMOUNTS}

    def priced(instance: Instance) -> Instance:
        return replace(instance, prices=tuple(replace(p, **amounts(p)) for p in instance.prices))

    return replace(
        catalogue,
        currency=Currency(unit.code, None),
        per_usd=catalogue.per_usd and unit.from_usd(1),
        offers=tuple(each.model_copy(update=amounts(each)) for each in catalogue.offers),
        purchases=tuple(each.model_copy(update=amounts(each)) for each in catalogue.purchases),
        api_prices=tuple(each.model_copy(update=amounts(each)) for each in catalogue.api_prices),
        instances=tuple(map(priced, catalogue.instances)),
    )


def _without_private_notes(catalogue: Catalogue) -> Catalogue:
    """A note on something to book is for readers. One on a seller's quote is the publisher's."""
    offers = tuple(
        offer.model_copy(update={"note": None}) if offer.note and not offer.partition else offer
        for offer in catalogue.offers
    )
    return catalogue if offers == catalogue.offers else replace(catalogue, offers=offers)


def _unit(catalogue: Catalogue, wanted: str | None) -> Currency:
    by_age = sorted(catalogue.offers, key=lambda offer: offer.last_seen)
    units = {offer.currency: Currency(offer.currency, offer.usd_rate) for offer in by_age}
    others = catalogue.purchases or catalogue.instances or catalogue.api_prices
    for offer in by_age:
        if offer.usd_rate is None and (others or {*units, wanted} - {None, offer.currency}):
            raise SettingError(
                "providers",
                f"{catalogue.provider_name(offer.provider)} charges in {offer.currency}, which "
                "cannot be set against other money; list only the providers who use it, or give "
                "its worth in dollars in a usd_rate column",
            )
        if (offer.usd_rate is None) != (units[offer.currency].usd_rate is None):
            message = f"only some prices in {offer.currency} have a usd_rate; give all or none one"
            raise SettingError("currency", message)
    if wanted is None:
        standing = {offer.currency for offer in by_age if not offer.ended}
        return units[standing.pop()] if len(standing) == 1 else USD
    if wanted not in (*units, USD.code):
        message = f"no price that is shown is in {wanted}; give one that currency and its usd_rate"
        raise SettingError("currency", message)
    return units.get(wanted, USD)


def _at_one_rate(offer: Offer, unit: Currency) -> Offer:
    """The newest exchange rate serves all, so that each price is shown as it was written."""
    if offer.currency != unit.code or not unit.usd_rate or offer.usd_rate == unit.usd_rate:
        return offer
    usd = round(offer.price * unit.usd_rate, 6)
    return offer.model_copy(update={"usd_per_gpu_hour": usd, "usd_rate": unit.usd_rate})


def _limits(catalogue: Catalogue) -> dict[str, int]:
    """The most cards that a job can get, for the GPUs whose every offer states a limit."""
    stated = defaultdict(list)
    for offer in catalogue.offers:
        if not offer.ended:
            family = catalogue.families.get(offer.gpu)
            for gpu in family.variants if family else (offer.gpu,):
                stated[gpu].append(offer.max_gpus or 0)
    return {gpu: max(limits) for gpu, limits in stated.items() if all(limits)}


def _limited(gpu: Gpu, limit: int | None, booking: bool) -> Gpu:
    # A card that is booked stands in a machine room, whatever it was made for.
    update = {"audience": "datacenter"} if booking else {}
    return gpu.model_copy(update={**update, "max_per_job": gpu.max_per_job or limit})
