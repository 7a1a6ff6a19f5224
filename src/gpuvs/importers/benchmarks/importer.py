"""`gpuvs import benchmarks`: tells the formats apart by their content."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gpuvs.catalogue.records.benchmark import Result
from gpuvs.errors import GpuvsError
from gpuvs.importers.benchmarks import filing, llama_bench, mlperf, sheet, vllm_serve
from gpuvs.importers.benchmarks.run import Given, Runs
from gpuvs.importers.benchmarks.selection import select, slot
from gpuvs.importers.benchmarks.verdicts import deciding
from gpuvs.importers.document import Address, Document
from gpuvs.importers.plan import Plan, Skipped
from gpuvs.importers.project import Project

_FORMATS = (
    "give MLPerf's summary_results.json, the output of `llama-bench -o json` or of "
    "`vllm bench serve --save-result`, or a sheet with the columns test, gpu, value and unit"
)


@dataclass(frozen=True)
class BenchmarkImporter:
    given: Given = field(default_factory=Given)
    decides: Sequence[str] = ()
    """Workloads in whose verdicts the results are to take part."""
    only: str | None = None
    """Part of the id of each series to import."""

    def locate(self, source: str | None, project: Project) -> Address:
        return Address(source or "")

    def plan(self, document: Document, project: Project) -> Plan:
        catalogue = project.catalogue
        runs = self._read(document, project)
        chosen = select(runs, self.given, self.only, catalogue)
        filed = filing.filed_results(runs.stem, project)
        held = {slot(result): result for result in catalogue.results}
        imported, skipped = [], list(chosen.skipped)
        for row, result in sorted(chosen.results.items()):
            place = slot(result)
            if place in held and (reason := _outranks(held[place], result, place in filed)):
                skipped.append(Skipped(row, reason))
                continue
            imported.append(result)
            if place in filed or place not in held:
                filed[place] = result
        used = {result.series: chosen.series[result.series] for result in imported}
        series = deciding(used, self.decides, catalogue)
        notes = [
            f"Series {one.id}" + (f" decides {', '.join(one.decides)}." if one.decides else ".")
            for one in series.values()
        ]
        return Plan(
            kind="results",
            records=[
                {**result.model_dump(exclude_none=True), "unit": series[result.series].unit}
                for result in imported
            ],
            files=filing.files(runs, series, filed.values(), project),
            skipped=sorted(skipped),
            notes=[*runs.notes, *notes],
        )

    def _read(self, document: Document, project: Project) -> Runs:
        if document.json is None:
            if b"| t/s |" in b" ".join(document.content.split()):
                raise GpuvsError(f"{document.name}: a llama-bench table; run it with -o json")
            return sheet.read(document, self.given)
        entries = document.json if isinstance(document.json, list) else [document.json]
        objects = [entry for entry in entries if isinstance(entry, dict)]
        try:
            if any(map(mlperf.recognises, objects)):
                return mlperf.read(entries, self.given, project)
            if any(map(llama_bench.recognises, objects)):
                return llama_bench.read(entries, self.given)
            if any(map(vllm_serve.recognises, objects)):
                return vllm_serve.read(entries, self.given)
        except GpuvsError as error:
            raise GpuvsError(f"{document.name}: {error}") from None
        raise GpuvsError(f"{document.name}: JSON, but no results that gpuvs knows; {_FORMATS}")


def _outranks(held: Result, new: Result, replaceable: bool) -> str | None:
    """Why a result that the catalogue holds stays in place of a new one."""
    if not replaceable and held.value != new.value:
        return f"{held.series} has {held.gpu} at this count in another file; edit that to change it"
    if held.date and new.date and new.date < held.date:
        return f"{held.series} has a newer result for {held.gpu}, from {held.date}"
    return None
