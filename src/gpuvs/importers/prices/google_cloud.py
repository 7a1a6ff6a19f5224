"""Google's GPU machines, from the pricing.yml of Nils Knieling's cost calculator."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any

from pydantic import AwareDatetime, Field, ValidationError

from gpuvs.catalogue.loading.instances import InstanceRow
from gpuvs.catalogue.records.fields import Count, Name, Positive
from gpuvs.catalogue.records.price import Feed
from gpuvs.errors import GpuvsError
from gpuvs.files.sheets.grid import MAX_BYTES
from gpuvs.files.yaml_file import parse_yaml
from gpuvs.importers.document import InputDocument
from gpuvs.importers.plan import ImportPlan, Skipped
from gpuvs.importers.prices.price_list import PriceList
from gpuvs.importers.project import ProjectData
from gpuvs.importers.schema import Foreign, faults, parse

FEED = "cyclenerd-gcp"

#: The file's own month, by which it turns hourly prices into monthly ones.
_HOURS_PER_MONTH = 730
_NOT_GPUS = frozenset({"cost", "cpu", "ram", "local-ssd"})
#: The accelerator-optimised series. Other machines have other keys, and no GPU.
_GPU_SERIES = re.compile(r"[ag]\d")
# Spot prices are left unwatched: a true one can lie anywhere below the on-demand price.
_LIST = PriceList(
    FEED,
    "instances",
    InstanceRow,
    ("instance", "region"),
    ("on_demand", "reserved_1y", "reserved_3y"),
)

_Price = Annotated[float, Field(ge=0, le=1e9)]


class _Cost(Foreign):
    hour: _Price = 0
    hour_spot: _Price = 0
    month_1y: _Price = 0
    month_3y: _Price = 0


class _Machine(Foreign):
    name: Name
    gpus: Positive
    cpu: Count
    ram: Positive
    cost: dict[Name, _Cost]


class _About(Foreign):
    timestamp: AwareDatetime


class _Compute(Foreign):
    instance: dict[str, dict[str, Any]]


class _File(Foreign):
    about: _About
    compute: _Compute


def recognises(document: InputDocument) -> bool:
    return all(
        re.search(rb"(?m)^%s:\s*$" % key, document.content) for key in (b"about", b"compute")
    )


def plan(document: InputDocument, project: ProjectData, force: bool) -> ImportPlan:
    feed = project.feed(FEED)
    source = parse_yaml(document.content, document.name, MAX_BYTES)
    file = parse(_File, source.content, document.name)
    day, rows, skipped = file.about.timestamp.date(), list[InstanceRow](), []
    for name, entry in file.compute.instance.items():
        try:
            rows += _rows(name, entry, feed, day)
        except (ValidationError, GpuvsError) as error:
            why = faults(error, _Machine) if isinstance(error, ValidationError) else error
            skipped.append(Skipped(source.lines["compute", "instance", name], f"{name}: {why}"))
    return _LIST.plan(rows, skipped, day, project, force)


def _rows(name: str, entry: dict[str, Any], feed: Feed, day: date) -> Iterator[InstanceRow]:
    """A machine's GPUs are counted under a key that names their model."""
    model = next((key for key in entry if key in feed.gpus), None)
    if model is None:
        if _GPU_SERIES.match(name):
            unknown = ", ".join(sorted(entry.keys() - _NOT_GPUS))
            raise GpuvsError(f"unknown GPU {unknown!r}; map it in data/feeds/{FEED}.yaml")
        return
    machine = _Machine.model_validate({**entry, "name": name, "gpus": entry[model]})
    if not machine.gpus.is_integer():
        raise GpuvsError("a fraction of a GPU")
    for region in feed.regions or machine.cost:
        if (cost := machine.cost.get(region)) and cost.hour:
            yield InstanceRow(
                provider="gcp",
                instance=name,
                family=name.rpartition("-")[0] or name,
                gpu=feed.gpus[model],
                gpu_count=int(machine.gpus),
                vcpus=machine.cpu,
                ram_gib=machine.ram,
                region=region,
                on_demand=round(cost.hour, 6),
                spot=round(cost.hour_spot, 6) or None,
                reserved_1y=round(cost.month_1y / _HOURS_PER_MONTH, 6) or None,
                reserved_3y=round(cost.month_3y / _HOURS_PER_MONTH, 6) or None,
                date=day,
                source=feed.source,
            )
