"""What a job asks of each card, in units that do not depend on the card's speed."""

from dataclasses import dataclass
from typing import NamedTuple

from gpuvs.analysis.sizing.footprint import kv_bytes, read_bytes_per_token
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.model import Model
from gpuvs.catalogue.records.weight_format import EngineId, WeightFormat

#: Datasheets give 8-bit formats twice the 16-bit rate. 4-bit formats are rated higher still, but
#: are given no more here: scaling and the work between the matrices do not shrink with them.
ACCELERATION = 2
NARROW_FORMATS = ("fp8", "fp4", "int8")

#: Each layer sums 16-bit activations across the cards twice, and a ring sends and receives each
#: value twice.
_LINK_BYTES_PER_VALUE = 2 * 2 * 4


class Terms(NamedTuple):
    """Amounts of work, or the seconds that a card takes for one unit of each."""

    memory: float = 0
    """Bytes read from the card's memory."""
    layers: float = 0
    """Layers passed through, each with its kernel launches."""
    arithmetic: float = 0
    """Floating-point operations."""
    link: float = 0
    """Bytes exchanged with other cards."""


def seconds(demand: Terms, costs: Terms) -> float:
    return sum(amount * cost for amount, cost in zip(demand, costs, strict=True))


def forward_flops(model: Model, depth: float) -> tuple[float, float]:
    """For one token with `depth` tokens before it: in the weight matrices, and in attention."""
    sliding = model.attention.sliding
    lookup = 0 if model.tied_embeddings else model.params.embedding
    seen = model.full_layers * depth + (
        sliding.layers * min(depth, sliding.window) if sliding else 0
    )
    return 2 * (model.active_params - lookup), attention_flops(model) * seen


def attention_flops(model: Model) -> int:
    """For one token to attend to one other, in one layer."""
    return 4 * model.attention.heads * model.attention.head_dim


def link_bytes_per_token(model: Model) -> int:
    return model.layers * model.hidden * _LINK_BYTES_PER_VALUE


def sequence_flops(model: Model, context: int) -> float:
    """The mean for a token of a whole sequence that is processed at once."""
    return sum(forward_flops(model, context / 2))


@dataclass(frozen=True)
class Inference:
    """An inference job on some number of cards."""

    job: Job
    model: Model
    format: WeightFormat
    engine: EngineId
    count: int
    accelerated: bool
    """The card's tensor units compute in the weights' own format, one of `NARROW_FORMATS`."""

    @property
    def shards(self) -> int:
        """Cards that work at the same time. Split by layer, they take turns."""
        return self.count if self.engine == "vllm" else 1

    def step(self, depth: float, prompt_tokens: float = 0, prompt_length: float = 0) -> Terms:
        """One new token for every user, and `prompt_tokens` of prompts of `prompt_length`."""
        users = self.job.batch
        cache = kv_bytes(self.model, self.job.kv_cache, int(depth), tensor_parallel=self.shards)
        flops = users * self._flops(depth) + prompt_tokens * self._flops(prompt_length / 2)
        return self._pass(users, users * cache, flops, users + prompt_tokens)

    def prompt(self) -> Terms:
        """Reading one prompt that fills the context."""
        tokens = self.job.context
        return self._pass(tokens, 0, tokens * self._flops(tokens / 2), tokens)

    def serving(self, prompt_length: float) -> Terms:
        """The mean step over whole requests, each step bearing its share of the prompts."""
        context = self.job.context
        share = prompt_length / (context - prompt_length)
        return self.step((prompt_length + context) / 2, self.job.batch * share, prompt_length)

    def _flops(self, depth: float) -> float:
        matrices, attention = forward_flops(self.model, depth)
        return matrices / (ACCELERATION if self.accelerated else 1) + attention

    def _pass(self, routed: int, cache_bytes: float, flops: float, tokens: float) -> Terms:
        model, shards = self.model, self.shards
        weights = read_bytes_per_token(model, self.format, routed, self.engine)
        exchanged = tokens * link_bytes_per_token(model)
        return Terms(
            memory=weights / shards + cache_bytes,
            layers=model.layers,
            arithmetic=flops / shards,
            link=exchanged * (shards - 1) / shards,
        )
