"""How a model is divided among devices."""

from dataclasses import dataclass

from gpuvs.analysis.sizing import constants
from gpuvs.analysis.sizing.capacity import devices_per_card, is_unified
from gpuvs.catalogue.memo import memoised
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import Gpu


@dataclass(frozen=True)
class Layout:
    tensor_parallel: int = 1
    """Devices that share each layer."""
    stages: int = 1
    """Groups that each hold some of the layers or, in training, a shard of every layer."""

    @property
    def devices(self) -> int:
        return self.tensor_parallel * self.stages


@memoised
def tensor_parallel_sizes(plan: Plan) -> tuple[int, ...]:
    """The numbers of devices among which vLLM can split each layer of this model."""
    model, group = plan.model, plan.format.group_size
    attention = model.attention
    kv_heads = () if attention.latent else (attention.kv_heads, attention.full_kv_heads or 1)
    width = model.experts.intermediate if model.experts else model.active_intermediate
    return tuple(
        size
        for size in constants.VLLM_TENSOR_PARALLEL_SIZES
        if attention.heads % size == 0
        and all(heads % size == 0 or size % heads == 0 for heads in kv_heads)
        and (size == 1 or group is None or width % (size * group) == 0)
    )


def layout_on(plan: Plan, gpu: Gpu, count: int) -> Layout | None:
    """How the job runs on `count` cards; `None` if it cannot use that many."""
    if count > 1 and is_unified(gpu):
        # Each is a computer of its own, and a cluster is not modelled.
        return None
    devices = count * devices_per_card(gpu)
    layout = Layout(stages=devices)
    if plan.recipe:
        return layout
    if plan.engine.id == "vllm":
        sizes = tensor_parallel_sizes(plan)
        if devices in sizes:
            layout = Layout(tensor_parallel=devices)
        elif devices % sizes[-1] == 0:
            layout = Layout(sizes[-1], devices // sizes[-1])
        else:
            return None
    return layout if layout.stages <= plan.model.layers else None
