"""What a job says of a service: its requests, its targets, and the weights that suit it."""

from math import inf
from numbers import Real

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.job import LOAD_FIELDS, Job
from gpuvs.catalogue.records.model import Model
from gpuvs.errors import SettingError

#: Chosen: it halves the weights, which leaves room for more users, and recent cards compute in it.
_SERVING_FORMAT = "fp8"


def served_weights(catalogue: Catalogue, model: Model) -> str:
    """For many users in vLLM. A model that was released quantised is served as it was released."""
    native = catalogue.formats[model.native_format]
    quantised = native.bits_per_weight < 16 and "vllm" in native.engines
    return native.id if quantised or _SERVING_FORMAT not in catalogue.formats else _SERVING_FORMAT


def check_targets(job: Job) -> None:
    for field in ("min_tokens_per_s", "max_ttft_s"):
        value = getattr(job, field)
        is_number = isinstance(value, float | Real) and not isinstance(value, bool)
        if value is not None and not (is_number and 0 < value < inf):
            raise SettingError(field, f"found {value!r:.60}; give a number above 0")


def request_lengths(job: Job, task: str) -> tuple[int, int] | tuple[None, None]:
    """The tokens in and out, of which a job may state one beside its context."""
    for field in LOAD_FIELDS:
        if task != "inference" and getattr(job, field) is not None:
            raise SettingError(field, "only inference has it; leave it out, or the task")
    prompt, output = job.input_tokens or 0, job.output_tokens or 0
    if not (prompt or output):
        return None, None
    if not ((prompt and output) or job.states_context):
        missing = "output_tokens" if prompt else "input_tokens"
        raise SettingError(missing, "a request has two lengths; give this one too, or the context")
    if (least := (prompt or 1) + (output or 1)) > job.context:
        remedy = f"give {least} or more, or leave it out"
        raise SettingError("context", f"{job.context} tokens do not hold a request; {remedy}")
    return int(prompt or job.context - output), int(output or job.context - prompt)
