"""The catalogue as JSON and CSV, from the objects that the pages are made of."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gpuvs.analysis.profile import Profile
from gpuvs.analysis.survey import Survey
from gpuvs.catalogue.records.gpu import SPECS
from gpuvs.catalogue.records.source import Source
from gpuvs.pages.document import Document

#: Fields are only ever added. Any other change is a new version, under a new path.
EXPORT_VERSION = 1
FOLDER = f"data/v{EXPORT_VERSION}"

_OFFER_FIELDS = (
    *("provider", "gpu", "memory_gb", "billing", "usd_per_gpu_hour", "min_gpus"),
    *("first_seen", "last_seen", "ended", "url"),
)
_PURCHASE_FIELDS = ("provider", "gpu", "memory_gb", "usd", "date", "basis", "source", "url")
_RESULT_FIELDS = (
    *("series", "gpu", "gpu_count", "value", "outcome", "date"),
    *("software", "host", "note", "submitter", "result_id"),
)
_SERIES_FIELDS = {
    *("id", "title", "source", "topic", "comparability", "unit", "better"),
    *("date", "method", "unknowns", "mlperf"),
}
_GPU_FIELDS = ("id", "name", "vendor", "architecture", "family", "segment")
_FIGURE_FIELDS = ("gpu", "key", "value", "unit", "basis", "source", "note")

Row = Mapping[str, object]


def exports(survey: Survey, sources: Sequence[Source]) -> Iterator[Document]:
    catalogue, profiles = survey.catalogue, survey.profiles
    offers = [row.model_dump(mode="json", include=set(_OFFER_FIELDS)) for row in catalogue.offers]
    purchases = [row.model_dump(include=set(_PURCHASE_FIELDS)) for row in catalogue.purchases]
    results = [row.model_dump(include=set(_RESULT_FIELDS)) for row in catalogue.results]
    source_rows = [source.model_dump() for source in sources]
    figures = {
        profile.gpu.id: {key: figure.model_dump() for key, figure in profile.gpu.figures.items()}
        for profile in profiles
    }
    whole = {
        "version": EXPORT_VERSION,
        "credits": [source.credit for source in sources if source.credit],
        "specifications": {key: vars(spec) for key, spec in SPECS.items()},
        "gpus": [{**_identity(p), "figures": figures[p.gpu.id]} for p in profiles],
        "offers": offers,
        "purchases": purchases,
        "series": [
            series.model_dump(include=_SERIES_FIELDS)
            for series in catalogue.series.values()
            if catalogue.measured[series.id]
        ],
        "results": results,
        "sources": source_rows,
    }
    yield Document(f"{FOLDER}/catalogue.json", json.dumps(whole, ensure_ascii=False) + "\n")
    wide = (
        {**_identity(p), **{key: figure.value for key, figure in p.gpu.figures.items()}}
        for p in profiles
    )
    long = (
        {"gpu": gpu, "key": key, "unit": SPECS[key].unit, **figure}
        for gpu, known in figures.items()
        for key, figure in known.items()
    )
    yield _sheet("gpus", (*_GPU_FIELDS, *SPECS), wide)
    yield _sheet("figures", _FIGURE_FIELDS, long)
    yield _sheet("offers", _OFFER_FIELDS, offers)
    yield _sheet("purchases", _PURCHASE_FIELDS, purchases)
    yield _sheet("results", _RESULT_FIELDS, results)
    yield _sheet("sources", tuple(Source.model_fields), source_rows)


def _identity(profile: Profile) -> Row:
    gpu, family = profile.gpu, profile.family
    values = (gpu.id, gpu.name, gpu.vendor, gpu.arch.name, family and family.id, gpu.segment)
    return dict(zip(_GPU_FIELDS, values, strict=True))


def _sheet(name: str, columns: Sequence[str], rows: Iterable[Row]) -> Document:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return Document(f"{FOLDER}/{name}.csv", text.getvalue())


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, str):
        # A spreadsheet would run text that starts like a formula.
        text = " ".join(value.split())
        return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
    return value
