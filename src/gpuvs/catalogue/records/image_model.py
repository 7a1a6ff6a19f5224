"""Image and video models."""

from typing import Literal, Self

from pydantic import Field, model_validator

from gpuvs.catalogue.records.fields import GpuId, Id, Name, Positive, Record, Strict, Text, Url


class Parts(Strict):
    """The sizes of a pipeline's weights, as they are loaded."""

    denoiser_gib: Positive
    """What every step reads."""
    encoders_gib: Positive
    """The text encoders, which work once, before the first step."""
    other_gib: float = Field(default=0, ge=0, le=1e6)
    """The VAE, and a second denoiser that takes over from the first."""

    @property
    def total_gib(self) -> float:
        return self.denoiser_gib + self.encoders_gib + self.other_gib


class ImageSetup(Strict):
    """One way to run a model. Only a set-up with `parts` can be offloaded."""

    name: Name
    weights: tuple[Id, ...] = ()
    """The names by which a job's `weights` choose it."""
    peak_gib: Positive | None = None
    """As measured, with nothing offloaded."""
    weights_gib: Positive | None = None
    """Where there are no `parts` to add up."""
    parts: Parts | None = None
    url: Url | None = None
    note: Text | None = None

    @property
    def loaded_gib(self) -> float:
        return self.parts.total_gib if self.parts else self.weights_gib or 0.0

    @model_validator(mode="after")
    def _peak_holds_the_weights(self) -> Self:
        if not (self.peak_gib or self.parts):
            raise ValueError("its memory is unknown; give a measured `peak_gib`, or `parts`")
        if self.parts and self.weights_gib:
            raise ValueError("`parts` give the size of the weights; remove `weights_gib`")
        if self.peak_gib and self.loaded_gib > self.peak_gib:
            raise ValueError("the weights are above peak_gib, which includes them; correct one")
        return self


class Documented(Strict):
    """The memory of a run that a source describes."""

    name: Name
    peak_gib: Positive | None = None
    card_gb: Positive | None = None
    """The size of card that the source says is enough, where it gives no peak."""
    url: Url | None = None

    @model_validator(mode="after")
    def _has_one_figure(self) -> Self:
        if (self.peak_gib is None) == (self.card_gb is None):
            raise ValueError("give either `peak_gib` or `card_gb`")
        return self


class LoraRun(Documented):
    """Training a LoRA, as one trainer documents it."""

    weights: tuple[Id, ...] = ()
    offloads: bool = False
    """Part of the denoiser stays in the host's RAM."""
    ram_gb: Positive | None = None
    note: Text | None = None


class Timing(Strict):
    """The time of one image or clip on one card."""

    gpu: GpuId
    seconds: Positive
    url: Url | None = None


class ImageModel(Record):
    """An image or video model."""

    name: Name
    aliases: tuple[Name, ...] = ()
    kind: Literal["image", "video"] = "image"
    credit: Text
    note: Text | None = None
    default_setup: Id
    setups: dict[Id, ImageSetup]
    working_gib: Positive | None = None
    """What a set-up with no measured peak needs beside its weights."""
    least: Documented | None = None
    """The run with the least memory on the card, all else being offloaded."""
    timed: Name | None = None
    """What the `timings` are of."""
    timings: tuple[Timing, ...] = ()
    lora: dict[Id, LoraRun] = Field(default_factory=dict)
    """The first is the default."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.default_setup not in self.setups:
            raise ValueError(f"default_setup {self.default_setup} is not in `setups`; add it")
        if not (self.working_gib or all(setup.peak_gib for setup in self.setups.values())):
            raise ValueError("a set-up has no `peak_gib`; add it, or the model's `working_gib`")
        if bool(self.timed) != bool(self.timings):
            raise ValueError("`timed` and `timings` go together; give both or neither")
        return self

    def peak_gib(self, setup: ImageSetup) -> float:
        """With nothing offloaded."""
        return setup.peak_gib or setup.loaded_gib + (self.working_gib or 0)
