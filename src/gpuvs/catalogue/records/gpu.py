"""One exact GPU variant."""

from functools import cached_property
from math import inf
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from gpuvs.catalogue.records import gpu_sections as sections
from gpuvs.catalogue.records.architecture import Architecture, TensorFormat
from gpuvs.catalogue.records.fields import Count, Name, Record, Text, refers_to
from gpuvs.catalogue.records.figure import Figure, Number, Section, Spec, Units, number, present
from gpuvs.errors import GpuvsError

Segment = Literal["datacenter", "workstation", "consumer", "laptop", "unified"]
Audience = Literal["desk", "datacenter"]
Feature = Literal[TensorFormat, "ecc", "mig", "link", "ray-tracing"]

FEATURES: tuple[Feature, ...] = get_args(Feature)

SIZE = "memory.size_gb"
BANDWIDTH = "memory.bandwidth_gb_s"
TENSOR = "tensor_tflops.headline"
FP32 = "vector_tflops.fp32"
FP64 = "vector_tflops.fp64"
POWER = "board.power_w"
LINK = "board.link_two_way_gb_s"
PIXEL_RATE = "render.gpixel_s"
TEXTURE_RATE = "render.gtexel_s"

_SIZE_FIELDS = sections.OtherSize.model_fields.keys() - Section.model_fields.keys()


class GpuFile(Record):
    """A GPU as its file states it."""

    name: Name
    brand: Name | None = None
    """The product line that stands between the vendor and the name."""
    aliases: tuple[Name, ...] = ()
    """Other names that can mean no other variant."""
    architecture: Annotated[str, refers_to("architectures")]
    segment: Segment | None = None
    audience: Literal[Audience, "both"] | None = None
    """Who chooses it, where that does not follow from the segment."""
    announced: bool = False
    """Its figures are promises, so it is listed but never advised."""
    pairs: Literal["all", "core", "rivals"] = "all"
    """What it shares a page with on a site that has outgrown `max_pairs`: every GPU, the other
    `core` GPUs and its rivals, or only its rivals and the most compared cards."""
    max_per_job: Count | None = None
    """The most that one job can get. A centre's price sheet can set it too."""
    memory: sections.Memory
    other_sizes: tuple[sections.OtherSize, ...] = ()
    """For a machine that is sold in several memory sizes, those besides `memory.size_gb`."""
    processor: sections.Processor = Field(default_factory=sections.Processor)
    vector_tflops: sections.VectorRates = Field(default_factory=sections.VectorRates)
    tensor_tflops: sections.TensorRates = Field(default_factory=sections.TensorRates)
    clocks_mhz: sections.Clocks = Field(default_factory=sections.Clocks)
    render: sections.Render = Field(default_factory=sections.Render)
    board: sections.Board = Field(default_factory=sections.Board)
    apis: sections.Apis = Field(default_factory=sections.Apis)
    release: sections.Release = Field(default_factory=sections.Release)
    waivers: dict[str, Text] = Field(default_factory=dict)
    """Plausibility rules that this record breaks, each with the reason."""

    @property
    def memory_options(self) -> tuple[float, ...]:
        """The sizes that it is sold in, smallest first."""
        others = (size.size_gb.value for size in self.other_sizes)
        return tuple(sorted({self.memory.size_gb.value, *others}))

    @model_validator(mode="after")
    def _sizes_differ(self) -> Self:
        if len(self.memory_options) <= len(self.other_sizes):
            raise ValueError("a memory size is given twice; remove it from `other_sizes`")
        return self


