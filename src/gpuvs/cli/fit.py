"""`gpuvs fit`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from gpuvs.errors import SettingError

_Name = str | None


def fit(
    model: Annotated[
        str, typer.Argument(metavar="MODEL", help="A language, image or video model.")
    ],
    gpu: Annotated[
        list[str] | None, typer.Option(help="A card to show in detail. Repeat it for more.")
    ] = None,
    task: Annotated[_Name, typer.Option(help="inference (default), lora, qlora or full.")] = None,
    engine: Annotated[_Name, typer.Option(help="vllm, llama.cpp, mlx or transformers.")] = None,
    weights: Annotated[_Name, typer.Option(help="A format: bf16, fp8, awq4, q4_k_m...")] = None,
    kv_cache: Annotated[_Name, typer.Option(help="fp16 (default), fp8 or q8_0.")] = None,
    context: Annotated[
        int | None, typer.Option(help="Tokens in a sequence. By default 8192, or 2048 in training.")
    ] = None,
    batch: Annotated[
        int | None, typer.Option(help="Concurrent users, or sequences in a training step.")
    ] = None,
    input_tokens: Annotated[
        int | None, typer.Option(help="The length of a request's prompt.")
    ] = None,
    output_tokens: Annotated[
        int | None, typer.Option(help="That of its answer. The context defaults to their sum.")
    ] = None,
    min_tokens_per_s: Annotated[
        float | None, typer.Option(help="A target: the speed that each user must get.")
    ] = None,
    max_ttft_s: Annotated[
        float | None, typer.Option(help="A target: the longest wait for a first token.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(help="Cards. By default the fewest that hold the job, up to 8.")
    ] = None,
    replicas: Annotated[
        int | None, typer.Option(help="With --gpu: copies of those cards, which share the users.")
    ] = None,
    recipe: Annotated[
        _Name, typer.Option(help="A training recipe, or an image model's setup.")
    ] = None,
    utilization: Annotated[
        float | None, typer.Option(help="vLLM's share of a card's memory. By default 0.9.")
    ] = None,
    memory_gb: Annotated[
        float | None, typer.Option(help="With --gpu: one of a unified machine's sizes.")
    ] = None,
    ram_gb: Annotated[
        float | None, typer.Option(help="The computer's RAM, into which llama.cpp may offload.")
    ] = None,
    ram: Annotated[
        _Name, typer.Option(help="Its kind, such as DDR4-3200. By default dual-channel DDR5.")
    ] = None,
    ram_bandwidth_gb_s: Annotated[
        float | None, typer.Option(help="Its bandwidth, in place of its kind.")
    ] = None,
    gpu_layers: Annotated[
        int | None, typer.Option(help="llama.cpp's -ngl. By default the best split is found.")
    ] = None,
    cpu_moe_layers: Annotated[int | None, typer.Option(help="llama.cpp's --n-cpu-moe.")] = None,
    beside: Annotated[
        list[str] | None, typer.Option(help="With --gpu: another card in the same machine.")
    ] = None,
    mode: Annotated[str, typer.Option(help="rent or buy.")] = "rent",
    by: Annotated[str, typer.Option(help="The order: value, price or speed.")] = "value",
    budget: Annotated[
        float | None, typer.Option(help="An hour or for the whole machine, in the site's unit.")
    ] = None,
    cards_only: Annotated[
        bool, typer.Option("--cards-only", help="Price the cards alone: you have the computer.")
    ] = False,
    audience: Annotated[_Name, typer.Option(help="Only desk or datacenter GPUs.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Say which cards run a model, how many it takes, how fast it is and what it costs.

    Example: gpuvs fit "llama 70b" --weights q4_k_m --context 32768
    """
    from gpuvs.analysis import queries
    from gpuvs.analysis.sizing.host import Host
    from gpuvs.cli import fit_details, fit_json, fit_report
    from gpuvs.publish.project import Project

    catalogue = Project.at(Path()).catalogue()
    survey = queries.survey_for(catalogue, *gpu or (), *beside or ())
    options = {"task": task, "engine": engine, "weights": weights, "kv_cache": kv_cache}
    numbers = {"context": context, "batch": batch, "utilization": utilization}
    numbers |= {"gpu_layers": gpu_layers, "cpu_moe_layers": cpu_moe_layers}
    numbers |= {"input_tokens": input_tokens, "output_tokens": output_tokens}
    numbers |= {"min_tokens_per_s": min_tokens_per_s, "max_ttft_s": max_ttft_s}
    given = {name: value for name, value in (options | numbers).items() if value is not None}
    work = queries.usual_work(catalogue, model, recipe, given)
    if ram_gb is None and (ram, ram_bandwidth_gb_s) != (None, None):
        raise SettingError("ram_gb", "the kind of RAM is given without its size; add --ram-gb")
    host = None if ram_gb is None else Host(ram_gb, ram_bandwidth_gb_s, ram)
    machine = queries.Machine(count, host, memory_gb, beside or (), cards_only, replicas)
    if gpu:
        rows = [queries.row_named(survey, work, name, machine, mode, by) for name in gpu]
    elif memory_gb is not None or beside or replicas is not None:
        field = "beside" if beside else "memory_gb" if replicas is None else "replicas"
        raise SettingError(field, "it describes one machine; name that with --gpu")
    else:
        limit = budget and catalogue.currency.to_usd(budget)
        ranking = queries.rank_work(survey, work, mode, by, limit, audience, machine)
        rows = [*ranking, *ranking.off_target, *ranking.ruled_out]
    # Whoever names a card and no count is first asking about that one card.
    alone = {
        row: survey.assessor.assess(work, replace(row.estimate.setup, count=1))
        for row in rows
        if gpu and row.count > 1 and count is None and not (beside or work.service)
    }
    if as_json:
        nearest = None if gpu else ranking.nearest
        typer.echo(
            fit_json.answer(work, rows, catalogue.currency, alone, nearest, with_remedies=bool(gpu))
        )
    elif gpu:
        fit_details.print_details(work, rows, gpu, catalogue, alone)
    else:
        fit_report.print_ranking(work, ranking, survey.market.date, catalogue)
