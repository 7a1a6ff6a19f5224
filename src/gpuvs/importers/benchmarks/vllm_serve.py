"""The file that `vllm bench serve --save-result` writes."""

import math
import re

from pydantic import ValidationError

from gpuvs.catalogue.records.fields import Count, Name, Positive
from gpuvs.errors import GpuvsError
from gpuvs.importers.benchmarks.run import OWN_SOURCE, Given, Run, Runs, own_id, own_series
from gpuvs.importers.plan import Skipped
from gpuvs.importers.schema import Foreign, faults

_FLAGS = {
    "gpu": "the GPU (--gpu)",
    "gpu_count": "how many were used (--gpu-count)",
    "software": "the version of vLLM (--software)",
}


class _Test(Foreign):
    date: str = ""
    model_id: Name
    num_prompts: Count
    completed: int
    request_rate: Name = "inf"
    max_concurrency: Count | None = None
    total_input_tokens: Count
    total_output_tokens: Count
    output_throughput: Positive
    """Not `total_token_throughput`, which counts the prompts too."""
    median_ttft_ms: Positive | None = None
    median_tpot_ms: float | None = None
    median_ttft: float | None = None
    median_tpot: float | None = None


def recognises(entry: dict[str, object]) -> bool:
    return {"output_throughput", "model_id"} <= entry.keys()


def read(entries: list[object], given: Given) -> Runs:
    runs, skipped = [], []
    for row, entry in enumerate(entries, 1):
        try:
            test = _Test.model_validate(entry)
        except ValidationError as error:
            skipped.append(Skipped(row, faults(error, _Test)))
            continue
        if obstacle := _obstacle(test):
            skipped.append(Skipped(row, obstacle))
        else:
            runs.append(Run(row, *_series(test), _result(test)))
    lacking = [flag for field, flag in _FLAGS.items() if field not in given.result_fields]
    if runs and lacking:
        raise GpuvsError(f"vllm bench serve does not record these, so give {', '.join(lacking)}")
    return Runs("own-vllm", OWN_SOURCE, runs, skipped)


def _obstacle(test: _Test) -> str | None:
    if test.median_tpot is not None or test.median_ttft is not None:
        return (
            "`median_tpot` or `median_ttft` in seconds shows that another tool wrote this, "
            "not vllm bench serve; put its figures in a sheet"
        )
    if test.completed != test.num_prompts:
        return f"only {test.completed} of {test.num_prompts} requests completed; run it again"
    return None


def _series(test: _Test) -> tuple[str, dict[str, object]]:
    prompt = round(test.total_input_tokens / test.num_prompts)
    # Answers stop at different points on different cards, so their length is matched loosely.
    answer = 2 ** max(0, round(math.log2(test.total_output_tokens / test.num_prompts)))
    users = f"{test.max_concurrency} at once" if test.max_concurrency else "no limit at once"
    rate = test.request_rate.removesuffix(".0")
    pace = "sent without a pause" if rate == "inf" else f"sent at {rate} a second"
    model = test.model_id.rstrip("/").rpartition("/")[2]
    settings = (
        f"{test.num_prompts} requests to {model}, {users}, {pace}, with prompts of "
        f"{prompt} tokens and answers of roughly {answer}"
    )
    return own_id(f"vllm {model}", settings), own_series(
        title=f"{model[:70]}, {users}, vLLM",
        topic="llm-serving",
        unit="tokens/s",
        method=f"Output tokens a second in vllm bench serve: {settings}.",
    )


def _result(test: _Test) -> dict[str, object]:
    day = re.match(r"(\d{4})-?(\d\d)-?(\d\d)", test.date)
    waits = {"to the first token": test.median_ttft_ms, "for each later one": test.median_tpot_ms}
    known = [f"{ms:.4g} ms {what}" for what, ms in waits.items() if ms]
    return {
        "value": round(test.output_throughput, 6),
        "date": "-".join(day.groups()) if day else None,
        "note": f"Median wait: {', '.join(known)}." if known else None,
    }