class Gpu(GpuFile):
    """A GPU with its architecture looked up, and the figures that follow from its own."""

    arch: Architecture
    slice_of: str | None = None
    """For a MIG slice, its card's id."""

    @property
    def vendor(self) -> str:
        return self.arch.vendor

    @property
    def full_name(self) -> str:
        return " ".join(filter(None, (self.vendor, self.brand, self.name)))

    @cached_property
    def audiences(self) -> tuple[Audience, ...]:
        """Who chooses it: someone who buys for a desk, someone who rents or racks it, or both."""
        match self.audience or self.segment:
            case "both" | None:
                return get_args(Audience)
            case "datacenter":
                return ("datacenter",)
            case _:
                return ("desk",)

    @cached_property
    def compute_capability(self) -> str | None:
        stated = self.apis.compute_capability
        return stated.value if stated else self.arch.compute_capability

    @cached_property
    def gfx_target(self) -> str | None:
        """Chips of one architecture have different targets, so the GPU's own comes first."""
        stated = self.apis.gfx_target
        return stated.value if stated else self.arch.gfx_target

    @cached_property
    def is_computer(self) -> bool:
        """It is sold as a whole machine, so it needs no host and takes no second card."""
        # A server holds several chips, even those that share their memory with a CPU.
        shares_memory = bool(present(self.memory.unified)) and self.segment != "datacenter"
        return shares_memory or self.segment in ("laptop", "unified")

    def can_be(self, count: int) -> bool:
        """Whether one job can have so many. Clusters of whole computers are not modelled."""
        return count <= (1 if self.is_computer else self.max_per_job or count)

    def with_memory(self, size_gb: float) -> "Gpu":
        """The same machine in one of its `memory_options`."""
        if size_gb == self.memory.size_gb.value:
            return self
        others = {size.size_gb.value: size for size in self.other_sizes}
        if (chosen := others.pop(size_gb, None)) is None:
            sizes = " or ".join(f"{size:g}" for size in self.memory_options)
            raise GpuvsError(f"the {self.name} is not sold with {size_gb:g} GB; choose {sizes}")
        # The record's own size changes places with the chosen one.
        update: dict[str, object] = {}
        own: dict[str, Any] = {}
        for name in ("memory", "release"):
            section = getattr(self, name)
            fields = _SIZE_FIELDS & type(section).model_fields.keys()
            own |= {field: getattr(section, field) for field in fields}
            update[name] = section.model_copy(update={f: getattr(chosen, f) for f in fields})
        others[self.memory.size_gb.value] = chosen.model_copy(update=own)
        update["other_sizes"] = tuple(others[size] for size in sorted(others))
        return self.model_copy(update=update)

    @cached_property
    def figures(self) -> dict[str, Figure]:
        """Every known figure, by its key in `SPECS`."""
        stated = {
            f"{section_name}.{name}": figure
            for section_name, section in self
            if isinstance(section, Section)
            for name, figure in section
            if isinstance(figure, Figure)
        }
        derived = {
            TENSOR: self._headline_rate(),
            PIXEL_RATE: self._fill_rate(self.render.rops),
            TEXTURE_RATE: self._fill_rate(self.render.tmus),
        }
        return stated | {key: figure for key, figure in derived.items() if figure}

    @cached_property
    def numbers(self) -> dict[str, float]:
        """The figures that are numbers. One that is unknown or unsupported is absent."""
        values = ((key, number(figure)) for key, figure in self.figures.items())
        return {key: value for key, value in values if value is not None}

    @cached_property
    def features(self) -> dict[Feature, bool | None]:
        """Whether the hardware has each feature; `None` where that is unknown."""
        has: dict[Feature, bool | None] = {
            "ecc": present(self.memory.ecc),
            "mig": present(self.board.mig_instances),
            "link": present(self.board.link or self.board.link_two_way_gb_s),
            "ray-tracing": present(self.render.rt_cores),
        }
        for name in get_args(TensorFormat):
            stated = present(getattr(self.tensor_tflops, name))
            has[name] = self.arch.tensor_formats.get(name) if stated is None else stated
        return has

    @property
    def halves_fp32_accumulate(self) -> bool:
        """Its 16-bit tensor rate is lower with an FP32 accumulator than with an FP16 one."""
        return self.numbers.get("tensor_tflops.fp16_fp16acc", 0) > self.numbers.get(TENSOR, inf)

    @property
    def is_module(self) -> bool:
        """It sits on a server's baseboard, not in a slot."""
        form = self.board.form_factor
        return form is not None and form.value.startswith(("SXM", "OAM", "Superchip"))

    def _headline_rate(self) -> Figure | None:
        rates = (self.tensor_tflops.bf16, self.tensor_tflops.fp16)
        if all(present(rate) is False for rate in rates):
            return rates[0]
        return next((rate for rate in rates if present(rate)), None)

    def _fill_rate(self, units: Units | None) -> Figure | None:
        count, clock_mhz = number(units), number(self.clocks_mhz.boost)
        if not (units and count and clock_mhz):
            return None
        rate = round(count * clock_mhz / 1000, 1)
        return Number.model_construct(value=rate, source=units.source, basis="calculated")


def _specs() -> dict[str, Spec]:
    headline = Spec(
        sections.COMPUTE,
        "16-bit tensor",
        "TFLOPS",
        "higher",
        "Dense, with FP32 accumulate: BF16, or FP16 where there is no BF16.",
    )
    specs = {TENSOR: headline}
    for section_name, section in GpuFile.model_fields.items():
        for name, field in getattr(section.annotation, "model_fields", {}).items():
            for spec in field.metadata:
                if isinstance(spec, Spec):
                    specs[f"{section_name}.{name}"] = spec
    specs[PIXEL_RATE] = Spec(sections.RENDER, "Pixel rate", "GPixel/s", None, "At boost clock.")
    specs[TEXTURE_RATE] = Spec(sections.RENDER, "Texture rate", "GTexel/s", None, "At boost clock.")
    return dict(sorted(specs.items(), key=lambda item: sections.GROUPS.index(item[1].group)))


#: Every specification by key, in the order that pages show them.
SPECS = _specs()
