"""The speed of a job whose layers are on unlike cards, or partly in the host's RAM.

The devices take turns, so their times add up. A card takes its share of the time that the whole
model would take on it. What RAM costs is fitted on the runs in data/validation/.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, hypot, log
from typing import Literal, NamedTuple

import numpy as np

from gpuvs.analysis.sizing.capacity import devices_per_card
from gpuvs.analysis.sizing.engines import language_engine
from gpuvs.analysis.sizing.engines.llama_cpp import PREFILL_TOKENS
from gpuvs.analysis.sizing.footprint import kv_read_bytes, read_bytes_per_token, text_bytes
from gpuvs.analysis.sizing.host import RAM_SIZES_GB, Host
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.analysis.speed.figure import JobSpeeds, Speed, rounded
from gpuvs.analysis.speed.load import Load, steady
from gpuvs.analysis.speed.speeds import Speeds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import Plan, plan_for
from gpuvs.catalogue.records.gpu import BANDWIDTH
from gpuvs.catalogue.records.measurement import Measurement

Phase = Literal["generation", "prompt"]

#: Chosen: the range of the time that RAM adds, as a logarithm. It is wider than the errors on the
#: measured hosts, which are few. That of prompts spans PCIe links, which a host does not state.
RAM_SPREAD: dict[Phase, float] = {"generation": 0.25, "prompt": 0.6}
#: Chosen: what that gains for each step, in logarithms, from the nearest measured bandwidth, and
#: from a single user. Past those, the processor's arithmetic may be the limit.
UNLIKE_HOST_SPREAD = 0.4
#: Chosen: the further range of a job on unlike cards, of which one pair has been measured.
#: llama.cpp can overlap the cards' work on a long prompt, which the formula leaves out.
UNLIKE_CARDS_SPREAD: dict[Phase, float] = {"generation": 0.15, "prompt": 0.35}


class Times(NamedTuple):
    """Of one generation step, or of one token of a prompt."""

    cards: float
    """Seconds."""
    spread: float
    """The range of `cards`, as a logarithm."""
    in_ram: tuple[float, float]
    """Generating: the seconds to read it at the nominal bandwidth, and the layers that hand their
    experts to the processor. Reading: the GB of shared and of experts' weights to copy in."""

    def ram_seconds(self, costs: Sequence[float]) -> float:
        return self.in_ram[0] * costs[0] + self.in_ram[1] * costs[1]


@dataclass(frozen=True)
class Trial:
    """A measured speed, with the formula's terms for it."""

    row: Measurement
    times: Times
    seconds: float


