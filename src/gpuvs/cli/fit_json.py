"""The answers of `gpuvs fit --json`. What is unknown is null."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from gpuvs.analysis.assessment import Assessment, Remedy
from gpuvs.analysis.market.cost import Row
from gpuvs.analysis.market.prices import Rent
from gpuvs.analysis.sizing.memory import Memory
from gpuvs.analysis.sizing.support import Support
from gpuvs.analysis.speed import Speed
from gpuvs.analysis.work import Work
from gpuvs.catalogue.plan import ImagePlan, Plan
from gpuvs.catalogue.records.currency import Currency
from gpuvs.catalogue.records.gpu import SIZE

_Object = dict[str, object]


def answer(
    work: Work,
    rows: Sequence[Row],
    currency: Currency,
    alone: Mapping[Row, Assessment],
    nearest: Row | None,
    with_remedies: bool,
) -> str:
    """`alone` has one card's answer for the rows that were given more."""
    asked: _Object = {}
    if isinstance(plan := work.plan, Plan):
        asked = {"job": asdict(plan.job), "engine_version": plan.release}
    elif isinstance(plan, ImagePlan):
        asked = {"job": {"model": plan.model.id, "task": plan.job.task, "setup": plan.setup}}
    entries = [_row(row, currency) for row in rows]
    for entry, row in zip(entries, rows, strict=True) if with_remedies else ():
        entry["remedies"] = list(map(_remedy, row.estimate.remedies))
        entry["one_card"] = _one_card(alone[row]) if row in alone else None
    listed = {"gpus": entries, "nearest": nearest and _row(nearest, currency)}
    return json.dumps({**asked, "currency": currency.code, **listed}, indent=2)


def _one_card(found: Assessment) -> _Object:
    memory, remedies = found.memory and _memory(found.memory), map(_remedy, found.remedies)
    return {"fit": found.fit, "memory": memory, "remedies": list(remedies)}


def _remedy(remedy: Remedy) -> _Object:
    found = remedy.estimate
    return {
        "change": remedy.change,
        "job": asdict(remedy.job),
        "gpu": remedy.gpu.id,
        "memory_gb": remedy.memory_gb,
        "count": remedy.count,
        **_machine(found),
        "fit": found.fit,
        "speed": _speed(found.speed),
        "command": found.command,
    }


def _machine(found: Assessment) -> _Object:
    host = found.setup.host
    return {"beside": [gpu.id for gpu in found.setup.beside], "host": host and asdict(host)}


def _row(row: Row, currency: Currency) -> _Object:
    found = row.estimate
    return {
        "gpu": row.gpu.id,
        "name": row.gpu.name,
        "memory_gb": row.gpu.numbers[SIZE],
        "assumed_variant": found.assumed_variant,
        **(_support(found.support_detail) if found.support_detail else {}),
        "fit": found.fit,
        "obstacle": found.obstacle,
        "caveats": row.caveats,
        "count": row.count,
        "replicas": row.replicas,
        **_machine(found),
        "layout": asdict(found.layout),
        "memory": found.memory and _memory(found.memory),
        "longest_context": found.longest_context,
        "most_users": found.most_users,
        "running_users": found.running_users,
        "speed": _speed(row.speed),
        "slowdown": found.slowdown and found.slowdown._asdict(),
        "decode_tokens_per_s": _speed(found.decode_tokens_per_s),
        "total_tokens_per_s": _speed(found.total_tokens_per_s),
        "ttft_s": found.ttft_s and found.ttft_s._asdict(),
        "prompt_tokens_per_s": _speed(found.prompt_tokens_per_s),
        "training_tokens_per_s": _speed(found.training_tokens_per_s),
        "command": found.command,
        "rent": rent_of(row.prices.rent, currency),
        "provider": row.offer and row.offer.provider,
        "instance": row.instance,
        "price_per_hour": row.usd_per_hour and round(currency.from_usd(row.usd_per_hour), 5),
        "usd_per_hour": row.usd_per_hour if row.in_dollars else None,
        "usd_per_million_tokens": row.usd_per_million_tokens if row.in_dollars else None,
        "outlay_usd": row.outlay_usd,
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
    if speed is None:
        return None
    return {"low": speed.low, "mid": speed.mid, "high": speed.high, "basis": speed.basis}


def rent_of(rent: Rent | None, currency: Currency) -> _Object | None:
    if rent is None:
        return None
    return {
        "median_usd_per_gpu_hour": round(rent.median, 6) if rent.in_dollars else None,
        "lowest_usd_per_gpu_hour": rent.lowest if rent.in_dollars else None,
        "price_per_gpu_hour": round(currency.from_usd(rent.median), 5),
        "partition": rent.option and rent.option.partition,
        "note": rent.option and rent.option.note,
        "providers": len(rent.offers),
        "date": rent.newest.isoformat(),
    }
