"""The file that `vllm bench serve --save-result` writes."""

import math
import re
import unicodedata
from typing import Annotated

from pydantic import Field, ValidationError

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.fields import Count, Name, Positive
from gpuvs.catalogue.records.job import Job
from gpuvs.errors import GpuvsError
from gpuvs.importers.benchmarks import jobs
from gpuvs.importers.benchmarks.run import (
    OWN,
    OWN_SOURCE,
    Given,
    ImportedRun,
    ImportedRuns,
    own_id,
    own_series,
)
from gpuvs.importers.plan import Skipped
from gpuvs.importers.schema import Foreign, faults

_FLAGS = {
    "gpu": "the GPU (--gpu)",
    "gpu_count": "how many were used (--gpu-count)",
    "software": "the version of vLLM (--software)",
}
_NO_PAUSE = "sent without a pause"
#: Random prompts are decoded and encoded again, so they miss the length asked for by a little.
_TOKENS_OF_SLACK = 2
_PROMPT_SLACK = 0.02
#: Answers stop at different points on different cards.
_ANSWER_SLACK = 0.1


class _Test(Foreign):
    date: str = ""
    model_id: Name
    num_prompts: Count
    completed: int
    request_rate: Annotated[float, Field(gt=0, allow_inf_nan=True)] = math.inf
    burstiness: float = 1
    ramp_up_strategy: Name | None = None
    ramp_up_start_rps: float = 0
    ramp_up_end_rps: float = 0
    max_concurrency: Count | None = None
    total_input_tokens: Count
    total_output_tokens: Count
    output_throughput: Positive
    """Not `total_token_throughput`, which counts the prompts too."""
    median_ttft_ms: Positive | None = None
    median_tpot_ms: float | None = None
    median_ttft: float | None = None
    median_tpot: float | None = None

    @property
    def prompt(self) -> int:
        return round(self.total_input_tokens / self.num_prompts)

    @property
    def answer(self) -> int:
        return max(1, round(self.total_output_tokens / self.num_prompts))


def recognises(entry: dict[str, object]) -> bool:
    return {"output_throughput", "model_id"} <= entry.keys()


def read(entries: list[object], given: Given, catalogue: Catalogue) -> ImportedRuns:
    runs, skipped = [], []
    known = [name for name in catalogue.series if name.startswith(f"{OWN}-vllm")]
    for row, entry in enumerate(entries, 1):
        try:
            test = _Test.model_validate(entry)
            if obstacle := _obstacle(test):
                raise ValueError(obstacle)
            runs.append(_run(row, test, given, catalogue, known))
        except ValidationError as error:
            skipped.append(Skipped(row, faults(error, _Test)))
        except ValueError as error:
            skipped.append(Skipped(row, str(error)))
    lacking = [flag for field, flag in _FLAGS.items() if field not in given.result_fields]
    if runs and lacking:
        raise GpuvsError(f"vllm bench serve does not record these, so give {', '.join(lacking)}")
    return ImportedRuns("own-vllm", OWN_SOURCE, runs, skipped)


def _obstacle(test: _Test) -> str | None:
    if test.median_tpot is not None or test.median_ttft is not None:
        return (
            "`median_tpot` or `median_ttft` in seconds shows that another tool wrote this, "
            "not vllm bench serve; put its figures in a sheet"
        )
    if test.completed != test.num_prompts:
        return f"only {test.completed} of {test.num_prompts} requests completed; run it again"
    return None


def _run(
    row: int, test: _Test, given: Given, catalogue: Catalogue, known: list[str]
) -> ImportedRun:
    name = re.split(r"[/\\]", unicodedata.normalize("NFKC", test.model_id).rstrip("/\\"))[-1]
    served = jobs.served_model(name, catalogue)
    model, weights = served or (None, None)
    # A server may quantise what it loads, which the file does not record.
    quantised = given.weights.lower() if given.weights and given.weights.lower() != weights else ""
    users = f"{test.max_concurrency} at once" if test.max_concurrency else "no limit at once"
    load = f"{test.num_prompts} requests to {name}{quantised and f' in {quantised}'}, {users}"
    load += f", {_pace(test)}"
    series = own_series(
        title=f"{name[:45]}{quantised and f' in {quantised}'}, {users}, "
        f"{test.prompt} tokens in and {test.answer} out, vLLM",
        topic="llm-serving",
        unit="tokens/s",
        method=f"Output tokens a second in vllm bench serve: {load}, with prompts of about "
        f"{test.prompt} tokens and answers of about {test.answer}.",
    )
    if (named := jobs.given_model(given, catalogue)) and named != model:
        if not given.weights:
            raise GpuvsError("--model needs --weights here, as the file does not give the format")
        model = named
    # Only with a limit and no pauses is it known how many requests run together.
    if model and test.max_concurrency and _pace(test) == _NO_PAUSE:
        job = Job(
            model.id,
            engine="vllm",
            weights=quantised or weights,
            context=test.prompt + test.answer,
            batch=min(test.max_concurrency, test.num_prompts),
        )
        series |= jobs.stated(job, "throughput", test.prompt, given, catalogue)
    return ImportedRun(row, _series_id(test, name, load, known), series, _result(test))


def _pace(test: _Test) -> str:
    rate = str(test.request_rate).removesuffix(".0")
    bursts = "" if test.burstiness == 1 else f" with a burstiness of {test.burstiness:g}"
    if test.ramp_up_strategy:
        rates = f"from {test.ramp_up_start_rps:g} to {test.ramp_up_end_rps:g} a second"
        return f"sent on a {test.ramp_up_strategy} ramp {rates}{bursts}"
    return _NO_PAUSE if math.isinf(test.request_rate) else f"sent at {rate} a second{bursts}"


def _series_id(test: _Test, name: str, load: str, known: list[str]) -> str:
    """That of the known series with this load and about these lengths, or else a new one."""
    stem = own_id(f"vllm {name[:45].lower()}", load.casefold())
    for each in known:
        lengths = re.fullmatch(rf"{re.escape(stem)}-(\d+)-(\d+)", each)
        if (
            lengths
            and int(lengths[1]) in _near(test.prompt, _PROMPT_SLACK)
            and int(lengths[2]) in _near(test.answer, _ANSWER_SLACK)
        ):
            return each
    # Stored ids without lengths hold them in the digest, the answer's as a power of two.
    power = 2 ** max(0, round(math.log2(test.total_output_tokens / test.num_prompts)))
    for prompt in sorted(_near(test.prompt, 0), key=lambda length: abs(length - test.prompt)):
        settings = f"{load}, with prompts of {prompt} tokens and answers of roughly {power}"
        if (stored := own_id(f"vllm {name}", settings)) in known:
            return stored
    known.append(f"{stem}-{test.prompt}-{test.answer}")
    return known[-1]


def _near(tokens: int, share: float) -> range:
    slack = max(_TOKENS_OF_SLACK, round(share * tokens))
    return range(tokens - slack, tokens + slack + 1)


def _result(test: _Test) -> dict[str, object]:
    day = re.match(r"(\d{4})-?(\d\d)-?(\d\d)", test.date)
    waits = {"to the first token": test.median_ttft_ms, "for each later one": test.median_tpot_ms}
    known = [f"{ms:.4g} ms {what}" for what, ms in waits.items() if ms]
    return {
        "value": round(test.output_throughput, 6),
        "date": "-".join(day.groups()) if day else None,
        "note": f"Median wait: {', '.join(known)}." if known else None,
    }