class PlacedSpeeds:
    def __init__(self, catalogue: Catalogue, speeds: Speeds) -> None:
        self._catalogue, self._speeds = catalogue, speeds

    def of_job(self, plan: Plan, setup: Setup, layout: Layout) -> JobSpeeds:
        if not layout.parts:
            return self._at_the_slowest(plan, setup, layout)
        generation, prompt = (self._speed(phase, plan, setup, layout) for phase in RAM_SPREAD)
        if not (generation and prompt):
            return JobSpeeds(generation, prompt=prompt, decoding=generation)
        load = Load.of(plan.job)
        reading_s = load.input_tokens / prompt.mid
        return steady(load, generation, prompt, reading_s, reading_s)

    def runs(self, phase: Phase) -> list[Trial]:
        """Generation needs the RAM's bandwidth, so runs that do not state it are left out."""
        found = []
        for row in self._catalogue.measurements:
            unstated = phase == "generation" and not (row.ram_bandwidth_gb_s or row.beside)
            if row.quantity == f"{phase}-speed" and row.value and not unstated:
                plan, setup = plan_for(self._catalogue, row.job), setup_of(self._catalogue, row)
                layout = language_engine(plan).place(setup)[0]
                chunk = row.prefill_tokens or PREFILL_TOKENS
                if times := self._times(phase, plan, setup, layout, chunk):
                    found.append(Trial(row, times, 1 / row.value))
        return found

    @cached_property
    def costs(self) -> dict[Phase, tuple[float, float] | None]:
        """For a unit of each of `Times.in_ram`."""
        return {phase: fitted(self.runs(phase)) for phase in RAM_SPREAD}

    @cached_property
    def measured_bandwidths(self) -> set[float]:
        rows = self._catalogue.measurements
        return {row.ram_bandwidth_gb_s for row in rows if row.ram_bandwidth_gb_s}

    def estimate(
        self, phase: Phase, times: Times, costs: Sequence[float], strangeness: float = 0
    ) -> Speed:
        ram = times.ram_seconds(costs)
        ram_spread = RAM_SPREAD[phase] + UNLIKE_HOST_SPREAD * strangeness
        mid = 1 / (times.cards + ram)
        # The two errors are added whole, as a slow computer is slow at both.
        return Speed(mid, mid, mid).widened(mid * (times.cards * times.spread + ram * ram_spread))

    def _speed(self, phase: Phase, plan: Plan, setup: Setup, layout: Layout) -> Speed | None:
        times = self._times(phase, plan, setup, layout, PREFILL_TOKENS)
        if times is None or not (setup.host and any(times.in_ram)):
            return times and self.estimate(phase, times, (0, 0))
        costs, bandwidth = self.costs[phase], setup.host.ram_bandwidth_gb_s
        distances = (abs(log(bandwidth / each)) for each in self.measured_bandwidths)
        strangeness = min(distances, default=1) + log(plan.job.batch)
        return costs and self.estimate(phase, times, costs, strangeness * (phase == "generation"))

    def _times(
        self, phase: Phase, plan: Plan, setup: Setup, layout: Layout, chunk: int
    ) -> Times | None:
        model, job, engine = plan.model, plan.job, plan.engine.id
        _, shared, experts = text_bytes(model, plan.format, engine)
        experts_read = read_bytes_per_token(model, plan.format, job.batch, engine) - shared
        gpus, every = {gpu.id: gpu for gpu in setup.kinds}, model.layers + 1
        seconds, spread = 0.0, 0.0
        for part in layout.parts:
            gpu = gpus[part.gpu]
            speeds = self._speeds.of_job(plan, Setup(gpu), Layout())
            alone = speeds.prompt if phase == "prompt" else speeds.decoding
            if alone is None:
                return None
            # The first card also reads prompts for the layers in RAM, once they are copied in.
            lent = layout.host_layers if phase == "prompt" and part is layout.parts[0] else 0
            seconds += (part.layers + lent) / every / alone.mid
            if phase == "generation":
                unread = experts_read * part.layers_without_experts / every
                seconds -= unread * devices_per_card(gpu) / gpu.numbers[BANDWIDTH] / 1e9
            spread = max(spread, log(alone.high / alone.mid))
        spread = hypot(spread, UNLIKE_CARDS_SPREAD[phase] if setup.beside else 0)
        whole = layout.host_layers / every
        routed = max(whole, layout.cpu_moe_layers / model.layers) if model.experts else 0
        if phase == "prompt":
            copies = ceil(job.context / chunk) / job.context / 1e9
            return Times(seconds, spread, (whole * shared * copies, routed * experts * copies))
        cache = job.batch * kv_read_bytes(model, job.kv_cache, job.context)
        read_gb = (whole * (shared + cache) + routed * experts_read) / 1e9
        reading = read_gb / setup.host.ram_bandwidth_gb_s if setup.host else 0
        return Times(seconds, spread, (reading, routed * model.layers))

    def _at_the_slowest(self, plan: Plan, setup: Setup, layout: Layout) -> JobSpeeds:
        """Cards that take even shares wait for the slowest of them."""
        count = len(setup.cards)
        each = [self._speeds.of_job(plan, Setup(gpu, count), layout) for gpu in setup.kinds]
        slowest, spread = {}, UNLIKE_CARDS_SPREAD["generation"]
        for name in JobSpeeds._fields:
            if all(found := [getattr(speeds, name) for speeds in each]):
                by_mid = sorted(found, key=lambda one: one.mid)
                slowest[name] = by_mid[-1] if name == "ttft" else by_mid[0].widened(spread)
        return JobSpeeds(**slowest)


def fitted(runs: Sequence[Trial]) -> tuple[float, float] | None:
    """Least squares on relative errors, each source counting once. `None` if runs are too few."""
    offloaded = [run for run in runs if any(run.times.in_ram)]
    sources = Counter(run.row.url for run in offloaded)
    weights = np.array([sources[run.row.url] ** -0.5 / run.seconds for run in offloaded])
    design = np.array([run.times.in_ram for run in offloaded]).reshape(-1, 2)
    left = np.array([run.seconds - run.times.cards for run in offloaded])
    costs, _, rank, _ = np.linalg.lstsq(design * weights[:, None], left * weights)
    return (max(0, rounded(costs[0], 4)), max(0, rounded(costs[1], 4))) if rank == 2 else None


def setup_of(catalogue: Catalogue, row: Measurement) -> Setup:
    """A run that states no size of RAM had enough."""
    assert row.gpu, "the schema requires a GPU for this quantity"
    host = Host(row.ram_gb or RAM_SIZES_GB[-1], row.ram_bandwidth_gb_s)
    beside = (catalogue.gpus[row.beside],) if row.beside else ()
    offloads = row.ram_gb or row.gpu_layers is not None or row.cpu_moe_layers
    return Setup(catalogue.gpus[row.gpu], row.count, beside, host if offloads else None)
