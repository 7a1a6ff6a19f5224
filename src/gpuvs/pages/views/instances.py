"""Cloud instance types, grouped as their pages show them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import get_args

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.instance import Instance, InstancePrice
from gpuvs.catalogue.records.price import Billing
from gpuvs.pages.views import citations

_MAX_ID_LENGTH = 80


@dataclass(frozen=True)
class InstanceFamily:
    id: str
    instances: tuple[Instance, ...]

    @property
    def provider(self) -> str:
        return self.instances[0].provider

    @property
    def name(self) -> str:
        return self.instances[0].family

    @property
    def prices(self) -> list[InstancePrice]:
        return [price for instance in self.instances for price in instance.prices]

    @property
    def terms(self) -> list[InstancePrice]:
        """One price of each billing kind and term, to head a column."""
        found = {(get_args(Billing).index(p.billing), p.term_months or 0): p for p in self.prices}
        return [found[key] for key in sorted(found)]

    @property
    def counts(self) -> dict[tuple[str, float | None], list[int]]:
        """How many of each GPU a machine may have."""
        found = defaultdict(set)
        for instance in self.instances:
            found[instance.gpu, instance.memory_gb].add(instance.gpu_count)
        return {gpu: sorted(counts) for gpu, counts in found.items()}

    @property
    def regions(self) -> dict[str | None, list[Instance]]:
        """The sizes that have a price in each region, with the main region first."""
        regions = dict.fromkeys(price.region for price in self.prices)
        return {
            region: [i for i in self.instances if any(p.region == region for p in i.prices)]
            for region in regions
        }


def family_id(instance: Instance) -> str:
    """Names the family's page. Letters beyond ASCII are spelt in hexadecimal."""
    words = re.findall(r"[^\W_]+", f"{instance.provider} {instance.family}".lower())
    plain = (word if word.isascii() else word.encode().hex() for word in words)
    name = "-".join(plain)[:_MAX_ID_LENGTH]
    return name if "-" in name else f"{name}-family"


def families(instances: Iterable[Instance]) -> list[InstanceFamily]:
    grouped = defaultdict(list)
    for instance in instances:
        grouped[family_id(instance)].append(instance)
    return [InstanceFamily(key, tuple(members)) for key, members in grouped.items()]


def page(catalogue: Catalogue, family: InstanceFamily | None = None) -> dict[str, object]:
    """What a family's page is given or, without one, the list of all instances."""
    shown = family.instances if family else catalogue.instances
    prices = family.prices if family else filter(None, (instance.price() for instance in shown))
    return {
        "family": family,
        "days": [price.date for price in prices],
        "sources": citations.by_id(catalogue, citations.of_instances(shown)),
    }
