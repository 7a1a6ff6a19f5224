"""The specifications of a GPU. Each field's `Spec` is all that pages and exports know of it."""

from typing import Annotated

from gpuvs.catalogue.records.figure import Amount, Flag, Label, Number, Section, Spec, Units, When

PROCESSOR = "Processor"
MEMORY = "Memory"
COMPUTE = "Compute"
CLOCKS = "Clocks"
RENDER = "Render units"
BOARD = "Board"
APIS = "Graphics and compute APIs"
RELEASE = "Release"

GROUPS = (PROCESSOR, MEMORY, COMPUTE, CLOCKS, RENDER, BOARD, APIS, RELEASE)


class Processor(Section):
    chip: Annotated[Label | None, Spec(PROCESSOR, "Chip")] = None
    foundry: Annotated[Label | None, Spec(PROCESSOR, "Foundry")] = None
    process_nm: Annotated[Number | None, Spec(PROCESSOR, "Process (nominal)", "nm")] = None
    die_size_mm2: Annotated[Number | None, Spec(PROCESSOR, "Die size", "mm²")] = None
    transistors_billion: Annotated[Number | None, Spec(PROCESSOR, "Transistors", "billion")] = None
    sm_count: Annotated[
        Units | None,
        Spec(PROCESSOR, "Multiprocessors", explanation="SMs, compute units or Xe-cores."),
    ] = None
    shader_cores: Annotated[Units | None, Spec(PROCESSOR, "Shader cores")] = None
    tensor_cores: Annotated[
        Units | None,
        Spec(PROCESSOR, "Tensor cores", explanation="A core's work differs by generation."),
    ] = None
    tensor_core_generation: Annotated[Label | None, Spec(PROCESSOR, "Tensor core generation")] = (
        None
    )
    l2_cache_mb: Annotated[Number | None, Spec(PROCESSOR, "L2 cache", "MB")] = None
    infinity_cache_mb: Annotated[Number | None, Spec(PROCESSOR, "Infinity Cache", "MB")] = None


class Memory(Section):
    size_gb: Annotated[Number, Spec(MEMORY, "Memory", "GB", "higher", "The size on the label.")]
    reported_mib: Annotated[
        Number | None,
        Spec(MEMORY, "Reported by the driver", "MiB", explanation="As nvidia-smi shows it."),
    ] = None
    usable_gib: Annotated[
        Number | None,
        Spec(MEMORY, "Offered to programs", "GiB", explanation="The total that CUDA reports."),
    ] = None
    bandwidth_gb_s: Annotated[
        Number,
        Spec(MEMORY, "Memory bandwidth", "GB/s", "higher", "It limits how fast a model generates."),
    ]
    type: Annotated[Label | None, Spec(MEMORY, "Memory type")] = None
    bus_bits: Annotated[Number | None, Spec(MEMORY, "Bus width", "bit")] = None
    data_rate_gbit_s: Annotated[Number | None, Spec(MEMORY, "Data rate per pin", "Gbit/s")] = None
    ecc: Annotated[Flag | None, Spec(MEMORY, "ECC", better="higher")] = None
    unified: Annotated[Flag | None, Spec(MEMORY, "Shared with the CPU")] = None
    gpu_limit_gib: Annotated[
        Number | None,
        Spec(MEMORY, "Given to the GPU", "GiB", explanation="The system keeps the rest."),
    ] = None
    gpu_limit_setting: Annotated[Label | None, Spec(MEMORY, "The GPU's share is set by")] = None
    devices: Annotated[
        Units | None,
        Spec(MEMORY, "Devices that software sees", explanation="They split the memory evenly."),
    ] = None


class OtherSize(Section):
    """Another memory size that a machine is sold in, with the figures that depend on the size."""

    size_gb: Number
    reported_mib: Number | None = None
    usable_gib: Number | None = None
    gpu_limit_gib: Number | None = None
    launch_price_usd: Number | None = None
    reported_price_usd: Number | None = None


def _rate(label: str, explanation: str = "", unit: str = "TFLOPS") -> Spec:
    return Spec(COMPUTE, label, unit, "higher", explanation)


class VectorRates(Section):
    fp64: Annotated[Amount | None, _rate("FP64 vector", "Double-precision simulation.")] = None
    fp32: Annotated[Amount | None, _rate("FP32 vector", "Rendering and most science.")] = None
    fp16: Annotated[Amount | None, _rate("FP16 vector", "Not the rate that AI work uses.")] = None
    int8: Annotated[Amount | None, _rate("INT8 vector", unit="TOPS")] = None


