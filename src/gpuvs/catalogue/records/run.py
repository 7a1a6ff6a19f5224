"""Timed runs of language models, which feed the speed formulas and have no page of their own."""

from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from gpuvs.catalogue.records.fields import Count, Id, Name, Positive, SourceId, Strict
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.weight_format import EngineId
from gpuvs.files.period import Period

_SizeOrZero = Annotated[int, Field(ge=0, le=10**8)]

#: `burst`: all requests were sent at once. `queued`: many waited for room in the cache.
#: `prefix-cache`: prompts may have been cached. `row-split`: llama.cpp split each layer.
RunFlag = Literal["burst", "queued", "prefix-cache", "row-split"]


def _words(cell: object) -> object:
    return cell.split() if isinstance(cell, str) else cell


class Run(Strict):
    """One row of a sheet in `data/runs/`: a job on a set-up, and whatever was timed."""

    source: SourceId
    date: Period | None = None
    gpu: Id
    gpu_count: Count = 1
    tensor_parallel: Count = 1
    second_gpu: Id | None = None
    """An unlike card that holds some of the layers. It counts in `gpu_count`."""
    engine: EngineId
    backend: Name | None = None
    model: Id
    """The catalogue's model of the same shape."""
    weights: Id
    """The nearest format."""
    file_gib: Positive | None = None
    """The size of the weights, where they are not exactly in that format."""
    kv_cache: Id = "fp16"
    micro_batch: Count | None = None
    """The tokens of a prompt that are read in one pass, if not the engine's default."""
    gpu_layers: _SizeOrZero | None = None
    """llama.cpp's -ngl, where it leaves layers in the host's RAM."""
    cpu_moe_layers: _SizeOrZero | None = None
    ram_bandwidth_gb_s: Positive | None = None
    users: Count = 1
    depth: _SizeOrZero = 0
    """Tokens in the context before the timing starts."""
    input_tokens: Count | None = None
    output_tokens: Count | None = None
    prompt_tokens_per_s: Positive | None = None
    """Reading `input_tokens` from `depth`."""
    decode_tokens_per_s: Positive | None = None
    """For each user, generating `output_tokens` from `depth` with no prompt to read."""
    total_tokens_per_s: Positive | None = None
    """Output for all users and cards, over whole requests."""
    tpot_ms: Positive | None = None
    ttft_ms: Positive | None = None
    flags: Annotated[tuple[RunFlag, ...], BeforeValidator(_words)] = ()

    @model_validator(mode="after")
    def _states_its_work(self) -> Self:
        served = self.total_tokens_per_s or self.tpot_ms or self.ttft_ms
        if not (served or self.prompt_tokens_per_s or self.decode_tokens_per_s):
            raise ValueError("nothing was timed; add a speed or a latency")
        if (served or self.prompt_tokens_per_s) and not self.input_tokens:
            raise ValueError("this timing depends on the prompt's length; add `input_tokens`")
        if served and not self.output_tokens:
            raise ValueError("this timing depends on the answer's length; add `output_tokens`")
        return self

    @property
    def job(self) -> Job:
        """What was loaded, without its load."""
        return Job(self.model, "inference", self.engine, self.weights, self.kv_cache, context=1)

    @property
    def load(self) -> Job:
        """`job`, with its users and their requests."""
        prompt, output = self.input_tokens, self.output_tokens
        context = self.depth + (prompt or 0) + (output or 0)
        return replace(
            self.job, context=context, batch=self.users, input_tokens=prompt, output_tokens=output
        )

    @property
    def test(self) -> str:
        """The same for runs that differ only in their cards."""
        what = (self.source, self.engine, self.model, self.weights, self.kv_cache)
        load = (self.tensor_parallel, self.users, self.depth, self.input_tokens, self.output_tokens)
        return "/".join(map(str, (*what, *load)))
