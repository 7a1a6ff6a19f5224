"""What every engine can say of the job that it was made for."""

import shlex
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil
from typing import Any, Self

from gpuvs.analysis.sizing.capacity import devices_per_card, usable_gib
from gpuvs.analysis.sizing.footprint import GIB, weight_bytes
from gpuvs.analysis.sizing.memory import Memory, Need
from gpuvs.analysis.sizing.setup import Layout, Setup
from gpuvs.catalogue.plan import MAX_COUNT, Plan
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.model import Model

#: Assumed: the CUDA context and its libraries, which the allocators' own figures leave out.
RUNTIME_GIB = 0.3


class Engine(ABC):
    takes_turns = True
    """Its devices work one after another, so more of them add memory and need no fast link."""
    mixes_vendors = False
    """One job can use cards of several makers."""

    @property
    def spills(self) -> bool:
        """It offloads what does not fit without being asked, so a tight fit does no harm."""
        return False

    @abstractmethod
    def layout(self, setup: Setup) -> Layout | None:
        """`None` if the job cannot be divided among that many cards. One card always has one."""

    @abstractmethod
    def memory(self, gpu: Gpu, layout: Layout) -> Memory: ...

    def place(self, setup: Setup) -> tuple[Layout, Memory]:
        """On a set-up that has a `layout`. The memory is that of the fullest device."""
        layout = self.layout(setup)
        assert layout, "the count was checked at the door"
        if not setup.beside:
            return layout, self.memory(setup.gpu, layout)
        each = (self.memory(gpu, layout) for gpu in setup.kinds)
        return layout, max(each, key=lambda memory: memory.load)

    def fewest_cards(self, gpu: Gpu) -> int:
        """With fewer, the weights alone are too big, unless there is a host to offload to."""
        return 1

    def command(self, gpu: Gpu, layout: Layout) -> str | None:
        """The shell line that starts the job, with every flag that `memory` assumes."""
        return None


@dataclass(frozen=True)
class LanguageEngine(Engine):
    """Each subclass's other fields are the engine's own settings, at their defaults."""

    plan: Plan
    _layouts: dict[int, Layout | None] = field(default_factory=dict, compare=False, repr=False)
    """By devices. Its copies for other users or lengths share this, and a subclass's tables."""

    @property
    def share(self) -> float:
        """The part of a device's memory that the job allows it."""
        return 1

    def share_on(self, gpu: Gpu) -> float:
        """`share`, or less where the engine will not take that much of this card."""
        return self.share

    def default_share(self, gpu: Gpu) -> float:
        """The most of a device's memory that it takes when it is given no share."""
        return 1

    @cached_property
    def loaded_bytes(self) -> float:
        """The weights, over all the devices."""
        return weight_bytes(self.plan.model, self.plan.format, self.plan.engine.id)

    @abstractmethod
    def need(self, gpu: Gpu | None, layout: Layout, context: int, batch: int) -> Need:
        """On each device, for `batch` sequences that fill `context`. `gpu` may be any make."""

    def layout(self, setup: Setup) -> Layout | None:
        if not setup.is_possible:
            return None
        return self._layout_on(setup.devices) or (Layout() if len(setup.cards) == 1 else None)

    def memory(self, gpu: Gpu, layout: Layout) -> Memory:
        job, share = self.plan.job, self.share_on(gpu)
        return self.need(gpu, layout, job.context, job.batch).on(gpu, share)

    def fewest_cards(self, gpu: Gpu) -> int:
        card_gib = usable_gib(gpu) * devices_per_card(gpu)
        return ceil(self.loaded_bytes / GIB / card_gib) if card_gib else 1

    def need_alone(self, context: int | None = None) -> Need:
        """The job on one device, of any make."""
        return self.need(None, Layout(), context or self.plan.job.context, self.plan.job.batch)

    def longest_context(self, setup: Setup) -> int:
        """The most tokens that each of the job's users can hold, up to the model's limit; or 0."""
        return largest(self.plan.model.max_context, lambda n: self._holds(setup, context=n))

    def most_users(self, setup: Setup) -> int:
        """The largest batch in which every sequence can fill the job's context; or 0."""
        return largest(MAX_COUNT, lambda n: self._holds(setup, batch=n))

    def running_users(self, gpu: Gpu, layout: Layout) -> int:
        """Of a job that is too big: those who run while the rest wait. 0 if it does not start."""
        return 0

    def with_users(self, users: int) -> Self:
        return self if users == self.plan.job.batch else self._changed(batch=users)

    def _changed(self, **sizes: Any) -> Self:
        return replace(self, plan=replace(self.plan, job=replace(self.plan.job, **sizes)))

    def _holds(self, setup: Setup, **sizes: int) -> bool:
        return self._changed(**sizes).place(setup)[1].fit != "too-big"

    def _layout_on(self, devices: int) -> Layout | None:
        if devices not in self._layouts:
            found = self._divide(devices)
            has_layers = found and found.stages <= self.plan.model.layers
            self._layouts[devices] = found if has_layers else None
        return self._layouts[devices]

    def _divide(self, devices: int) -> Layout | None:
        return Layout(stages=devices)


def pass_bytes_per_token(model: Model) -> int:
    """A layer's 16-bit intermediates: three of the MLP's width and four of the hidden one."""
    return 2 * (3 * model.active_intermediate + 4 * model.hidden)


def repository(plan: Plan) -> str | None:
    """Where the job's weights are published. Engines convert BF16 to FP16 as they load it."""
    known = plan.model.repositories
    return known.get(plan.format.id) or (known.get("bf16") if plan.format.id == "fp16" else None)


def placeholder(plan: Plan, suffix: str = "") -> str:
    """Stands in a command for weights that the reader must find."""
    return f"YOUR_{plan.format.id.upper()}_WEIGHTS{suffix}"


def shell_line(words: list[str], flags: Mapping[str, object]) -> str:
    """A flag that is `True` takes no value, and one that is `False` or `None` is left out."""
    for flag, value in flags.items():
        if value is not None and value is not False:
            words = [*words, flag] if value is True else [*words, flag, str(value)]
    return shlex.join(words)


def largest(limit: int, holds: Callable[[int], bool]) -> int:
    """Searching the formula itself keeps a limit in step with the fits on both its sides."""
    if not holds(1):
        return 0
    return bisect_left(range(1, limit + 1), True, key=lambda value: not holds(value))