class TensorRates(Section):
    """Dense rates. Floating-point ones accumulate in FP32 unless the name says otherwise."""

    fp64: Annotated[Amount | None, _rate("FP64 tensor")] = None
    tf32: Annotated[Amount | None, _rate("TF32 tensor")] = None
    bf16: Annotated[Amount | None, _rate("BF16 tensor")] = None
    fp16: Annotated[Amount | None, _rate("FP16 tensor, FP32 accumulate")] = None
    fp16_fp16acc: Annotated[Amount | None, _rate("FP16 tensor, FP16 accumulate")] = None
    fp8: Annotated[Amount | None, _rate("FP8 tensor, FP32 accumulate")] = None
    fp8_fp16acc: Annotated[Amount | None, _rate("FP8 tensor, FP16 accumulate")] = None
    fp4: Annotated[Amount | None, _rate("FP4 tensor")] = None
    int8: Annotated[Amount | None, _rate("INT8 tensor", unit="TOPS")] = None
    sparsity: Annotated[Flag | None, Spec(COMPUTE, "Structured sparsity")] = None


class Clocks(Section):
    base: Annotated[Number | None, Spec(CLOCKS, "Base clock", "MHz")] = None
    boost: Annotated[Number | None, Spec(CLOCKS, "Boost clock", "MHz")] = None
    tensor: Annotated[Number | None, Spec(CLOCKS, "Clock behind the tensor rates", "MHz")] = None
    memory: Annotated[Number | None, Spec(CLOCKS, "Memory clock", "MHz")] = None


class Render(Section):
    rt_cores: Annotated[Units | None, Spec(RENDER, "Ray-tracing cores")] = None
    tmus: Annotated[Units | None, Spec(RENDER, "Texture units")] = None
    rops: Annotated[Units | None, Spec(RENDER, "Raster units")] = None


class Board(Section):
    form_factor: Annotated[Label | None, Spec(BOARD, "Form factor")] = None
    power_w: Annotated[Number | None, Spec(BOARD, "Maximum power", "W", "lower")] = None
    min_power_w: Annotated[
        Number | None,
        Spec(BOARD, "Lowest power limit", "W", explanation="Makers choose; less power is slower."),
    ] = None
    system_power_w: Annotated[Number | None, Spec(BOARD, "Whole computer, maximum", "W")] = None
    system_idle_w: Annotated[Number | None, Spec(BOARD, "Whole computer, idle", "W")] = None
    bus_interface: Annotated[Label | None, Spec(BOARD, "Host interface")] = None
    link: Annotated[Label | None, Spec(BOARD, "GPU-to-GPU link")] = None
    link_two_way_gb_s: Annotated[
        Amount | None, Spec(BOARD, "Link bandwidth, both ways added", "GB/s", "higher")
    ] = None
    mig_instances: Annotated[
        Units | None,
        Spec(BOARD, "MIG instances", better="higher", explanation="Isolated slices of one card."),
    ] = None
    slot_width: Annotated[Label | None, Spec(BOARD, "Width")] = None
    length_mm: Annotated[Number | None, Spec(BOARD, "Length", "mm")] = None
    power_connectors: Annotated[Label | None, Spec(BOARD, "Power connectors")] = None
    display_outputs: Annotated[Label | None, Spec(BOARD, "Display outputs")] = None


class Apis(Section):
    compute_capability: Annotated[Label | None, Spec(APIS, "CUDA compute capability")] = None
    gfx_target: Annotated[Label | None, Spec(APIS, "ROCm target")] = None
    opencl: Annotated[Label | None, Spec(APIS, "OpenCL")] = None
    directx: Annotated[Label | None, Spec(APIS, "Direct3D feature level")] = None
    opengl: Annotated[Label | None, Spec(APIS, "OpenGL")] = None
    vulkan: Annotated[Label | None, Spec(APIS, "Vulkan")] = None
    shader_model: Annotated[Label | None, Spec(APIS, "Shader model")] = None


class Release(Section):
    date: Annotated[When | None, Spec(RELEASE, "Released or announced")] = None
    launch_price_usd: Annotated[
        Number | None,
        Spec(
            RELEASE,
            "List price at launch",
            "USD",
            explanation="Stands in where no later price is known.",
        ),
    ] = None
    reported_price_usd: Annotated[
        Number | None,
        Spec(RELEASE, "Reported price at launch", "USD", explanation="A third party's estimate."),
    ] = None
