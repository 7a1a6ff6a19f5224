"""A server under steady load: each user sends a new request as soon as the last is answered."""

from math import inf
from typing import NamedTuple

from gpuvs.analysis.speed.figure import JobSpeeds, Speed, Wait
from gpuvs.catalogue.records.job import Job

# These four were chosen on the runs of data/runs/serving.csv.
#: The server's own time for a request, in seconds.
REQUEST_S = 0.02
#: A request waits for the step that is running, and for the one that is already scheduled.
STEPS_AHEAD = 2
#: Requests bunch: one finds `BUNCHING * others ** BUNCHING_POWER` prompts ahead of its own.
BUNCHING, BUNCHING_POWER = 0.4, 0.75
#: The high of a wait's range over its middle. How much requests bunch depends on who sends them.
WAIT_WIDTH = 2.2


class Load(NamedTuple):
    users: int
    input_tokens: float
    output_tokens: float
    depth: float
    """The tokens that a user has in the cache, for the step that is timed."""

    @classmethod
    def of(cls, job: Job) -> "Load":
        """Without lengths a request is half prompt, and a lone user's context is full."""
        half = job.context / 2
        prompt, output = job.input_tokens or half, job.output_tokens or half
        full = job.batch == 1 and job.input_tokens is None
        return cls(job.batch, prompt, output, job.context if full else prompt + output / 2)


def steady(
    load: Load, decoding: Speed, prompt: Speed | None, alone_s: float, added_s: float
) -> JobSpeeds:
    """The speeds where the cache holds every user.

    `decoding` is the steps a second with no prompt to read. A prompt takes `alone_s` by itself,
    and adds `added_s` to the steps that it is mixed with.
    """
    step_s, others = 1 / decoding.mid, load.users - 1
    token_s = step_s + others * added_s / load.output_tokens
    ahead_s = STEPS_AHEAD * step_s + BUNCHING * others**BUNCHING_POWER * added_s if others else 0
    first_s = REQUEST_S + ahead_s + alone_s
    request_s = first_s + (load.output_tokens - 1) * token_s
    return JobSpeeds(
        generation=decoding.scaled(step_s / token_s),
        throughput=decoding.scaled(step_s * load.users * load.output_tokens / request_s),
        prompt=prompt,
        decoding=decoding,
        ttft=_wait(first_s) if prompt else None,
    )


def with_queue(speeds: JobSpeeds, waiting: int, output_tokens: float) -> JobSpeeds:
    """With more users than run at once. Each waits for those ahead to finish (Little's law)."""
    if not (speeds.ttft and speeds.throughput):
        return speeds
    queue_s = waiting * output_tokens / speeds.throughput.mid
    return speeds._replace(ttft=_wait(speeds.ttft.mid + queue_s))


def shortfall(job: Job, speeds: JobSpeeds) -> float:
    """How many times too slow it is for the job's targets: at most 1 where it meets them."""
    slow = late = 0.0
    if job.min_tokens_per_s:
        slow = job.min_tokens_per_s / speeds.generation.mid if speeds.generation else inf
    if job.max_ttft_s:
        late = speeds.ttft.mid / job.max_ttft_s if speeds.ttft else inf
    return max(slow, late)


def _wait(seconds: float) -> Wait:
    return Wait(seconds / WAIT_WIDTH, seconds, seconds * WAIT_WIDTH)
