"""`--decides`: lets imported series fix their cards' ratios in a workload."""

from collections.abc import Mapping, Sequence

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.benchmark import Series
from gpuvs.errors import GpuvsError, suggest


def deciding(
    series: Mapping[str, Series], workloads: Sequence[str], catalogue: Catalogue
) -> dict[str, Series]:
    """The series, with each workload added to the `decides` of those that measure its work.

    One file may hold prompt and generation speeds, and only one of them speaks for a workload.
    """
    updated = dict(series)
    by_speed = [workload.id for workload in catalogue.workloads.values() if not workload.traits]
    for name in workloads:
        if name not in by_speed:
            remedy = suggest(name, by_speed, f"choose from {', '.join(by_speed)}")
            raise GpuvsError(f"--decides: {name!r} is not a workload that speed decides; {remedy}")
        workload = catalogue.workloads[name]
        topics = {catalogue.series[each].topic for each in (*workload.series, *workload.proxies)}
        suited = [
            one
            for one in updated.values()
            if not topics or one.topic in topics or (one.topic == "other" and not one.mlperf)
        ]
        if series and not suited:
            raise GpuvsError(
                f"--decides: {name} is decided by {' or '.join(sorted(topics))} results, and the "
                "file has none; choose another workload, or set `decides` in the series' record"
            )
        for one in suited:
            decides = tuple(dict.fromkeys((*one.decides, name)))
            updated[one.id] = one.model_copy(update={"decides": decides})
    return updated
