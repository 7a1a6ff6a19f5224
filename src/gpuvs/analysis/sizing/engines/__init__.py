"""An object for each engine. No other module compares engines' names."""

from gpuvs.analysis.sizing.engines.base import Engine, LanguageEngine
from gpuvs.analysis.sizing.engines.diffusers import Diffusers, LoraTrainer
from gpuvs.analysis.sizing.engines.llama_cpp import LlamaCpp
from gpuvs.analysis.sizing.engines.mlx import Mlx
from gpuvs.analysis.sizing.engines.trainer import Trainer
from gpuvs.analysis.sizing.engines.transformers import Transformers
from gpuvs.analysis.sizing.engines.vllm import Vllm
from gpuvs.catalogue.plan import ImagePlan, Plan

__all__ = ["Engine", "LanguageEngine", "engine_for", "language_engine"]

_INFERENCE: dict[str, type[LanguageEngine]] = {
    "vllm": Vllm,
    "llama.cpp": LlamaCpp,
    "mlx": Mlx,
    "transformers": Transformers,
}


def engine_for(plan: Plan | ImagePlan) -> Engine:
    if isinstance(plan, ImagePlan):
        return LoraTrainer(plan) if plan.trains else Diffusers(plan)
    return language_engine(plan)


def language_engine(plan: Plan) -> LanguageEngine:
    return Trainer(plan) if plan.recipe else _INFERENCE[plan.engine.id](plan)
