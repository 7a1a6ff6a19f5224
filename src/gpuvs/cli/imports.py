"""`gpuvs import prices`, `benchmarks` and `model`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from gpuvs.errors import GpuvsError
from gpuvs.files.plain import printable

if TYPE_CHECKING:
    from gpuvs.files.sheets import SheetLayout
    from gpuvs.importers.runner import Importer, Report

app = typer.Typer(
    help="Bring outside data into data/, from a file or a URL.\n\nExample: gpuvs import prices",
    no_args_is_help=True,
)


_TIMEOUT_S = 15.0
DryRun = Annotated[bool, typer.Option("--dry-run", help="Report, but write nothing.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print what was read and skipped as JSON.")]
Timeout = Annotated[
    float, typer.Option(min=0.01, max=3600, metavar="SECONDS", help="For each of three tries.")
]
DateOrder = Annotated[
    Literal["dmy", "mdy", "ymd"] | None, typer.Option(help="How a sheet means 03/04/26.")
]
Columns = Annotated[
    list[str] | None,
    typer.Option(metavar="TITLE=COLUMN", help="Which column one of a sheet's own titles means."),
]
IgnoredColumns = Annotated[
    list[str] | None, typer.Option(metavar="TITLE", help="A column that changes no figure.")
]
Fills = Annotated[
    list[str] | None,
    typer.Option(metavar="COLUMN=VALUE", help="The cell for a sheet's rows that have none."),
]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="The file's, such as cp1251, if not UTF-8.")
]


@app.command()
def prices(
    source: Annotated[
        str | None,
        typer.Argument(help="A feed, a snapshot or your own sheet. By default, the main feed."),
    ] = None,
    every_feed: Annotated[
        bool, typer.Option("--all", help="Fetch every feed. One that fails stops no other.")
    ] = False,
    name: Annotated[
        str | None, typer.Option(help="A sheet's name in data/prices/. By default, its own.")
    ] = None,
    usd_rate: Annotated[
        float | None,
        typer.Option(min=1e-6, metavar="RATE", help="US dollars for one of a sheet's currency."),
    ] = None,
    date: Annotated[
        str | None, typer.Option(help="The day of a sheet's undated rows, as 2026-08-22.")
    ] = None,
    date_order: DateOrder = None,
    column: Columns = None,
    ignore_column: IgnoredColumns = None,
    fill: Fills = None,
    encoding: Encoding = None,
    force: Annotated[
        bool, typer.Option("--force", help="Accept a feed's wild prices, and a shrunken feed.")
    ] = False,
    timeout: Timeout = _TIMEOUT_S,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Add rental prices to the history, or refresh instances' and hosted APIs' prices.

    A sheet has provider, gpu, price and date, and may have billing, gpu_count, currency and url.

    Example: gpuvs import prices our-prices.xlsx --dry-run
    """
    from gpuvs.importers.prices.importer import PriceImporter

    fills = [*(fill or ()), *([f"date={date}"] if date else ())]
    layout = _layout(date_order, column, ignore_column, fills)
    importer = PriceImporter(name, usd_rate, layout, force)
    if not every_feed:
        _run(importer, source, timeout, dry_run, as_json, encoding)
    elif source or as_json:
        raise GpuvsError("--all takes neither a source nor --json; name one feed instead")
    else:
        _run_feeds(importer, timeout, dry_run)


