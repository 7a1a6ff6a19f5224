"""The catalogue as pandas tables. The site's downloads are these same tables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, get_args

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.figure import UNSUPPORTED, Amount, Number, Units
from gpuvs.catalogue.records.gpu import SPECS, Gpu, GpuFile
from gpuvs.catalogue.records.source import Source

if TYPE_CHECKING:
    from pandas import DataFrame

Row = Mapping[str, object]

_TEXT, _REAL, _WHOLE, _FLAG, _DAY = "string", "float64", "Int64", "boolean", "datetime64[s]"


def _text(*columns: str) -> dict[str, str]:
    return dict.fromkeys(columns, _TEXT)


#: Each table's columns and their types. New columns go last, since the downloads keep this order.
# fmt: off
_COLUMNS = {
    "offers": {
        **_text("provider", "gpu"), "memory_gb": _REAL, "billing": _TEXT,
        "usd_per_gpu_hour": _REAL, "min_gpus": _WHOLE, "first_seen": _DAY, "last_seen": _DAY,
        "ended": _FLAG, "url": _TEXT, "term_months": _WHOLE, **_text("region", "source"),
        "price": _REAL, **_text("currency", "partition"), "max_gpus": _WHOLE,
    },
    "purchases": {
        **_text("provider", "gpu"), "memory_gb": _REAL, "usd": _REAL,
        **_text("date", "basis", "source", "url", "condition"),
        "gpu_count": _WHOLE, "usd_high": _REAL, "note": _TEXT,
    },
    "results": {
        **_text("series", "gpu"), "gpu_count": _WHOLE, "value": _REAL,
        **_text("outcome", "date", "software", "host", "note", "submitter", "result_id"),
        **_text("unit", "better", "source"),
    },
    "series": _text(
        "id", "title", "source", "topic", "comparability", "unit", "better", "date", "method"
    ),
    "instances": {
        **_text("provider", "instance", "family", "gpu"), "memory_gb": _REAL, "gpu_count": _WHOLE,
        "vcpus": _WHOLE, "ram_gib": _REAL, **_text("region", "billing"), "term_months": _WHOLE,
        "usd_per_hour": _REAL, "usd_per_gpu_hour": _REAL, "date": _DAY,
        **_text("source", "size_source"),
    },
    "api_prices": {
        **_text("model", "provider"), "usd_per_million_input": _REAL,
        "usd_per_million_output": _REAL, "date": _DAY, **_text("api_model", "source"),
    },
}
# fmt: on


def tables(catalogue: Catalogue) -> dict[str, DataFrame]:
    """`gpus`, `offers`, `purchases`, `results`, `series`, `instances` and `api_prices`, by name.

    What is unknown is missing. A number that a GPU's hardware lacks is missing too, and is named
    in that GPU's `unsupported` column.
    """
    feeds, series = catalogue.feeds, catalogue.series
    rows: dict[str, Iterable[Row]] = {
        "offers": (
            {
                **vars(offer),
                "usd_per_gpu_hour": offer.usd_per_gpu_hour if offer.usd_rate else None,
                "price": offer.price,
                "source": feeds[offer.sheet].source if offer.sheet in feeds else None,
            }
            for offer in catalogue.offers
        ),
        "purchases": map(vars, catalogue.purchases),
        "results": (
            vars(result) | series[result.series].model_dump(include={"unit", "better", "source"})
            for result in catalogue.results
        ),
        "series": (vars(each) for each in series.values() if catalogue.measured[each.id]),
        "instances": _instance_rows(catalogue),
        "api_prices": map(vars, catalogue.api_prices),
    }
    return {"gpus": _gpus(catalogue)} | {name: _frame(rows[name], _COLUMNS[name]) for name in rows}


def figures(catalogue: Catalogue) -> DataFrame:
    """A row for each figure of each GPU. `number` repeats those values that are numbers."""
    rows = (
        {"gpu": gpu.id, "key": key, "unit": SPECS[key].unit, "number": gpu.numbers.get(key)}
        | vars(figure)
        for gpu in catalogue.gpus.values()
        for key, figure in gpu.figures.items()
    )
    types = _text("gpu", "key") | {"value": "object"} | _text("unit", "basis", "source", "note")
    return _frame(rows, types | {"number": _REAL})


def sources(cited: Iterable[Source]) -> DataFrame:
    return _frame(map(vars, cited), _text(*Source.model_fields))


def identity(gpu: Gpu, catalogue: Catalogue) -> Row:
    family = catalogue.family_of.get(gpu.id)
    return {
        "id": gpu.id,
        "name": gpu.name,
        "vendor": gpu.vendor,
        "architecture": gpu.arch.name,
        "family": family and family.id,
        "segment": gpu.segment,
    }


def _gpus(catalogue: Catalogue) -> DataFrame:
    specs = {key: _REAL if _is_number(key) else "object" for key in SPECS}
    rows = []
    for gpu in catalogue.gpus.values():
        values = {key: figure.value for key, figure in gpu.figures.items()}
        lacking = [key for key in specs if values.get(key) == UNSUPPORTED]
        values |= {key: None for key in lacking if specs[key] == _REAL}
        rows.append({**identity(gpu, catalogue), **values, "unsupported": " ".join(lacking)})
    named = _text("id", "name", "vendor", "architecture", "family", "segment")
    return _frame(rows, named | specs | _text("unsupported"))


def _is_number(key: str) -> bool:
    """By its field's type, so that no column's type depends on the rows. Derived ones all are."""
    section, _, name = key.partition(".")
    field = getattr(GpuFile.model_fields[section].annotation, "model_fields", {}).get(name)
    if field is None:
        return True
    return any(
        kind in (Number, Amount, Units) for kind in (field.annotation, *get_args(field.annotation))
    )


def _instance_rows(catalogue: Catalogue) -> Iterator[Row]:
    """One for each price, or one without a price for a type that has none."""
    for instance in catalogue.instances:
        size = vars(instance) | {"instance": instance.name, "size_source": instance.source}
        if not instance.prices:
            yield size
        for price in instance.prices:
            per_gpu = round(price.usd_per_hour / instance.gpu_count, 6)
            yield size | vars(price) | {"usd_per_gpu_hour": per_gpu}


def _frame(rows: Iterable[Row], types: Mapping[str, str]) -> DataFrame:
    import pandas as pd

    cells = [[row.get(column) for column in types] for row in rows]
    return pd.DataFrame(cells, columns=list(types), dtype=object).astype(dict(types))
