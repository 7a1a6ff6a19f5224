"""Supervised fine-tuning. "Fitted" means on the rows of data/validation/."""

from dataclasses import dataclass
from functools import cached_property

from gpuvs.analysis.sizing.engines.base import LanguageEngine
from gpuvs.analysis.sizing.engines.transformers import transformers_bytes
from gpuvs.analysis.sizing.footprint import GIB
from gpuvs.analysis.sizing.memory import Need
from gpuvs.analysis.sizing.setup import Layout
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.recipe import Recipe

#: Bytes of optimiser state for each trained parameter. Mixed precision adds an FP32 copy.
OPTIMIZER_BYTES = {"adamw-mixed": 12, "adamw-bf16": 4, "adamw-8bit": 2}
#: An adapter's weight, gradient and state. The first two are FP32, or BF16 with an FP32 copy.
ADAPTER_BYTES = {"adamw-mixed": 16, "adamw-bf16": 8, "adamw-8bit": 10}
#: Bytes for each token and vocabulary entry. A plain loss holds FP32 logits and their gradient.
LOSS_BYTES = {"plain": 10, "chunked": 2, "fused": 0}
#: Fitted: 16-bit values that one layer keeps for a token, with flash attention.
KEPT_PER_MLP_WIDTH = 4
KEPT_PER_HIDDEN_WIDTH = 10
#: Fitted.
STEP_RUNTIME_GIB = 0.5
#: Sharded training gathers the layer in use, and the next one ahead of time.
GATHERED_LAYERS = 2
#: Chosen, so that the range holds about 80% of the measured peaks. Weights and optimiser state
#: are nearly exact, but quantised builds differ; the rest varies with the trainer.
LOW_WORKING = 0.6
HIGH_WORKING = 1.6
HIGH_RESIDENT = 1.15


@dataclass(frozen=True)
class Trainer(LanguageEngine):
    """All but the activations is sharded over the devices, as by FSDP."""

    trained_params: int | None = None
    """Where the adapters are not those of the recipe."""

    takes_turns = False

    @property
    def recipe(self) -> Recipe:
        assert self.plan.recipe, "only a plan with a recipe gets a trainer"
        return self.plan.recipe

    @cached_property
    def loaded_bytes(self) -> float:
        return transformers_bytes(self.plan)

    @cached_property
    def state_bytes(self) -> tuple[int, int]:
        """The optimiser's state, and the gradients that are not counted in it, over all devices."""
        model, recipe = self.plan.model, self.recipe
        if self.plan.job.task == "full":
            gradients = 0 if recipe.step_in_backward else 2 * model.total_params
            return model.total_params * OPTIMIZER_BYTES[recipe.optimizer], gradients
        trained = self.trained_params or adapter_params(model, recipe.rank or 0)
        return trained * ADAPTER_BYTES[recipe.optimizer], 0

    def need(self, gpu: Gpu | None, layout: Layout, context: int, batch: int) -> Need:
        """`batch` sequences are in each device's step."""
        model, devices = self.plan.model, layout.devices
        weights = self.loaded_bytes / devices
        optimizer, gradients = (part / devices for part in self.state_bytes)
        # Gradients grow as the backward pass frees the activations.
        working = max(context * batch * activation_bytes_per_token(model, self.recipe), gradients)
        if devices > 1:
            working += GATHERED_LAYERS * layer_bytes(model)
        resident_gib = (weights + optimizer) / GIB
        working_gib = working / GIB + STEP_RUNTIME_GIB
        return Need(
            weights_gib=weights / GIB,
            optimizer_gib=optimizer / GIB,
            working_gib=working_gib,
            low_gib=resident_gib + working_gib * LOW_WORKING,
            high_gib=resident_gib * HIGH_RESIDENT + working_gib * HIGH_WORKING,
        )


def adapter_params(model: Model, rank: int) -> int:
    """Rank times (inputs + outputs), over the attention and dense MLP matrices."""
    attention, hidden = model.attention, model.hidden
    widths = 4 * hidden + 2 * (attention.heads + attention.kv_heads) * attention.head_dim
    if mlp := model.experts.shared_intermediate if model.experts else model.intermediate:
        widths += 3 * (hidden + mlp)
    return rank * model.layers * widths


def activation_bytes_per_token(model: Model, recipe: Recipe) -> float:
    """What the forward pass keeps for the backward one, with the logits."""
    layer = 2 * (
        KEPT_PER_MLP_WIDTH * model.active_intermediate + KEPT_PER_HIDDEN_WIDTH * model.hidden
    )
    kept = {
        "none": layer * model.layers,
        "on-card": layer + 2 * model.hidden * model.layers,
        "offloaded": layer,
    }
    return kept[recipe.checkpointing] + LOSS_BYTES[recipe.loss] * model.vocab


def layer_bytes(model: Model) -> float:
    """The 16-bit weights of one layer."""
    params = model.params
    return 2 * (params.attention + params.dense_mlp + params.experts) / model.layers
