"""MLPerf Inference's `summary_results.json`."""

import re
from datetime import date
from typing import Annotated

from pydantic import BeforeValidator, Field, ValidationError

from gpuvs.catalogue.names import Names
from gpuvs.catalogue.records.fields import Count, Name, Positive
from gpuvs.errors import GpuvsError
from gpuvs.importers.benchmarks.run import Given, ImportedRun, ImportedRuns
from gpuvs.importers.output import slug
from gpuvs.importers.plan import Skipped
from gpuvs.importers.project import ProjectData
from gpuvs.importers.schema import Foreign, faults

_NOTICE = (
    "The MLPerf name and logo are registered and unregistered trademarks of MLCommons Association "
    "in the United States and other countries. All rights reserved. Unauthorized use strictly "
    "prohibited. See www.mlcommons.org for more information."
)
_METHOD = (
    "The whole of a single-node system in the closed division. Where several were submitted with "
    "the same cards, the middle one is kept. Power submissions and inferred results are left out."
)
_UNKNOWNS = (
    "The closed division fixes accuracy but not precision or software, which differ between "
    "submitters. The summary gives no dates."
)
#: The summary labels some of these rates as samples or queries. Their logs show tokens.
_COUNTS_TOKENS = re.compile(r"llama|mixtral|deepseek|gptj|gpt-oss|whisper")
_LATENCY = re.compile(r"Latency \((\w+)\)")
_STREAMS = ("SingleStream", "MultiStream")
#: Words in an accelerator's name that describe the part without choosing a variant.
_TRIMMINGS = re.compile(r"\b(NPS1-SPX|\d+W|HBM\d\w?|Grace Hopper Superchip)\b", re.IGNORECASE)

_OptionalCount = Annotated[Count | None, BeforeValidator(lambda count: count or None)]


class _Entry(Foreign):
    result_id: Name = Field(alias="ID")
    submitter: Name = Field(alias="Submitter")
    availability: Name = Field(alias="Availability")
    division: Name = Field(alias="Category")
    suite: Name = Field(alias="Suite")
    system: str = Field(alias="System")
    platform: str = Field("", alias="Platform")
    model: Name = Field(alias="Model")
    scenario: Name = Field(alias="Scenario")
    nodes: Count = Field(alias="Nodes")
    accelerator: str = Field("", alias="Accelerator")
    per_node: _OptionalCount = Field(None, alias="a#")
    total: _OptionalCount = Field(None, alias="Total Accelerators")
    software: str = Field("", alias="Software")
    value: Positive = Field(alias="Performance_Result")
    unit: Name = Field(alias="Performance_Units")
    version: Annotated[str, Field(pattern=r"^v\d{1,3}\.\d{1,3}$")]
    errors: int = 0
    inferred: bool = False
    has_power: bool = False


def recognises(entry: dict[str, object]) -> bool:
    return "Performance_Result" in entry or "MlperfModel" in entry


def read(entries: list[object], given: Given, project: ProjectData) -> ImportedRuns:
    if not any(isinstance(entry, dict) and "ID" in entry for entry in entries):
        raise GpuvsError(
            "this MLPerf export has no result IDs, which MLCommons requires beside a published "
            "result; import the round's summary_results.json"
        )
    if given.result_fields.keys() - {"date"}:
        raise GpuvsError("MLPerf results name their own systems; leave out --gpu and the like")
    parsed, skipped, runs = {}, [], []
    for row, content in enumerate(entries, 1):
        try:
            parsed[row] = _Entry.model_validate(content)
        except ValidationError as error:
            skipped.append(Skipped(row, faults(error, _Entry)))
    submitted = {(entry.model, *_identity(entry)) for entry in parsed.values()}
    for row, entry in parsed.items():
        gpu = _gpu(entry.accelerator, project.catalogue.names)
        copied = entry.model.endswith(".9") and (entry.model[:-2], *_identity(entry)) in submitted
        obstacle = _obstacle(entry) or ("repeats the system's 99% result" if copied else None)
        if obstacle or not gpu:
            reason = obstacle or f"{entry.accelerator!r} is not one variant of the catalogue"
            skipped.append(Skipped(row, f"{entry.result_id} {entry.model}: {reason}"))
        else:
            runs.append(ImportedRun(row, *_series(entry, project), _result(entry, gpu)))
    versions = sorted({entry.version for entry in parsed.values()})
    sources = {f"mlperf-inference-{version}": _source(version) for version in versions}
    return ImportedRuns("mlperf-imported", sources, runs, skipped)


