"""Applies a site's settings: which GPUs, providers, workloads, models and pairs it shows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, starmap
from math import inf

from gpuvs.analysis.pairs.rivals import Rivals, most_compared
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.own_terms import on_own_terms
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.slices import with_slices
from gpuvs.errors import GpuvsError, SettingError, SettingsError, suggest
from gpuvs.pages.settings import Settings

Pair = tuple[Gpu, Gpu]

_DEFAULT_FEATURED = 12
_MOST_COMPARED = 12
_VERY_NEAREST = 4
_VERSUS = re.compile(r"\s+vs\.?\s+|-vs-", re.IGNORECASE)


def select(catalogue: Catalogue, settings: Settings) -> Catalogue:
    """Raises `SettingsError` with every name that the catalogue does not hold."""
    catalogue = with_slices(catalogue)
    choices = _choices(catalogue)
    chosen = {setting: getattr(settings, setting) for setting in choices}
    errors = [error for name in settings.gpus or () for error in _unknown(catalogue, "gpus", name)]
    for setting, known in choices.items():
        for name in chosen[setting] or ():
            if name.casefold() not in known:
                remedy = suggest(name, known, "remove it, or add it to data/")
                errors.append(SettingError(setting, f"the catalogue has no {name!r}; {remedy}"))
    if errors:
        raise SettingsError(errors)
    folded = {key: names and [name.casefold() for name in names] for key, names in chosen.items()}
    try:
        priced = catalogue.select(**folded)
        if settings.providers is not None and not priced.purchases:
            priced = replace(priced, per_usd=None)
        priced = on_own_terms(priced, settings.currency, settings.booking)
    except SettingError as error:
        raise SettingsError([error]) from None
    return priced.select(gpus=_shown_gpus(priced, settings.gpus))


def _shown_gpus(catalogue: Catalogue, names: Sequence[str] | None) -> set[str]:
    """A card brings along those of its slices that a shown provider offers."""
    named = {gpu.id for name in names or () for gpu in catalogue.find(name).candidates}
    offered = {offer.gpu for offer in catalogue.offers}
    return {
        gpu.id
        for gpu in catalogue.gpus.values()
        if names is None or named & {gpu.id, gpu.slice_of}
        if gpu.slice_of is None or gpu.id in offered
    }


def within(catalogue: Catalogue, settings: Settings) -> Settings:
    """The settings less whatever an earlier catalogue did not have yet."""
    narrowed: dict[str, object] = {}
    catalogue = with_slices(catalogue)
    if settings.currency not in {offer.currency for offer in catalogue.offers}:
        narrowed["currency"] = None
    if settings.gpus is not None:
        narrowed["gpus"] = tuple(filter(catalogue.names.match, settings.gpus))
    for setting, known in _choices(catalogue).items():
        if (names := getattr(settings, setting)) is not None:
            narrowed[setting] = tuple(name for name in names if name.casefold() in known)
    return settings.without_pairs().model_copy(update=narrowed)


def _choices(catalogue: Catalogue) -> dict[str, set[str]]:
    sellers = {offer.provider for offer in catalogue.offers}
    sellers |= {purchase.provider for purchase in catalogue.purchases}
    sellers |= {instance.provider for instance in catalogue.instances}
    providers = {*sellers, *map(catalogue.provider_name, sellers)}
    return {
        "providers": {provider.casefold() for provider in providers},
        "workloads": set(catalogue.workloads),
        "models": {*catalogue.models, *catalogue.image_models},
    }


def _unknown(catalogue: Catalogue, setting: str, name: str) -> Iterator[SettingError]:
    try:
        catalogue.find(name)
    except GpuvsError as error:
        yield SettingError(setting, str(error))


def _ordered(one: Gpu, other: Gpu) -> Pair:
    return (one, other) if one.id < other.id else (other, one)


def featured_pairs(catalogue: Catalogue, settings: Settings) -> list[Pair]:
    if settings.featured is None:
        return _popular_pairs(catalogue)
    pairs, errors = [], []
    for text in settings.featured:
        names = _VERSUS.split(text)
        if unknown := [error for name in names for error in _unknown(catalogue, "featured", name)]:
            errors += unknown
            continue
        gpus = [catalogue.find(name).likeliest for name in names]
        if len(gpus) == 2 and gpus[0] is not gpus[1]:
            pairs.append(_ordered(*gpus))
        else:
            errors.append(SettingError("featured", f"{text!r} is not a pair; write it as 'a vs b'"))
    if errors:
        raise SettingsError(errors)
    return list(dict.fromkeys(pairs))


def _popular_pairs(catalogue: Catalogue) -> list[Pair]:
    """The most compared GPUs, each with its nearest rivals among them."""
    gpus = [gpu for gpu in most_compared(catalogue) if not gpu.announced][:_MOST_COMPARED]
    rivals = Rivals(gpus, len(gpus))
    pairs = (_ordered(gpu, rivals[gpu.id][place]) for place in range(len(gpus) - 1) for gpu in gpus)
    return list(dict.fromkeys(pairs))[:_DEFAULT_FEATURED]


def pairs_to_build(
    catalogue: Catalogue,
    settings: Settings,
    featured: Iterable[Pair],
    rivals: Rivals,
) -> list[Pair]:
    """The featured and noted pairs, those that records ask for, then the nearest rivals."""
    gpus = catalogue.gpus
    noted = (key.split("-vs-") for key in catalogue.notes if "-vs-" in key)
    pairs = {*featured, *((gpus[a], gpus[b]) for a, b in noted if a in gpus and b in gpus)}
    if settings.pairs == "all":
        candidates = _nearest_first(catalogue, rivals)
        among_core = {(a, b) for a, b in candidates if "rivals" not in (a.pairs, b.pairs)}
        with_all = {(a, b) for a, b in candidates if "all" in (a.pairs, b.pairs)}
        # A group is taken only if it fits whole: part of one would leave some GPUs with no page.
        for group in (among_core, with_all):
            if len(pairs | group) <= settings.max_pairs:
                pairs |= group
        others = [pair for pair in candidates if pair not in pairs]
        pairs.update(others[: max(0, settings.max_pairs - len(pairs))])
    return sorted(pairs, key=lambda pair: (pair[0].id, pair[1].id))


def _nearest_first(catalogue: Catalogue, rivals: Rivals) -> list[Pair]:
    """Every pair, by the better place that either GPU has in the other's list of rivals."""
    gpus = catalogue.gpus
    near = {(gpu, rival.id): place for gpu in gpus for place, rival in enumerate(rivals[gpu])}
    # The most compared cards stand in every list, after the very nearest.
    top = most_compared(catalogue)[:_MOST_COMPARED]
    popular = {gpu.id: place for place, gpu in enumerate(top, start=_VERY_NEAREST)}

    def place(pair: Pair) -> float:
        a, b = pair[0].id, pair[1].id
        as_rivals = min(near.get((a, b), inf), near.get((b, a), inf))
        return min(as_rivals, popular.get(a, inf), popular.get(b, inf))

    return sorted(starmap(_ordered, combinations(gpus.values(), 2)), key=place)
