"""GPU comparisons that can be checked: the catalogue, the verdicts and the estimates."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gpuvs.analysis.queries import compare, estimate, rank
    from gpuvs.analysis.sizing.host import Host
    from gpuvs.catalogue.records.job import Job
    from gpuvs.catalogue.tables import tables
    from gpuvs.errors import DataError, GpuvsError
    from gpuvs.publish.project import load

__all__ = [
    "DataError",
    "GpuvsError",
    "Host",
    "Job",
    "compare",
    "estimate",
    "load",
    "rank",
    "tables",
]

# Imported on first use, so that `gpuvs --help` loads neither pydantic nor numpy.
_HOMES = {
    "DataError": "gpuvs.errors",
    "GpuvsError": "gpuvs.errors",
    "Host": "gpuvs.analysis.sizing.host",
    "Job": "gpuvs.catalogue.records.job",
    "compare": "gpuvs.analysis.queries",
    "estimate": "gpuvs.analysis.queries",
    "load": "gpuvs.publish.project",
    "rank": "gpuvs.analysis.queries",
    "tables": "gpuvs.catalogue.tables",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'gpuvs' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__
