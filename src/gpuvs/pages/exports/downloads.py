"""The catalogue as JSON and CSV."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from gpuvs.catalogue import tables
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.gpu import SPECS
from gpuvs.catalogue.records.source import Source
from gpuvs.files.csv_file import csv_file
from gpuvs.pages.document import Document

if TYPE_CHECKING:
    from pandas import DataFrame

#: Fields are only ever added. Any other change is a new version, under a new path.
EXPORT_VERSION = 1
FOLDER = f"data/v{EXPORT_VERSION}"


def exports(catalogue: Catalogue, sources: Sequence[Source]) -> Iterator[Document]:
    frames = tables.tables(catalogue)
    frames |= {"figures": tables.figures(catalogue), "sources": tables.sources(sources)}
    rows = {name: _rows(frame) for name, frame in frames.items()}
    gpus = [
        {
            **tables.identity(gpu, catalogue),
            "figures": {key: figure.model_dump() for key, figure in gpu.figures.items()},
        }
        for gpu in catalogue.gpus.values()
    ]
    series = [
        row | catalogue.series[row["id"]].model_dump(include={"unknowns", "mlperf"})
        for row in rows["series"]
    ]
    flat = ("offers", "purchases", "results", "instances", "api_prices", "sources")
    whole = {
        "version": EXPORT_VERSION,
        "credits": [source.credit for source in sources if source.credit],
        "specifications": {key: vars(spec) for key, spec in SPECS.items()},
        "gpus": gpus,
        "series": series,
        **{name: rows[name] for name in flat},
    }
    yield Document(f"{FOLDER}/catalogue.json", json.dumps(whole, ensure_ascii=False) + "\n")
    for name, frame in frames.items():
        yield Document(f"{FOLDER}/{name}.csv", csv_file(rows[name], list(frame.columns)).decode())


def _rows(frame: DataFrame) -> list[dict[str, Any]]:
    """As plain values, with days as text and `None` for what is missing."""
    days = frame.select_dtypes("datetime").columns
    dated = frame.assign(**{day: frame[day].dt.strftime("%Y-%m-%d") for day in days})
    plain = dated.astype(object).where(frame.notna(), None)
    return [dict(zip(frame.columns, row, strict=True)) for row in plain.to_numpy().tolist()]
