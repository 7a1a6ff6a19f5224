"""Measured runs, in the words that every benchmark adapter translates into."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from gpuvs.catalogue.names import Names
from gpuvs.files.sheets import SheetLayout
from gpuvs.importers.output import slug
from gpuvs.importers.plan import Skipped

OWN = "own"
#: The fields of a series that say which job it ran.
JOB_FIELDS = ("job", "measures", "prompt_tokens")


@dataclass(frozen=True)
class Given:
    """What the user states on the command line. It overrides what a file says."""

    gpu: str | None = None
    gpu_count: int | None = None
    software: str | None = None
    host: str | None = None
    date: str | None = None
    model: str | None = None
    weights: str | None = None
    layout: SheetLayout = field(default_factory=SheetLayout)

    @property
    def result_fields(self) -> dict[str, object]:
        names = ("gpu", "gpu_count", "software", "host", "date")
        return {name: value for name in names if (value := getattr(self, name))}


@dataclass(frozen=True)
class ImportedRun:
    """One row of a file. Both mappings are validated later, as a `Series` and as a `Result`."""

    row: int
    series_id: str
    """Equal for runs that may be compared, whatever file they come from."""
    series: Mapping[str, object]
    result: Mapping[str, object]


@dataclass(frozen=True)
class ImportedRuns:
    """Each row of a file is either a run or skipped."""

    stem: str
    """The name of the two files in `data/benchmarks/` that hold such runs."""
    sources: Mapping[str, Mapping[str, object]]
    runs: Sequence[ImportedRun]
    skipped: Sequence[Skipped] = ()
    notes: Sequence[str] = ()


OWN_SOURCE = {OWN: {"title": "Our own measurements", "publisher": "This site"}}


def own_series(title: str, topic: str, unit: str, method: str) -> dict[str, object]:
    return {
        "title": title,
        "source": OWN,
        "topic": topic,
        "comparability": "best-effort",
        "unit": unit,
        "method": method,
        "unknowns": "Hosts, software and dates may differ. Each result states those it knows.",
    }


def own_id(label: str, *settings: object) -> str:
    """A readable id, ending in a digest of the settings that two runs must share."""
    digest = hashlib.sha256(repr(settings).encode()).hexdigest()[:6]
    return f"{slug(f'{OWN} {label}')}-{digest}"


def variant(name: str, names: Names) -> str:
    """The id of the one GPU that `name` can mean. Raises `ValueError` with the remedy."""
    match = names.match(name)
    if match and match.exact:
        return match.likeliest.id
    if match:
        ids = " or ".join(gpu.id for gpu in match.candidates)
        raise ValueError(f"{name!r} does not state the variant; name {ids} there or with --gpu")
    near = " or ".join(names.suggestions(name))
    hint = f" (did you mean {near}?)" if near else ""
    raise ValueError(f"unknown GPU {name!r:.80}{hint}; add it to data/gpus/ or name it with --gpu")