@app.command()
def benchmarks(
    source: Annotated[
        str, typer.Argument(help="Output of llama-bench, vllm bench serve or MLPerf, or a sheet.")
    ],
    gpu: Annotated[str | None, typer.Option(help="The exact variant that was measured.")] = None,
    gpu_count: Annotated[int | None, typer.Option(min=1, help="How many were used.")] = None,
    software: Annotated[str | None, typer.Option(help="Its name and version.")] = None,
    host: Annotated[str | None, typer.Option(help="The machine that it ran on.")] = None,
    date: Annotated[str | None, typer.Option(help="When it ran, as 2026-08-22.")] = None,
    decides: Annotated[
        list[str] | None,
        typer.Option(metavar="WORKLOAD", help="Let the results decide this workload's verdicts."),
    ] = None,
    only: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Only the series whose id holds this.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(help="The catalogue's model that ran, if its name does not tell.")
    ] = None,
    weights: Annotated[str | None, typer.Option(help="The format of its weights.")] = None,
    date_order: DateOrder = None,
    column: Columns = None,
    ignore_column: IgnoredColumns = None,
    fill: Fills = None,
    encoding: Encoding = None,
    timeout: Timeout = _TIMEOUT_S,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Add benchmark results. Runs of one test on different GPUs join one series.

    A sheet has the columns test, gpu, value, unit and software.

    Example: gpuvs import benchmarks llama-bench.json --decides small-local-llm
    """
    from gpuvs.importers.benchmarks.importer import BenchmarkImporter
    from gpuvs.importers.benchmarks.run import Given

    layout = _layout(date_order, column, ignore_column, fill)
    given = Given(gpu, gpu_count, software, host, date, model, weights, layout)
    _run(BenchmarkImporter(given, decides or (), only), source, timeout, dry_run, as_json, encoding)


@app.command()
def model(
    source: Annotated[str, typer.Argument(help="A config.json, or a Hugging Face repository id.")],
    model_id: Annotated[
        str | None,
        typer.Option("--id", help="Its id. By default, the repository's or file's name."),
    ] = None,
    name: Annotated[str | None, typer.Option(help="Its name on pages.")] = None,
    weights: Annotated[
        str | None, typer.Option(help="The format of its weights. By default, the file's own.")
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace another model that has this id.")
    ] = False,
    timeout: Timeout = _TIMEOUT_S,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Add a language model, counting its parameters from its configuration.

    Example: gpuvs import model Qwen/Qwen3-4B
    """
    from gpuvs.importers.models.importer import ModelImporter

    _run(ModelImporter(model_id, name, force, weights), source, timeout, dry_run, as_json)


def _layout(
    date_order: DateOrder,
    columns: list[str] | None,
    ignored: list[str] | None,
    fills: list[str] | None,
) -> SheetLayout:
    from gpuvs.files.sheets import SheetLayout

    return SheetLayout(
        date_order,
        retitled=_pairs("--column", columns, "'Rate card=price'"),
        filled=_pairs("--fill", fills, "billing=spot"),
        skipped=ignored or (),
    )


def _pairs(option: str, given: list[str] | None, example: str) -> dict[str, str]:
    pairs = {}
    for text in given or ():
        name, _, value = map(str.strip, text.partition("="))
        if not (name and value):
            raise GpuvsError(f"{option}: found {text!r}; write two parts, as in {example}")
        pairs[name] = value
    return pairs


def _run(
    importer: Importer,
    source: str | None,
    timeout_s: float,
    dry_run: bool,
    as_json: bool,
    encoding: str | None = None,
) -> None:
    from gpuvs.importers.runner import run

    try:
        report = run(importer, source, dry_run=dry_run, timeout_s=timeout_s, encoding=encoding)
    except GpuvsError as error:
        raise GpuvsError("\n".join(map(_printable, str(error).split("\n")))) from None
    plan = report.plan
    if as_json:
        skipped = [{"row": each.row, "reason": each.reason} for each in plan.skipped]
        typer.echo(json.dumps({plan.kind: plan.records, "skipped": skipped}, indent=2))
    else:
        for each in plan.skipped:
            typer.echo(_printable(f"{report.source}:{each.row}: skipped: {each.reason}"))
    for line in (*plan.notes, _summary(report, dry_run)):
        typer.echo(_printable(line), err=as_json)


def _run_feeds(importer: Importer, timeout_s: float, dry_run: bool) -> None:
    from gpuvs.catalogue.loading.loader import load

    failures = []
    for feed in load().feeds.values():
        if feed.url:
            typer.echo(f"{feed.id}:")
            try:
                _run(importer, feed.id, timeout_s, dry_run, as_json=False)
            except GpuvsError as error:
                typer.echo("Failed.")
                failures.append(f"{feed.id} was not refreshed: {error}")
    if failures:
        raise GpuvsError("\n".join(failures))


def _summary(report: Report, dry_run: bool) -> str:
    plan = report.plan
    kind = plan.kind.removesuffix("s") if len(plan.records) == 1 else plan.kind
    counts = f"Read {len(plan.records):,} {kind}, skipped {len(plan.skipped):,}."
    if plan.refusal:
        return f"{counts} Without --dry-run this would be refused: {plan.refusal}."
    if not report.changed:
        return f"{counts} Nothing to change."
    files = ", ".join(f"data/{name}" for name in report.changed)
    return f"{counts} {'Would write' if dry_run else 'Wrote'} {files}."


def _printable(line: str) -> str:
    """Outside text must not be able to steer the terminal, or start a line of a CI log."""
    return "".join(character if printable(character) else "?" for character in line)
