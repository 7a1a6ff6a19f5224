"""Dates a series by its results, where its own record gives no date."""

from collections.abc import Iterable, Mapping

from gpuvs.catalogue.records.benchmark import Result, Series


def dated(series: Mapping[str, Series], results: Iterable[Result]) -> dict[str, Series]:
    """Such a series grows with each import, so it has the date of its newest result."""
    newest: dict[str, str] = {}
    for result in results:
        if result.date:
            newest[result.series] = max(result.date, newest.get(result.series, ""))
    return {
        name: one
        if one.date or name not in newest
        else one.model_copy(update={"date": newest[name]})
        for name, one in series.items()
    }
