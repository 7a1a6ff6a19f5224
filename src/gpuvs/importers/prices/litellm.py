"""Hosted API prices for the catalogue's models, from LiteLLM's price file."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from statistics import median
from typing import Annotated

from pydantic import Field, ValidationError

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.fields import Name
from gpuvs.catalogue.records.price import ApiPrice, Feed
from gpuvs.errors import GpuvsError
from gpuvs.importers.document import InputDocument
from gpuvs.importers.plan import ImportPlan, Skipped
from gpuvs.importers.prices.listings import Providers
from gpuvs.importers.prices.price_list import PriceList
from gpuvs.importers.project import ProjectData
from gpuvs.importers.schema import Foreign, faults

FEED = "litellm"

#: A slipped decimal point. True prices for one model come close to it.
_OUTLIER = 10
_REGIONAL = re.compile(r"/[a-z]{2}(-gov)?-[a-z]+-\d/|(^|/)(us|us-gov|eu|apac|jp|au)\.")
#: Builds, speed tiers and dated revisions, none of which changes a model's dimensions.
_BUILD = re.compile(r"(-(fp8|bf16|maas|turbo|instant|versatile|\d{4}|v?\d:\d))+$")
_HOST_PREFIX = re.compile(r"^([a-z]+\.|databricks-|nvidia-)")
#: Hosts write 3.1 as 3p1, 3_1 or 3-1.
_POINT = re.compile(r"(?<=\d)(p(?=\d)|[_-](?=\d(-|$)))")
_PRICES = ("usd_per_million_input", "usd_per_million_output")
_LIST = PriceList(FEED, "api-prices", ApiPrice, ("model", "provider"), _PRICES)

_PerToken = Annotated[float, Field(ge=1e-11, le=1, strict=True)]


class _Entry(Foreign):
    name: Name
    litellm_provider: Name
    input_cost_per_token: _PerToken
    output_cost_per_token: _PerToken
    deprecation_date: date = date.max


def recognises(document: InputDocument) -> bool:
    entries = document.json.values() if isinstance(document.json, dict) else ()
    return any(isinstance(entry, dict) and "litellm_provider" in entry for entry in entries)


def plan(document: InputDocument, project: ProjectData, force: bool) -> ImportPlan:
    """The file has no date, so its prices get the day of the import."""
    feed, skipped = project.feed(FEED), []
    providers = Providers(feed, project.catalogue)
    found: dict[str, dict[int, ApiPrice]] = defaultdict(dict)
    entries = document.json if isinstance(document.json, dict) else {}
    for row, (name, entry) in enumerate(entries.items(), 1):
        chat = isinstance(entry, dict) and entry.get("mode") == "chat"
        if chat and (model := _model(name, project.catalogue)):
            try:
                listed = _Entry.model_validate({**entry, "name": name})
                found[model][row] = _price(listed, model, providers, feed, project.today)
            except (ValidationError, GpuvsError) as error:
                why = faults(error, _Entry) if isinstance(error, ValidationError) else error
                skipped.append(Skipped(row, f"{name}: {why}"))
    lowest: dict[tuple[str, str], ApiPrice] = {}
    for prices in found.values():
        usual = median(price.usd_per_million_output for price in prices.values())
        for row, price in sorted(prices.items(), key=lambda each: each[1].usd_per_million_output):
            if not usual / _OUTLIER < price.usd_per_million_output < usual * _OUTLIER:
                skipped.append(Skipped(row, f"{price.api_model}: far from the usual ${usual:g}"))
            elif lowest.setdefault((price.model, price.provider), price) is not price:
                skipped.append(Skipped(row, f"{price.api_model}: not the provider's lowest price"))
    rows = [lowest[key] for key in sorted(lowest)]
    return _LIST.plan(rows, skipped, project.today, project, force)


def _price(entry: _Entry, model: str, providers: Providers, feed: Feed, today: date) -> ApiPrice:
    # Vertex AI is listed once for each maker, as vertex_ai-llama_models.
    provider = providers.find(re.sub(r"-\w+_models$", "", entry.litellm_provider))
    if entry.deprecation_date <= today:
        raise GpuvsError(f"retired on {entry.deprecation_date}")
    if _REGIONAL.search(entry.name):
        raise GpuvsError("a price for one region")
    if reason := feed.excludes(provider):
        raise GpuvsError(reason)
    return ApiPrice(
        model=model,
        provider=provider,
        usd_per_million_input=round(entry.input_cost_per_token * 1e6, 6),
        usd_per_million_output=round(entry.output_cost_per_token * 1e6, 6),
        date=today,
        api_model=entry.name,
        source=feed.source,
    )


def _model(name: str, catalogue: Catalogue) -> str | None:
    matches = (catalogue.model_names.match(spelling) for spelling in _spellings(name))
    return next((model.id for model in matches if model and model.id in catalogue.models), None)


def _spellings(name: str) -> Iterator[str]:
    """From the most literal. Each must still be a model's whole name."""
    last = name.rpartition("/")[2].lower()
    for stem in (last, _HOST_PREFIX.sub("", last)):
        for spelling in (stem, _BUILD.sub("", stem)):
            yield from (spelling, _POINT.sub(".", spelling))
