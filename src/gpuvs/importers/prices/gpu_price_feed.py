"""toolshed's gpu-price-feed: a line of JSON for each run, with each provider's lowest prices."""

import re
from typing import Any

from pydantic import ValidationError

from gpuvs.catalogue.records.fields import Name
from gpuvs.catalogue.records.price import Billing
from gpuvs.importers.plan import Skipped
from gpuvs.importers.prices.snapshot import Day, Dollars, Listing, Snapshot
from gpuvs.importers.schema import Foreign, faults, parse

FEED = "gpu-price-feed"

#: The history has no billing column. RunPod's figure is the lower of its two clouds' prices.
_BILLING: dict[str, Billing] = {"vastai": "marketplace", "runpod": "community"}
_MEMORY = re.compile(r"\b(\d{1,4})GB\b")


class _Run(Foreign):
    collected_at: Day
    cheapest: dict[Name, dict[str, Any]]


class _Price(Foreign):
    gpu: Name
    usd: Dollars


def recognises(content: object) -> bool:
    run = _last(content)
    return isinstance(run, dict) and {"cheapest", "collected_at"} <= run.keys()


def read(content: object, name: str) -> Snapshot:
    run = parse(_Run, _last(content), name)
    entries = [(each, *entry) for each, prices in run.cheapest.items() for entry in prices.items()]
    listings, skipped, failing = [], [], set()
    for row, (provider, gpu, usd) in enumerate(entries, 1):
        try:
            price = _Price(gpu=gpu, usd=usd)
        except ValidationError as error:
            skipped.append(Skipped(row, f"{provider} {gpu}: {faults(error, _Price)}"))
            failing.add(provider)
            continue
        memory = _MEMORY.search(gpu)
        listings.append(
            Listing(
                row=row,
                provider=provider,
                gpu=gpu.removesuffix(" (form unstated)"),
                memory_gb=float(memory[1]) if memory else None,
                billing=_BILLING.get(provider, "on-demand"),
                usd_per_gpu_hour=price.usd,
                seen=run.collected_at,
            )
        )
    reporting = {listing.provider for listing in listings} - failing
    return Snapshot(FEED, run.collected_at, listings, skipped, reporting)


def _last(content: object) -> object:
    return content[-1] if isinstance(content, list) and content else content
