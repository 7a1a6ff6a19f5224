"""Counts the parameters of a model's vision tower, with its projection into the language model."""

from gpuvs.importers.models.config import Config, Section

_CHANNELS = 3


def vision_params(config: Config) -> int:
    if config.vision is None or config.design.vision is None:
        return 0
    count = {"siglip": _siglip, "gemma4": _gemma4, "qwen": _qwen}[config.design.vision]
    return count(config.vision, config.hidden)


def _siglip(tower: Section, text_hidden: int) -> int:
    """Exact, with biases and norms."""
    width, mlp = tower.size("hidden_size"), tower.size("intermediate_size")
    layer = 4 * width * (width + 1) + (2 * width + 1) * mlp + 5 * width
    patch = tower.size("patch_size")
    positions = (tower.size("image_size") // patch) ** 2
    embedding = (_CHANNELS * patch**2 + 1 + positions) * width
    return tower.size("num_hidden_layers") * layer + embedding + (3 + text_hidden) * width


def _gemma4(tower: Section, text_hidden: int) -> int:
    """The matrices alone. Positions have a table for each axis."""
    width = tower.size("hidden_size")
    layer = 4 * width**2 + 3 * width * tower.size("intermediate_size")
    inputs = _CHANNELS * tower.size("patch_size") ** 2 + 2 * tower.size("position_embedding_size")
    return tower.size("num_hidden_layers") * layer + (inputs + text_hidden) * width


def _qwen(tower: Section, text_hidden: int) -> int:
    """The matrices alone. Neighbouring patches are merged by an MLP on the way out."""
    width = tower.size("hidden_size")
    layer = 4 * width**2 + 2 * width * tower.size("intermediate_size")
    pixels = _CHANNELS * tower.size("temporal_patch_size") * tower.size("patch_size") ** 2
    merged = width * tower.size("spatial_merge_size") ** 2
    merger = merged * (merged + tower.size("out_hidden_size", default=text_hidden))
    embedding = (pixels + tower.size("num_position_embeddings")) * width
    return tower.size("depth") * layer + embedding + merger
