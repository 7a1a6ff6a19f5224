"""Loads the sheets of `data/benchmarks/`."""

from collections.abc import Mapping, Sequence

from gpuvs.catalogue.benchmark import Result, Series
from gpuvs.catalogue.names import Names
from gpuvs.catalogue.reader import Reader
from gpuvs.catalogue.workload import Workload


def load_results(
    reader: Reader, series: Mapping[str, Series], workloads: Sequence[Workload], names: Names
) -> tuple[Result, ...]:
    return tuple(result for _, _, result in reader.rows("benchmarks", Result))
