"""The loaded catalogue."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from gpuvs import bundle
from gpuvs.catalogue.model_names import ModelNames
from gpuvs.catalogue.names import Match, Names
from gpuvs.catalogue.records.architecture import Family
from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.catalogue.records.currency import USD, Currency
from gpuvs.catalogue.records.example import Example
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.image_model import ImageModel
from gpuvs.catalogue.records.instance import Instance
from gpuvs.catalogue.records.measurement import Measurement
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.price import ApiPrice, Feed, Offer, Provider, Purchase
from gpuvs.catalogue.records.recipe import Recipe
from gpuvs.catalogue.records.run import Run
from gpuvs.catalogue.records.software import Software
from gpuvs.catalogue.records.source import Source
from gpuvs.catalogue.records.weight_format import WeightFormat
from gpuvs.catalogue.records.workload import Workload
from gpuvs.errors import GpuvsError, SettingError

T = TypeVar("T")

#: The fields that support, memory and speed rest on.
_FACTS = (
    *("sources", "families", "gpus", "models", "image_models", "formats", "recipes", "software"),
    *("workloads", "examples", "series", "results", "measurements", "runs"),
)


@dataclass(frozen=True, eq=False, repr=False)
class Catalogue:
    """Every record, checked. Compared by identity, so that results can be cached per catalogue."""

    sources: Mapping[str, Source]
    families: Mapping[str, Family]
    gpus: Mapping[str, Gpu]
    models: Mapping[str, Model]
    image_models: Mapping[str, ImageModel]
    formats: Mapping[str, WeightFormat]
    recipes: Mapping[str, Recipe]
    software: Mapping[str, Software]
    workloads: Mapping[str, Workload]
    examples: Mapping[str, Example]
    series: Mapping[str, Series]
    results: tuple[Result, ...]
    providers: Mapping[str, Provider]
    feeds: Mapping[str, Feed]
    offers: tuple[Offer, ...]
    purchases: tuple[Purchase, ...]
    instances: tuple[Instance, ...]
    api_prices: tuple[ApiPrice, ...]
    measurements: tuple[Measurement, ...]
    """The memory facts of data/validation/."""
    notes: Mapping[str, str]
    """Editorial Markdown, by GPU id or by `<a>-vs-<b>` with the ids in alphabetical order."""
    runs: tuple[Run, ...] = ()
    """The timings of data/runs/, which only feed the speed formulas."""
    selected_from: Catalogue | None = None
    currency: Currency = USD
    per_usd: float | None = 1
    """What a dollar figure, such as a launch price, is multiplied by to stand among the prices.

    It is `None` on a site that shows no prices to buy.
    """
    booking: bool = False
    """Readers book the publisher's own cards, and choose among no providers."""

    def __repr__(self) -> str:
        return f"<Catalogue of {len(self.gpus)} GPUs and {len(self.models)} language models>"

    @property
    def whole(self) -> Catalogue:
        """The catalogue before a site's choices were applied. Estimates are fitted on it."""
        return self.selected_from or self

    @property
    def facts(self) -> dict[str, Any]:
        """By field, the records that no change of a price touches."""
        return {name: getattr(self, name) for name in _FACTS}

    def sharing_records_with(self, earlier: Catalogue) -> Catalogue:
        """The same, with `earlier`'s own objects where they are equal, which caches find faster."""
        same = {name: old for name, old in earlier.facts.items() if old == getattr(self, name)}
        return replace(self, **same)

    @cached_property
    def names(self) -> Names:
        return Names(self.gpus.values(), self.families.values())

    @cached_property
    def model_names(self) -> ModelNames:
        return ModelNames((*self.models.values(), *self.image_models.values()))

    @cached_property
    def family_of(self) -> Mapping[str, Family]:
        """By GPU id, for the GPUs that have a family."""
        return {gpu: family for family in self.families.values() for gpu in family.variants}

    @cached_property
    def measured(self) -> Mapping[str, Mapping[str, Mapping[int, Result]]]:
        """Results by series id, GPU id and GPU count, with the counts in rising order."""
        index: dict[str, dict[str, dict[int, Result]]] = defaultdict(dict)
        for result in sorted(self.results, key=lambda result: result.gpu_count):
            index[result.series].setdefault(result.gpu, {})[result.gpu_count] = result
        return {series: index[series] for series in self.series}

    @cached_property
    def sole_provider(self) -> bool:
        """There is then no lowest, median and highest price, but only the price."""
        return len({offer.provider.casefold() for offer in self.offers}) == 1

    def find(self, name: str) -> Match:
        """What a reader's name for a GPU means. Raises with suggestions if it means nothing."""
        if match := self.names.match(name):
            return match
        if self.whole.names.match(name):
            raise GpuvsError(f"{name!r} is not among `gpus` in mkdocs.yml; add it there")
        raise GpuvsError(self.names.unknown(name, _where_ids_are("gpus")))

    def find_model(self, name: str) -> Model | ImageModel:
        """The same for a language or image model."""
        if model := self.model_names.match(name):
            return model
        near = self.model_names.suggestions(name)
        remedy = f"did you mean {' or '.join(near)}?" if near else _where_ids_are("models")
        raise SettingError("model", f"unknown model {name!r:.80}; {remedy}")

    def provider_name(self, provider: str) -> str:
        return self.providers[provider].name if provider in self.providers else provider

    def select(
        self,
        *,
        gpus: Collection[str] | None = None,
        providers: Collection[str] | None = None,
        workloads: Collection[str] | None = None,
        models: Collection[str] | None = None,
    ) -> Catalogue:
        """The part that a site shows, by id. `None` keeps everything of a kind."""
        kept = _only(self.gpus, gpus)
        families = {
            family.id: narrowed
            for family in self.families.values()
            if (narrowed := _narrow(family, kept))
        }
        priced = {*kept, *families}
        wanted = None if providers is None else {name.casefold() for name in providers}

        def offered(price: Offer | Purchase | Instance | ApiPrice) -> bool:
            names = {price.provider.casefold(), self.provider_name(price.provider).casefold()}
            return wanted is None or bool(names & wanted)

        def shown(price: Offer | Purchase | Instance) -> bool:
            return price.gpu in priced and offered(price)

        # MLPerf results must name their submitter and system, which may be a hidden provider's.
        sellers = {self.provider_name(offer.provider) for offer in self.offers}
        hidden = sellers - {self.provider_name(o.provider) for o in self.offers if offered(o)}
        return replace(
            self,
            gpus=kept,
            families=families,
            models=_only(self.models, models),
            image_models=_only(self.image_models, models),
            workloads=_only(self.workloads, workloads),
            results=tuple(r for r in self.results if r.gpu in kept and not _credits(r, hidden)),
            offers=tuple(filter(shown, self.offers)),
            purchases=tuple(filter(shown, self.purchases)),
            instances=tuple(filter(shown, self.instances)),
            api_prices=tuple(
                price
                for price in self.api_prices
                if offered(price) and (models is None or price.model in models)
            ),
            selected_from=self.whole,
        )


def _where_ids_are(folder: str) -> str:
    ours = bundle.BUNDLE / "data" / folder
    return f"the ids are in data/{folder}/, and the bundled ones in {ours}"


def _only(records: Mapping[str, T], ids: Collection[str] | None) -> dict[str, T]:
    return {key: record for key, record in records.items() if ids is None or key in ids}


def _credits(result: Result, providers: Collection[str]) -> bool:
    credit = f" {result.submitter} {result.host} " if result.submitter else ""
    return any(f" {provider} " in credit for provider in providers)


def _narrow(family: Family, gpus: Collection[str]) -> Family | None:
    variants = tuple(variant for variant in family.variants if variant in gpus)
    if not variants:
        return None
    assumed = family.unstated_offers
    return family.model_copy(
        update={
            "variants": variants,
            "default": family.default if family.default in variants else variants[0],
            "unstated_offers": assumed if assumed and assumed.variant in variants else None,
        }
    )
