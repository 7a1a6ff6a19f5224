"""The peak of a training run."""

from gpuvs.analysis.sizing import constants
from gpuvs.analysis.sizing.footprint import GIB, weight_bytes
from gpuvs.analysis.sizing.need import Need
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.recipe import Recipe


def training_need(
    plan: Plan, recipe: Recipe, devices: int, tokens: int, trained_params: int | None = None
) -> Need:
    """For `tokens` in a step on each device. All but the activations is sharded, as by FSDP."""
    model = plan.model
    weights = weight_bytes(model, plan.format, plan.engine.id) / devices
    optimizer, gradients = (part / devices for part in state_bytes(plan, recipe, trained_params))
    # Gradients grow as the backward pass frees the activations.
    working = max(tokens * activation_bytes_per_token(model, recipe), gradients)
    if devices > 1:
        working += constants.GATHERED_LAYERS * layer_bytes(model)
    resident_gib = (weights + optimizer) / GIB
    working_gib = working / GIB + constants.TRAINING_RUNTIME_GIB
    return Need(
        weights_gib=weights / GIB,
        optimizer_gib=optimizer / GIB,
        working_gib=working_gib,
        low_gib=resident_gib + working_gib * constants.TRAINING_LOW_WORKING,
        high_gib=resident_gib * constants.TRAINING_HIGH_RESIDENT
        + working_gib * constants.TRAINING_HIGH_WORKING,
    )


def state_bytes(plan: Plan, recipe: Recipe, trained_params: int | None = None) -> tuple[int, int]:
    """The optimiser's state, and the gradients that are not counted in it, over all devices."""
    model = plan.model
    if plan.job.task == "full":
        gradients = 0 if recipe.step_in_backward else 2 * model.total_params
        return model.total_params * constants.OPTIMIZER_BYTES[recipe.optimizer], gradients
    trained = trained_params or adapter_params(model, recipe.rank or 0)
    return trained * constants.ADAPTER_BYTES[recipe.optimizer], 0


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
        constants.KEPT_PER_MLP_WIDTH * model.active_intermediate
        + constants.KEPT_PER_HIDDEN_WIDTH * model.hidden
    )
    kept = {
        "none": layer * model.layers,
        "on-card": layer + 2 * model.hidden * model.layers,
        "offloaded": layer,
    }
    return kept[recipe.checkpointing] + constants.LOSS_BYTES[recipe.loss] * model.vocab


def layer_bytes(model: Model) -> float:
    """The 16-bit weights of one layer."""
    params = model.params
    return 2 * (params.attention + params.dense_mlp + params.experts) / model.layers
