"""Checks a GPU's rates against the hardware that produces them."""

from collections.abc import Callable, Iterator

from gpuvs.catalogue.records.gpu import BANDWIDTH, FP32, SIZE, Gpu
from gpuvs.catalogue.records.gpu_sections import Memory, OtherSize

#: The key of the figure at fault, and what is wrong with it.
Finding = tuple[str, str]

#: Vendors round their rates and clocks; 2.5% covers that for all but three bundled figures.
TOLERANCE = 0.025

#: No bundled card offers programs less than 92% of its label, or more than the label.
_REPORTED_SHARE = (0.85, 1.02)


def _near(stated: float, expected: float) -> bool:
    return abs(stated - expected) <= TOLERANCE * expected


def fp32_rate(gpu: Gpu) -> Iterator[Finding]:
    """FP32 is shader cores × operations per clock × boost clock."""
    stated = gpu.numbers.get(FP32)
    cores, clock = gpu.numbers.get("processor.shader_cores"), gpu.numbers.get("clocks_mhz.boost")
    if stated and cores and clock:
        expected = cores * gpu.arch.fp32_ops_per_core_clock * clock / 1e6
        if not _near(stated, expected):
            working = f"{cores:g} cores at {clock:g} MHz give {expected:.4g}"
            yield FP32, f"{stated:g} TFLOPS, but {working}; correct the rate, cores or clock"


def memory_bandwidth(gpu: Gpu) -> Iterator[Finding]:
    """Bandwidth is bus width × data rate."""
    stated = gpu.numbers[BANDWIDTH]
    bits, rate = gpu.numbers.get("memory.bus_bits"), gpu.numbers.get("memory.data_rate_gbit_s")
    if bits and rate and not _near(stated, expected := bits * rate / 8):
        working = f"{bits:g} bits at {rate:g} Gbit/s give {expected:.4g}"
        yield BANDWIDTH, f"{stated:g} GB/s, but {working}; correct the bandwidth, bus or data rate"


def memory_size(gpu: Gpu) -> Iterator[Finding]:
    """What the driver offers is a little under the label."""
    label_gb = gpu.numbers[SIZE]
    for key, per_gib in (("memory.reported_mib", 1024), ("memory.usable_gib", 1)):
        stated = gpu.numbers.get(key)
        if stated and not _REPORTED_SHARE[0] <= stated / per_gib / label_gb <= _REPORTED_SHARE[1]:
            yield key, f"{stated:g} does not suit a {label_gb:g} GB card; correct it or size_gb"


def gpu_limit(gpu: Gpu) -> Iterator[Finding]:
    """A GPU is given no more than the machine has."""
    sizes: dict[str, Memory | OtherSize] = {"memory": gpu.memory}
    sizes |= {f"other_sizes.{place}": size for place, size in enumerate(gpu.other_sizes)}
    for key, size in sizes.items():
        limit, label_gb = size.gpu_limit_gib, size.size_gb.value
        if limit and limit.value > label_gb:
            finding = f"{limit.value:g} GiB of a {label_gb:g} GB machine; correct it or size_gb"
            yield f"{key}.gpu_limit_gib", finding


def compute_capability(gpu: Gpu) -> Iterator[Finding]:
    """A card has the compute capability of its architecture."""
    stated, expected = gpu.compute_capability, gpu.arch.compute_capability
    if stated != expected:
        finding = f"{stated}, but {gpu.architecture} has {expected or 'none'}"
        yield "apis.compute_capability", f"{finding}; correct it or the architecture"


def dense_tensor_rate(gpu: Gpu) -> Iterator[Finding]:
    """A dense tensor rate is multiprocessors × the architecture's operations per clock × clock."""
    units, boost = gpu.numbers.get("processor.sm_count"), gpu.numbers.get("clocks_mhz.boost")
    for name, operations in gpu.arch.tensor_ops_per_sm_clock.items():
        key = f"tensor_tflops.{name}"
        # Where tensor rates are quoted at a clock of their own, FP64 still uses the boost clock.
        clock = boost if name == "fp64" else gpu.numbers.get("clocks_mhz.tensor", boost)
        stated = gpu.numbers.get(key)
        if stated and units and clock:
            expected = units * operations * clock / 1e6
            if not _near(stated, expected):
                working = f"{units:g} multiprocessors at {clock:g} MHz give {expected:.4g} dense"
                yield key, f"{stated:g}, but {working}; {_tensor_remedy(gpu, stated, expected)}"


def _tensor_remedy(gpu: Gpu, stated: float, expected: float) -> str:
    vector_rates = (rate for key, rate in gpu.numbers.items() if key.startswith("vector_tflops."))
    if _near(stated, 2 * expected):
        return "this looks like the sparse or the FP16-accumulate rate, so enter the dense one"
    if any(_near(stated, rate) for rate in vector_rates):
        return "this looks like a vector rate, so enter the tensor one"
    return "correct the rate, the count or the clock"


def tensor_format(gpu: Gpu) -> Iterator[Finding]:
    """A card has a tensor rate in just the formats that its architecture accelerates."""
    for name, accelerated in gpu.arch.tensor_formats.items():
        if gpu.features[name] != accelerated:
            has = "accelerates" if accelerated else "has no tensor units for"
            remedy = "give the rate or leave it out" if accelerated else "write 'unsupported'"
            yield f"tensor_tflops.{name}", f"{gpu.architecture} {has} {name.upper()}; {remedy}"


RULES: dict[str, Callable[[Gpu], Iterator[Finding]]] = {
    "fp32-rate": fp32_rate,
    "memory-bandwidth": memory_bandwidth,
    "memory-size": memory_size,
    "gpu-limit": gpu_limit,
    "compute-capability": compute_capability,
    "dense-tensor-rate": dense_tensor_rate,
    "tensor-format": tensor_format,
}
