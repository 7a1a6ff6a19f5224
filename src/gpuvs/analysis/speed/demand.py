"""What a job asks of each device, in amounts that do not depend on the device's speed."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

from gpuvs.analysis.sizing.engines.base import pass_bytes_per_token
from gpuvs.analysis.sizing.footprint import kv_read_bytes, read_bytes_per_token
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.model import Model

#: The speed of narrow formats over that of 16 bits. Datasheets give 4-bit formats four times, but
#: scaling and the work between the matrices do not shrink with them.
ACCELERATION: Mapping[str | None, float] = {"fp8": 2, "int8": 2, "fp4": 3}
#: Each layer sums 16-bit activations across the cards twice, and a ring sends and receives each
#: value twice.
LINK_BYTES_PER_VALUE = 2 * 2 * 4
#: The forward and backward passes, in forward passes. Adapters skip the weights' gradients, but
#: repeat the forward pass instead of keeping it.
TRAINING_PASSES = 3
#: Between the four-bit formats, with their scales, and the six-bit ones.
_NARROW_BITS = 6
#: GGUF's K-quants and I-quants, by the names that llama.cpp gives them.
_PACKED = re.compile(r"q\d_k|iq\d")


class Demand(NamedTuple):
    """Amounts of work, for one device. Its time is the sum of each amount times its cost."""

    weights: float = 0
    """Bytes of weights read."""
    cache: float = 0
    """Bytes of KV cache read."""
    activations: float = 0
    """Bytes written and read between the matrices."""
    narrow_weights: float = 0
    """Bytes of `weights` that hold about four bits each, whose kernels read more slowly."""
    passes: float = 0
    """Passes through the model, each of which is scheduled and launched."""
    layers: float = 0
    """Layers passed through, each with its kernel launches."""
    routed_layers: float = 0
    """Those of them that pick experts."""
    recurrent_layers: float = 0
    """Those of them that update a state in place of a cache."""
    sequences: float = 0
    """Sequences that a token is sampled for."""
    generating: float = 0
    """Operations in the weight matrices, for generated tokens."""
    unpacking: float = 0
    """Weights unpacked from a format with nested scales or a code book."""
    attending: float = 0
    """Operations in attention, for generated tokens."""
    matrices: float = 0
    """Operations in the weight matrices, for tokens that are processed in bulk."""
    experts: float = 0
    """Those of them that are in routed experts, whose matrices are small."""
    attention: float = 0
    """Operations in attention, for tokens that are processed in bulk."""
    recurrence: float = 0
    """Bytes of recurrent state updated, for tokens that are processed in bulk."""
    exchanges: float = 0
    """Layers at which the devices wait for each other."""
    link: float = 0
    """Bytes exchanged with other devices."""


@dataclass(frozen=True)
class Passes:
    """The passes through a plan's model, on `shards` devices that work at the same time."""

    plan: Plan
    shards: int = 1
    acceleration: float = 1
    size: float = 1
    """The weights' size over that of the plan's format, for a file that mixes formats."""

    def step(self, users: float, depth: float, prompts: float = 0, length: float = 0) -> Demand:
        """A token for each user at `depth`, and `prompts` tokens of prompts of `length`."""
        plan, shards = self.plan, self.shards
        cache = kv_read_bytes(plan.model, plan.job.kv_cache, depth, tensor_parallel=shards)
        return self._passes(1, users, prompts, length / 2)._replace(
            cache=users * cache,
            sequences=users,
            generating=users * self._flops[0] / shards,
            unpacking=self._flops[0] / 2 / shards if _PACKED.match(plan.format.id) else 0,
            attending=users * attention_flops(plan.model, depth) / shards,
        )

    def serving(self, users: float, input_tokens: float, output_tokens: float) -> Demand:
        """The mean step under steady load, in which each step bears its share of the prompts."""
        prompts = users * input_tokens / output_tokens
        return self.step(users, input_tokens + output_tokens / 2, prompts, input_tokens)

    def among_others(self, users: float, input_tokens: float, output_tokens: float) -> Demand:
        """The step as a user sees it, whose own prompt was read before the first token."""
        prompts = (users - 1) * input_tokens / output_tokens
        return self.step(users, input_tokens + output_tokens / 2, prompts, input_tokens)

    def prompt(self, tokens: float, chunk: int, depth: float = 0) -> Demand:
        """Reading `tokens` that follow `depth` others, `chunk` at a time."""
        return self._passes(ceil(tokens / chunk), 0, tokens, depth + tokens / 2)

    def training(self, sequences: int, context: int) -> Demand:
        """One step over `sequences` on each device. Sharded weights are gathered for each pass."""
        tokens, shards = TRAINING_PASSES * sequences * context, self.shards
        alone = Passes(self.plan)._passes(TRAINING_PASSES, 0, tokens, context / 2)
        return alone._replace(link=alone.weights * (shards - 1) / shards)

    def _passes(self, passes: int, users: float, bulk: float, depth: float) -> Demand:
        plan, model, shards = self.plan, self.plan.model, self.shards
        tokens, layers = users + bulk, passes * model.layers
        # Prompts come in bursts, so the users' tokens alone pick the experts of most steps.
        routed = ceil(users or bulk / passes)
        weights = read_bytes_per_token(model, plan.format, routed, plan.engine.id) * self.size
        (matrices, experts), linear = self._flops, model.attention.linear
        # Only a prompt's last token goes through the output matrix.
        unscored = 0 if plan.recipe else self._output_flops
        exchanged = tokens * model.layers * model.hidden * LINK_BYTES_PER_VALUE
        narrow = plan.format.bits_per_weight < _NARROW_BITS
        return Demand(
            weights=passes * weights / shards,
            activations=bulk * model.layers * pass_bytes_per_token(model) / shards,
            narrow_weights=passes * weights / shards if narrow else 0,
            passes=passes,
            layers=layers,
            routed_layers=layers if model.experts else 0,
            recurrent_layers=passes * linear.layers if linear else 0,
            matrices=bulk * (matrices - unscored) / shards,
            experts=bulk * experts / shards,
            attention=bulk * attention_flops(model, depth) / shards,
            recurrence=bulk * linear.state_bytes / shards if linear else 0,
            exchanges=layers if shards > 1 else 0,
            link=exchanged * (shards - 1) / shards,
        )

    @property
    def _output_flops(self) -> float:
        """It stays at 16 bits in the narrow formats."""
        params = self.plan.model.params
        return 2 * (params.lm_head or params.embedding)

    @cached_property
    def _flops(self) -> tuple[float, float]:
        """For one token, as if at 16 bits: in all the matrices, and in the routed experts."""
        model = self.plan.model
        share = model.experts.per_token / model.experts.count if model.experts else 0
        experts = 2 * model.params.experts * share
        rest = 2 * (model.active_params - model.lookup_params) - experts - self._output_flops
        rest /= 1 if self.plan.format.covers == "experts" else self.acceleration
        experts /= self.acceleration
        return rest + experts + self._output_flops, experts


def acceleration(plan: Plan, gpu: Gpu) -> float:
    """Above 1 where the card's tensor units compute in the weights' own narrow format."""
    needed = plan.format.engines[plan.engine.id].tensor_format
    return ACCELERATION.get(needed, 1) if needed and gpu.features[needed] else 1


def attention_flops(model: Model, depth: float) -> float:
    """For one token with `depth` tokens before it."""
    attention = model.attention
    seen = model.full_layers * depth
    if sparse := attention.sparse:
        seen -= sparse.layers * max(0, depth - sparse.top_k)
    if sliding := attention.sliding:
        seen += sliding.layers * min(depth, sliding.window)
    for group in attention.compressed:
        seen += group.layers * min(depth / group.ratio, group.top_k or depth)
    return 4 * attention.heads * attention.head_dim * seen
