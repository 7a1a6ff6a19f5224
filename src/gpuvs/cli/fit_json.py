"""The answers of `gpuvs fit --json`. What is unknown is null."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from gpuvs.analysis.market.prices import Rent
from gpuvs.analysis.shortlist import Candidate, ImageCandidate
from gpuvs.analysis.sizing import Memory
from gpuvs.analysis.sizing.support import Support
from gpuvs.analysis.speed import Speed
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.model import ImageModel

_Object = dict[str, object]


def answer(plan: Plan, candidates: Sequence[Candidate]) -> str:
    version = plan.engine.release
    gpus = [_candidate(found) for found in candidates]
    return json.dumps({"job": asdict(plan.job), "engine_version": version, "gpus": gpus}, indent=2)


def image_answer(model: ImageModel, setup: str, candidates: Sequence[ImageCandidate]) -> str:
    gpus = [
        {
            "gpu": found.gpu.id,
            "name": found.gpu.name,
            **_support(found.support),
            "fit": found.fit.verdict,
            "count": found.fit.count,
            "memory": _memory(found.fit.memory),
            "rent": _rent(found.rent),
        }
        for found in candidates
    ]
    return json.dumps({"job": {"model": model.id, "setup": setup}, "gpus": gpus}, indent=2)


def _candidate(found: Candidate) -> _Object:
    result = found.estimate
    return {
        "gpu": result.gpu.id,
        "name": result.gpu.name,
        "assumed_variant": result.assumed_variant,
        **_support(result.support_detail),
        "driver_ending": found.driver_ending,
        "fit": result.fit,
        "count": result.count,
        "layout": asdict(result.layout),
        "memory": _memory(result.memory),
        "longest_context": result.longest_context,
        "most_users": result.most_users,
        "decode_tokens_per_s": _speed(result.decode_tokens_per_s),
        "total_tokens_per_s": _speed(result.total_tokens_per_s),
        "prompt_tokens_per_s": _speed(result.prompt_tokens_per_s),
        "training_tokens_per_s": _speed(result.training_tokens_per_s),
        "rent": _rent(found.rent),
        "usd_per_million_tokens": found.usd_per_million_tokens,
    }


def _support(support: Support) -> _Object:
    return {
        "support": support.status,
        "last_version": support.last_version,
        "support_detail": {
            "software": support.software.id,
            "feature": support.feature,
            "accelerated": support.accelerated,
            "note": support.note,
            "source": support.source.title if support.source else None,
            "url": support.url,
            "as_of": support.as_of,
        },
    }


def _memory(memory: Memory) -> _Object:
    return {"total_gib": memory.total_gib, **asdict(memory)}


def _speed(speed: Speed | None) -> _Object | None:
    return asdict(speed) if speed else None


def _rent(rent: Rent | None) -> _Object | None:
    if rent is None:
        return None
    return {
        "median_usd_per_gpu_hour": rent.median,
        "lowest_usd_per_gpu_hour": rent.lowest,
        "providers": len(rent.offers),
        "date": rent.newest.isoformat(),
    }
