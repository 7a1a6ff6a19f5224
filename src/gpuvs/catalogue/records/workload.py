"""Workloads: the kinds of work that a GPU is chosen for."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from gpuvs.catalogue.records.benchmark import Series
from gpuvs.catalogue.records.fields import (
    Count,
    Name,
    Positive,
    Record,
    SeriesId,
    Strict,
    Text,
    refers_to,
)
from gpuvs.catalogue.records.gpu import SPECS, Audience, Feature
from gpuvs.catalogue.records.job import Job
from gpuvs.errors import suggest


def _check_spec(key: str) -> str:
    rates = [name for name, spec in SPECS.items() if spec.better == "higher"]
    if key not in rates:
        raise ValueError(f"cannot limit speed; {suggest(key, rates, 'use ' + ', '.join(rates))}")
    return key


SpecKey = Annotated[str, AfterValidator(_check_spec)]

#: A hardware feature, or one of two facts from the software records.
Trait = Literal[Feature, "datacenter-licence", "current-driver"]

#: What an estimate can be worked out from. `tensor` accumulates in FP32 and `tensor-fp16` in FP16.
SpeedInput = Literal["tensor", "tensor-fp16", "fp32", "bandwidth", "power", "ray-tracing"]

_SECONDS = {"s": 1, "min": 60, "hour": 3600, "day": 86_400}


class Pace(Strict):
    """How a workload's speed is stated, and the amount of work that a cost is given for."""

    unit: Name
    """What is counted, in the plural: tokens, images."""
    per: Literal["s", "min", "hour", "day"] = "s"
    series: SeriesId | None = None
    """The series that ran the reference job, which gives the speed its scale. A workload with a
    `job` needs none."""
    also_fitted_on: tuple[SeriesId, ...] = ()
    """More series of like work."""
    inputs: Annotated[tuple[SpeedInput, ...], Field(min_length=1)] = ("tensor", "bandwidth")
    """What the power law reads, in place of the workload's `limits`."""
    estimates: Literal["decide", "cost-only", "none"] = "decide"
    """With `none`, a card that has no result carries a caveat."""
    work: Positive
    """How many `unit`s a cost is given for."""
    work_label: Name

    @property
    def label(self) -> str:
        return f"{self.unit}/{self.per}"

    @property
    def seconds(self) -> int:
        """The length of `per`."""
        return _SECONDS[self.per]

    def of(self, value: float, series: Series) -> float | None:
        """A result of `series` as a speed in this pace. `None` if its unit is not a time."""
        if series.better == "higher":
            return value
        seconds = _SECONDS.get(series.unit.partition("/")[0])
        return self.seconds / (value * seconds) if seconds else None

    def hours(self, speed: float) -> float:
        """The time that the priced amount of work takes at `speed`."""
        return self.work / speed * self.seconds / 3600


class Workload(Record):
    """Requirements, a reference job, and the evidence that decides which GPU is faster."""

    name: Name
    aliases: tuple[Name, ...] = ()
    """Everyday words that lead to it from the search box."""
    phrase: Name
    """The name as it reads inside a sentence, after "for"."""
    activity: Name | None = None
    """The reference job in a few words, as it reads after "faster at". By default the phrase."""
    asked_as: Name | None = None
    """What people call it in "Which is better for ...?". A pair's FAQ then asks that."""
    audience: Audience | None = None
    """Who chooses a GPU for it. By default both audiences do."""
    order: int = 100
    ai: bool = False
    """It counts towards the question of which GPU is better for AI."""
    summary: Text
    reference: Text | None = None
    """The reference job in words."""
    job: Job | None = None
    image_model: Annotated[str, refers_to("image-models")] | None = None
    image_setup: Name | None = None
    software: tuple[Annotated[str, refers_to("software")], ...] = ()
    """Any one of these must run. A reference job brings its own software."""
    needs: tuple[Feature, ...] = ()
    max_cards: Count = 1
    """Above 1 only where the workload's memory adds up across cards."""
    fewest_cards: bool = False
    """Has no effect: a job is always timed on the fewest cards that hold it."""
    series: tuple[SeriesId, ...] = ()
    """The evidence, in any order."""
    proxies: tuple[SeriesId, ...] = ()
    """Evidence that stands in for the real work, and counts less."""
    limits: tuple[SpecKey, ...] = ()
    """What the power law reads. A card needs the first, or a result, to get a speed."""
    favours: Feature | None = None
    """A feature that the power law credits."""
    traits: tuple[Trait, ...] = ()
    """For workloads that features decide, not speed."""
    pace: Pace | None = None
    crowns_only_measured: bool = False
    """A card that has no result carries a caveat."""
    verify: Text
    """What a buyer should check before trusting the pick."""

    @property
    def audiences(self) -> tuple[Audience, ...]:
        return (self.audience,) if self.audience else get_args(Audience)

    @property
    def doing(self) -> str:
        return self.activity or self.phrase

    @property
    def wants_measurements(self) -> bool:
        """Specifications predict its speed poorly, so a card without a result carries a caveat."""
        return self.crowns_only_measured or (
            self.pace is not None and self.pace.estimates == "none"
        )
