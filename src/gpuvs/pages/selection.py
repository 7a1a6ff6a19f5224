"""Applies a site's settings: which GPUs, providers, workloads, models and pairs it shows."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations, zip_longest

from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.gpu import Gpu
from gpuvs.catalogue.names import Match
from gpuvs.errors import GpuvsError, SettingError, suggest
from gpuvs.pages.settings import Settings

Pair = tuple[Gpu, Gpu]

_DEFAULT_FEATURED = 12
_VERSUS = re.compile(r"\s+vs\.?\s+|-vs-", re.IGNORECASE)


def select(catalogue: Catalogue, settings: Settings) -> Catalogue:
    gpus = None
    if settings.gpus is not None:
        matches = (_find(catalogue, "gpus", name) for name in settings.gpus)
        gpus = {gpu.id for match in matches for gpu in match.candidates}
    chosen = {
        setting: _checked(setting, getattr(settings, setting), known)
        for setting, known in _choices(catalogue).items()
    }
    return catalogue.select(gpus=gpus, **chosen)


def within(catalogue: Catalogue, settings: Settings) -> Settings:
    """The settings less whatever an earlier catalogue did not have yet."""
    narrowed: dict[str, object] = {"featured": (), "pairs": "featured"}
    if settings.gpus is not None:
        narrowed["gpus"] = tuple(filter(catalogue.names.match, settings.gpus))
    for setting, known in _choices(catalogue).items():
        if (names := getattr(settings, setting)) is not None:
            narrowed[setting] = tuple(name for name in names if name.casefold() in known)
    return settings.model_copy(update=narrowed)


def _choices(catalogue: Catalogue) -> dict[str, set[str]]:
    sellers = {offer.provider for offer in catalogue.offers}
    sellers |= {purchase.provider for purchase in catalogue.purchases}
    providers = {*sellers, *map(catalogue.provider_name, sellers)}
    return {
        "providers": {provider.casefold() for provider in providers},
        "workloads": set(catalogue.workloads),
        "models": {*catalogue.models, *catalogue.image_models},
    }


def _checked(setting: str, names: Sequence[str] | None, known: Collection[str]) -> set[str] | None:
    if names is None:
        return None
    for name in names:
        if name.casefold() not in known:
            remedy = suggest(name, known, "remove it, or add it to data/")
            raise SettingError(setting, f"the catalogue has no {name!r}; {remedy}")
    return {name.casefold() for name in names}


def _find(catalogue: Catalogue, setting: str, name: str) -> Match:
    try:
        return catalogue.find(name)
    except GpuvsError as error:
        if catalogue.whole.names.match(name):
            raise SettingError(setting, f"{name!r} is not among `gpus`; add it there") from None
        raise SettingError(setting, str(error)) from None


def _ordered(one: Gpu, other: Gpu) -> Pair:
    return (one, other) if one.id < other.id else (other, one)


def featured_pairs(survey: Survey, settings: Settings) -> list[Pair]:
    if settings.featured is None:
        return _popular_pairs(survey)
    pairs = []
    for text in settings.featured:
        gpus = [_find(survey.catalogue, "featured", name).likeliest for name in _VERSUS.split(text)]
        if len(gpus) != 2 or gpus[0] is gpus[1]:
            raise SettingError("featured", f"{text!r} is not a pair; write two GPUs as 'a vs b'")
        pairs.append(_ordered(*gpus))
    return list(dict.fromkeys(pairs))


def _popular_pairs(survey: Survey) -> list[Pair]:
    """Pairs among the GPUs that are offered and tested most, the most popular first."""
    profiles = sorted(
        survey.profiles,
        key=lambda p: -len(p.results) - (len(p.prices.rent.offers) if p.prices.rent else 0),
    )[:_DEFAULT_FEATURED]
    places = sorted(combinations(range(len(profiles)), 2), key=lambda pair: pair[::-1])
    return [_ordered(profiles[i].gpu, profiles[j].gpu) for i, j in places[:_DEFAULT_FEATURED]]


def pairs_to_build(
    catalogue: Catalogue,
    settings: Settings,
    featured: Iterable[Pair],
    rivals: Mapping[str, Sequence[Gpu]],
) -> list[Pair]:
    """All of them; past `max_pairs`, the featured and noted ones, then the nearest rivals."""
    gpus = catalogue.gpus
    if settings.pairs == "all" and len(gpus) * (len(gpus) - 1) // 2 <= settings.max_pairs:
        return list(combinations(gpus.values(), 2))
    noted = (key.split("-vs-") for key in catalogue.notes if "-vs-" in key)
    pairs = {*featured, *((gpus[a], gpus[b]) for a, b in noted if a in gpus and b in gpus)}
    if settings.pairs == "all":
        for equally_near in zip_longest(*(rivals[gpu] for gpu in gpus)):
            for gpu, rival in zip(gpus.values(), equally_near, strict=True):
                if len(pairs) < settings.max_pairs:
                    pairs.add(_ordered(gpu, rival))
    return sorted(pairs, key=lambda pair: (pair[0].id, pair[1].id))
