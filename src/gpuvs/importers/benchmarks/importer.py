"""`gpuvs import benchmarks`: tells the formats apart by their content."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from gpuvs.catalogue.records.benchmark import Result, Series
from gpuvs.errors import GpuvsError
from gpuvs.importers.benchmarks import filing, llama_bench, llama_output, mlperf, sheet, vllm_serve
from gpuvs.importers.benchmarks.decides import deciding
from gpuvs.importers.benchmarks.run import Given, ImportedRuns
from gpuvs.importers.benchmarks.selection import is_future, select, slot
from gpuvs.importers.document import Address, InputDocument
from gpuvs.importers.plan import ImportPlan, Skipped
from gpuvs.importers.project import ProjectData

_FORMATS = (
    "give MLPerf's summary_results.json, the output of llama-bench or of "
    "`vllm bench serve --save-result`, or a sheet with the columns test, gpu, value and unit"
)


@dataclass(frozen=True)
class BenchmarkImporter:
    given: Given = field(default_factory=Given)
    decides: Sequence[str] = ()
    """Workloads in whose verdicts the results are to take part."""
    only: str | None = None
    """Part of the id of each series to import."""

    def locate(self, source: str | None, project: ProjectData) -> Address:
        return Address(source or "")

    def plan(self, document: InputDocument, project: ProjectData) -> ImportPlan:
        catalogue = project.catalogue
        runs = self._read(document, project)
        chosen = select(runs, self.given, self.only, catalogue, project.today)
        filed = filing.filed_results(runs.stem, project)
        held = {slot(result): result for result in catalogue.results}
        imported, skipped, notes = [], list(chosen.skipped), list(runs.notes)
        for row, result in sorted(chosen.results.items()):
            place = slot(result)
            old = held.get(place)
            if old and (reason := _outranks(old, result, place in filed, project.today)):
                skipped.append(Skipped(row, reason))
                continue
            imported.append(result)
            if place in filed and filed[place] != result:
                notes.append(_replacement(filed[place], result, chosen.series[result.series]))
            if place in filed or not old:
                filed[place] = result
        used = {result.series: chosen.series[result.series] for result in imported}
        series = deciding(used, self.decides, catalogue)
        return ImportPlan(
            kind="results",
            records=[
                {**result.model_dump(exclude_none=True), "unit": series[result.series].unit}
                for result in imported
            ],
            files=filing.files(runs, series, filed.values(), project),
            skipped=sorted(skipped),
            notes=[*notes, *map(_introduction, series.values())],
        )

    def _read(self, document: InputDocument, project: ProjectData) -> ImportedRuns:
        catalogue = project.catalogue
        if document.json is None:
            if output := llama_output.from_text(document, self.given.layout):
                return llama_bench.read(output, self.given, catalogue)
            return sheet.read(document, self.given, catalogue)
        entries = document.json if isinstance(document.json, list) else [document.json]
        objects = [entry for entry in entries if isinstance(entry, dict)]
        try:
            if any(map(mlperf.recognises, objects)):
                return mlperf.read(entries, self.given, project)
            if any(map(llama_output.recognises, objects)):
                return llama_bench.read(llama_output.from_json(entries), self.given, catalogue)
            if any(map(vllm_serve.recognises, objects)):
                return vllm_serve.read(entries, self.given, catalogue)
        except GpuvsError as error:
            raise GpuvsError(f"{document.name}: {error}") from None
        raise GpuvsError(f"{document.name}: JSON, but no results that gpuvs knows; {_FORMATS}")


def _introduction(series: Series) -> str:
    parts = [f"Series {series.id}: {series.unit}, {series.better} is better."]
    if series.decides:
        parts.append(f"It decides {', '.join(series.decides)}.")
    if series.job and series.measures:
        parts.append(f"It feeds the estimates as {series.job.model} in {series.job.weights}.")
    return " ".join(parts)


def _replacement(old: Result, new: Result, series: Series) -> str:
    def described(result: Result) -> str:
        figure = f"{result.value:g} {series.unit}" if result.value else result.outcome
        facts = ", ".join(filter(None, (result.software, result.host, result.date)))
        return f"{figure} ({facts})"

    return (
        f"Replaced {described(old)} with {described(new)} for {new.gpu_count} × {new.gpu} in "
        f"{series.id}, which holds one result for each GPU and count."
    )


def _outranks(held: Result, new: Result, replaceable: bool, today: date) -> str | None:
    """Why a result that the catalogue holds stays in place of a new one."""
    if not replaceable and held.value != new.value:
        return f"{held.series} has {held.gpu} at this count in another file; edit that to change it"
    if held.date and new.date and new.date < held.date and not is_future(held, today):
        return f"{held.series} has a newer result for {held.gpu}, from {held.date}"
    return None
