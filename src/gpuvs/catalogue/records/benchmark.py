"""Benchmark series and their results."""

from typing import Annotated, Literal

from pydantic import Field

from gpuvs.catalogue.records.fields import (
    Better,
    Count,
    Name,
    Positive,
    Record,
    SeriesId,
    SourceId,
    Strict,
    Text,
    refers_to,
)
from gpuvs.catalogue.records.job import Job
from gpuvs.files.period import Period

Comparability = Literal["matched", "best-effort", "context"]
Measure = Literal["generation", "throughput", "prompt", "training"]
Topic = Literal[
    "llm-generation",
    "llm-prompt",
    "llm-serving",
    "llm-long-context",
    "fine-tuning",
    "pretraining",
    "training",
    "image-generation",
    "video-generation",
    "rendering",
    "fp64",
    "molecular-dynamics",
    "cryo-em",
    "other",
]


class MlperfRound(Strict):
    """What MLCommons requires beside a result."""

    suite: Name
    version: Name
    division: Name
    benchmark: Name
    scenario: Name
    retrieved: Period


class Series(Record):
    """One source's test: a task, a model and a metric. Results compare at equal GPU counts."""

    title: Name
    source: SourceId
    topic: Topic
    comparability: Comparability
    unit: Name
    better: Better = "higher"
    date: Period | None = None
    """Left out only where the source gives none, which `unknowns` should then say."""
    method: Text
    unknowns: Text | None = None
    """What is not known about the method, or differs between results."""
    job: Job | None = None
    """The job that was run, where the catalogue has its model."""
    measures: Measure | None = None
    """Which speed of `job` the results are. A series that says so feeds that estimate.

    Any other series tells only how the cards compare, in the workloads that list it.
    """
    prompt_tokens: Annotated[int, Field(ge=0)] | None = None
    """How much of the job's context was prompt, the rest being generated. Half, if left out."""
    on_pair_pages: bool = True
    """False for a series that is kept to fit an estimate and would only crowd a comparison."""
    mlperf: MlperfRound | None = None
    decides: tuple[Annotated[str, refers_to("workloads")], ...] = ()
    """Workloads in which this series fixes the ratios of the cards that it holds."""


class Result(Strict):
    """One row of a results sheet."""

    series: SeriesId
    gpu: Name
    """An id, or any name that can mean only one variant. Loading turns it into the id."""
    gpu_count: Count = 1
    value: Positive | None = None
    """For all the GPUs together. Empty only when the run was out of memory."""
    outcome: Literal["ok", "out-of-memory", "memory-limited"] = "ok"
    """Only `ok` results are divided. A memory-limited run probably spilled to the host."""
    date: Period | None = None
    software: Text | None = None
    host: Text | None = None
    note: Text | None = None
    """Shown with the result: the labels that its source calls for."""
    submitter: Name | None = None
    result_id: Name | None = None
