"""`gpuvs fit`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from gpuvs.errors import SettingError

_USUAL_CONTEXT = {"inference": 8192, "training": 2048}

_Name = str | None


def fit(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="A language or image model.")],
    gpu: Annotated[
        list[str] | None, typer.Option(help="A card to show in detail. Repeat it for more.")
    ] = None,
    task: Annotated[_Name, typer.Option(help="inference (default), lora, qlora or full.")] = None,
    engine: Annotated[_Name, typer.Option(help="vllm, llama.cpp or transformers.")] = None,
    weights: Annotated[_Name, typer.Option(help="A format: bf16, fp8, awq4, q4_k_m...")] = None,
    kv_cache: Annotated[_Name, typer.Option(help="fp16 (default), fp8 or q8_0.")] = None,
    context: Annotated[
        int | None, typer.Option(help="Tokens in a sequence. By default 8192, or 2048 in training.")
    ] = None,
    batch: Annotated[
        int | None, typer.Option(help="Concurrent users, or sequences in a training step.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(help="Cards. By default the fewest that hold the job, up to 8.")
    ] = None,
    recipe: Annotated[
        _Name, typer.Option(help="A training recipe, or an image model's setup.")
    ] = None,
    utilization: Annotated[
        float | None, typer.Option(help="vLLM's share of a card's memory. By default 0.9.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Say which cards run a model, how many it takes, how fast it is and what it costs.

    Example: gpuvs fit "llama 70b" --weights q4_k_m --context 32768
    """
    from dataclasses import replace

    from gpuvs.analysis import shortlist
    from gpuvs.analysis.market.prices import Market
    from gpuvs.catalogue.loading.loader import load
    from gpuvs.catalogue.plan import plan_for
    from gpuvs.catalogue.records.job import Job
    from gpuvs.catalogue.records.model import ImageModel
    from gpuvs.cli import fit_json, fit_report
    from gpuvs.pages.selection import select
    from gpuvs.publish.project import Project

    settings = Project.at(Path()).settings().for_any_question()
    catalogue = select(load(Path()), settings)
    market, found = Market(catalogue, settings.thresholds), catalogue.find_model(model)
    options: dict[str, Any] = {"task": task, "engine": engine, "weights": weights}
    options |= {
        "kv_cache": kv_cache,
        "context": context,
        "batch": batch,
        "utilization": utilization,
    }
    given = {name: value for name, value in options.items() if value is not None}

    if isinstance(found, ImageModel):
        if refused := [*given, *(["count"] if count not in (None, 1) else [])]:
            remedy = f"choose among {', '.join(found.setups)} with --recipe"
            message = f"{found.name} runs on one card, as it was measured; {remedy}"
            raise SettingError(refused[0], message)
        setup = found.default_setup if recipe is None else recipe
        cards = shortlist.image_shortlist(catalogue, market, found, setup, gpu)
        if as_json:
            typer.echo(fit_json.image_answer(found, setup, cards))
        else:
            fit_report.print_image_answer(found, setup, cards)
        return

    usual = _USUAL_CONTEXT["training" if task and task.lower() != "inference" else "inference"]
    job = Job(found.id, context=min(usual, found.max_context), recipe=recipe)
    plan = plan_for(catalogue, replace(job, **given))
    if gpu:
        listed = [shortlist.candidate(catalogue, market, plan.job, name, count) for name in gpu]
    else:
        listed = shortlist.shortlist(catalogue, market, plan.job, count)
    if as_json:
        typer.echo(fit_json.answer(plan, listed))
    else:
        fit_report.print_answer(plan, listed, names=gpu or (), priced_on=market.date)
