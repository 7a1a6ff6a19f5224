"""Counts the parameters of vision and audio towers, with their projections."""

from collections.abc import Callable

from gpuvs.importers.models.config import Config, ConfigSection
from gpuvs.importers.models.designs import Tower

_CHANNELS = 3


def tower_params(config: Config) -> int:
    vision, audio = config.section("vision_config"), config.section("audio_config")
    tower, hidden = config.design.vision, config.hidden
    total = _TOWERS[tower](vision, hidden) if tower and vision.values else 0
    return total + (_gemma4_audio(audio, hidden) if audio.values else 0)


def _siglip(tower: ConfigSection, text_hidden: int) -> int:
    """Exact, with biases and norms."""
    width, mlp = tower.size("hidden_size"), tower.size("intermediate_size")
    layer = 4 * width * (width + 1) + (2 * width + 1) * mlp + 5 * width
    patch = tower.size("patch_size")
    positions = (tower.size("image_size") // patch) ** 2
    embedding = (_CHANNELS * patch**2 + 1 + positions) * width
    return tower.size("num_hidden_layers") * layer + embedding + (3 + text_hidden) * width


def _gemma4(tower: ConfigSection, text_hidden: int) -> int:
    """The matrices alone. Positions have a table for each axis."""
    width = tower.size("hidden_size")
    layer = 4 * width**2 + 3 * width * tower.size("intermediate_size")
    inputs = _CHANNELS * tower.size("patch_size") ** 2 + 2 * tower.size("position_embedding_size")
    return tower.size("num_hidden_layers") * layer + (inputs + text_hidden) * width


def _qwen(tower: ConfigSection, text_hidden: int) -> int:
    """The matrices alone. Neighbouring patches are merged by an MLP on the way out."""
    width = tower.size("hidden_size")
    layer = 4 * width**2 + 2 * width * tower.size("intermediate_size")
    pixels = _CHANNELS * tower.size("temporal_patch_size") * tower.size("patch_size") ** 2
    merged = width * tower.size("spatial_merge_size") ** 2
    merger = merged * (merged + tower.size("out_hidden_size", default=text_hidden))
    embedding = (pixels + tower.size("num_position_embeddings")) * width
    return tower.size("depth") * layer + embedding + merger


def _gemma4_unified(tower: ConfigSection, text_hidden: int) -> int:
    """Patches are projected straight into the language model."""
    patch = tower.size("patch_size") * tower.size("pooling_kernel_size")
    inputs = _CHANNELS * patch**2 + 2 * tower.size("mm_posemb_size")
    return inputs * tower.size("mm_embed_dim") + tower.size("output_proj_dims") * text_hidden


def _gemma4_audio(tower: ConfigSection, text_hidden: int) -> int:
    """The matrices alone. The unified model has just a projection."""
    if tower.flag("audio_embed_dim"):
        return tower.size("audio_embed_dim") * text_hidden
    width, output = tower.size("hidden_size"), tower.size("output_proj_dims", default=1536)
    # A Conformer layer: 5 squares in attention, 8 in each of two MLPs, 3 around the convolution.
    return (24 * tower.size("num_hidden_layers") + 1) * width**2 + output * (width + text_hidden)


def _llama4(tower: ConfigSection, text_hidden: int) -> int:
    """The matrices alone."""
    width, mlp = tower.size("hidden_size"), tower.size("intermediate_size")
    layers = tower.size("num_hidden_layers") * (4 * width**2 + 2 * width * mlp)
    adapter = mlp * tower.size("projector_input_dim") + tower.size("projector_output_dim") ** 2
    embedding = _CHANNELS * tower.size("patch_size") ** 2 * width
    return layers + embedding + adapter + tower.size("vision_output_dim") * text_hidden


def _pixtral(tower: ConfigSection, text_hidden: int) -> int:
    """The matrices alone, with patches merged four at a time."""
    width = tower.size("hidden_size")
    layer = 4 * width**2 + 3 * width * tower.size("intermediate_size")
    embedding = _CHANNELS * tower.size("patch_size") ** 2 * width
    projector = 4 * width**2 + text_hidden * (width + text_hidden)
    return tower.size("num_hidden_layers") * layer + embedding + projector


def _moonvit(tower: ConfigSection, text_hidden: int) -> int:
    """The layers' matrices and the merger, which takes four patches at a time."""
    width = tower.size("vt_hidden_size", "hidden_size")
    mlp = tower.size("vt_intermediate_size", "intermediate_size")
    layer = width * (4 * tower.size("qkv_hidden_size", default=width) + 2 * mlp)
    layers = tower.size("vt_num_hidden_layers", "num_hidden_layers")
    return layers * layer + 4 * width * (4 * width + text_hidden)


def _glm(tower: ConfigSection, _text_hidden: int) -> int:
    """The matrices alone. A convolution merges patches, and a gated MLP follows it."""
    width, output = tower.size("hidden_size"), tower.size("out_hidden_size")
    layer = 4 * width**2 + 3 * width * tower.size("intermediate_size")
    pixels = _CHANNELS * tower.size("temporal_patch_size") * tower.size("patch_size") ** 2
    merged = width * tower.size("spatial_merge_size") ** 2
    merger = output * (merged + output + 3 * tower.size("projection_intermediate_size"))
    return tower.size("depth") * layer + pixels * width + merger


_TOWERS: dict[Tower, Callable[[ConfigSection, int], int]] = {
    "siglip": _siglip,
    "gemma4": _gemma4,
    "gemma4-unified": _gemma4_unified,
    "qwen": _qwen,
    "llama4": _llama4,
    "pixtral": _pixtral,
    "moonvit": _moonvit,
    "glm": _glm,
}