def _identity(entry: _Entry) -> tuple[object, ...]:
    return entry.result_id, entry.platform, entry.scenario, entry.value


def _obstacle(entry: _Entry) -> str | None:
    reasons = {
        "not in the closed division, so the model may differ": entry.division != "closed",
        "no accelerator": not (entry.accelerator and entry.per_node),
        "several nodes": entry.nodes > 1,
        "the counts of accelerators disagree": entry.total not in (None, entry.per_node),
        "the submission has errors": entry.errors > 0,
        "inferred from another run, not measured": entry.inferred,
        "a power submission, which may be tuned for efficiency": entry.has_power,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _gpu(accelerator: str, names: Names) -> str | None:
    plain = _TRIMMINGS.sub(" ", accelerator)
    match = names.match(accelerator) or names.match(plain)
    # Submitters add "PCIe" to cards that come in no other form.
    if not match and (formless := names.match(plain.replace("PCIe", " "))):
        match = None if formless.family or "sxm" in formless.likeliest.id else formless
    return match.likeliest.id if match and match.exact else None


def _series(entry: _Entry, project: ProjectData) -> tuple[str, dict[str, object]]:
    edge = entry.scenario in _STREAMS or "datacenter" not in entry.suite
    suite = f"MLPerf® Inference: {'Edge' if edge else 'Datacenter'}"
    test = suite, entry.version, entry.model, entry.scenario
    latency = _LATENCY.fullmatch(entry.unit)
    rate = "tokens/s" if _COUNTS_TOKENS.match(entry.model) else entry.unit.lower()
    known = (
        series.id
        for series in project.catalogue.series.values()
        if (held := series.mlperf)
        and (held.suite, held.version, held.benchmark, held.scenario) == test
    )
    new_id = slug(f"mlperf {entry.version} {entry.model} {entry.scenario} {'edge' * edge}")
    return next(known, new_id), {
        "title": f"{entry.model}, {entry.scenario}, {suite} {entry.version}",
        "source": f"mlperf-inference-{entry.version}",
        "topic": _topic(entry.model),
        "comparability": "best-effort",
        "unit": latency[1] if latency else rate,
        "better": "lower" if latency else "higher",
        "method": _METHOD,
        "unknowns": _UNKNOWNS,
        "mlperf": _round(entry, suite, project.today),
    }


def _round(entry: _Entry, suite: str, today: date) -> dict[str, str]:
    return {
        "suite": suite,
        "version": entry.version,
        "division": "Closed",
        "benchmark": entry.model,
        "scenario": entry.scenario,
        "retrieved": today.isoformat(),
    }


def _topic(model: str) -> str:
    if "diffusion" in model:
        return "image-generation"
    return "llm-serving" if _COUNTS_TOKENS.match(model) and model != "whisper" else "other"


def _result(entry: _Entry, gpu: str) -> dict[str, object]:
    available = entry.availability == "available"
    return {
        "gpu": gpu,
        "gpu_count": entry.per_node,
        "value": entry.value,
        "software": entry.software or None,
        "host": entry.system or entry.platform,
        "submitter": entry.submitter,
        "result_id": entry.result_id,
        "note": None if available else f"Category: {entry.availability}.",
    }


def _source(version: str) -> dict[str, object]:
    return {
        "title": f"MLPerf® Inference {version}",
        "publisher": "MLCommons",
        "url": f"https://github.com/mlcommons/inference_results_{version}",
        "credit": _NOTICE,
    }
