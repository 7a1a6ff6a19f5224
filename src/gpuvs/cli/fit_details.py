"""The answer of `gpuvs fit --gpu`, for people. Support comes before speed."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import Console
from rich.table import Table

from gpuvs.analysis.assessment import Assessment, Remedy
from gpuvs.analysis.caveats import Caveat
from gpuvs.analysis.market.cost import Row
from gpuvs.analysis.sizing.memory import Memory
from gpuvs.analysis.sizing.support import Support
from gpuvs.analysis.work import Work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.gpu import SIZE
from gpuvs.cli.fit_report import (
    plain_console,
    print_job,
    seller,
    setup_name,
    speed_range,
    whole_name,
)
from gpuvs.pages.jinja.formatting import day, number, roughly
from gpuvs.pages.jinja.money import Money

_USABLE = {
    "measured": "as CUDA reports it",
    "reported": "worked out from the driver's figure",
    "label": "worked out from the label, erring low",
    "unified": "what the GPU is given of the memory that it shares with the system",
}


def print_details(
    work: Work,
    rows: Sequence[Row],
    names: Sequence[str],
    site: Catalogue,
    alone: Mapping[Row, Assessment],
) -> None:
    """`alone` has one card's answer for the rows that were given more."""
    console = plain_console()
    print_job(console, work)
    for name, row in zip(names, rows, strict=True):
        taken = f" (taken for {name!r})" if row.estimate.assumed_variant else ""
        if (one := alone.get(row)) and one.memory:
            console.print(f"\nOne {setup_name(row)} is too small", style="bold")
            console.print(f"The job needs {_need(one.memory)}.")
            _print_remedies(console, one)
        others = "".join(f" + {gpu.name}" for gpu in row.estimate.setup.beside)
        console.print(f"\n{whole_name(row)}{others}{taken}", style="bold")
        grid = Table.grid("", "", padding=(0, 2))
        for detail in (*_sizing(row.estimate), *_speeds(row.estimate), *_prices(row, site)):
            grid.add_row(*detail)
        console.print(grid)
        if command := row.estimate.command:
            # Unwrapped, so that it can be copied.
            console.print(f"\n{command}", soft_wrap=True)
            for word in (word for word in command.split() if word.startswith("YOUR_")):
                console.print(
                    f"{word} is a placeholder for the repository or path of such weights."
                )
        if row not in alone:
            _print_remedies(console, row.estimate)


def _print_remedies(console: Console, found: Assessment) -> None:
    if found.remedies:
        console.print("\nAny one of these works:")
        grid, pace = Table.grid("", "", padding=(0, 2)), found.work.pace
        for remedy in found.remedies:
            result = remedy.estimate
            speed = [f"{speed_range(result.speed)} {pace.label}"] if result.speed and pace else []
            grid.add_row(" ".join(_flags(found, remedy)), ", ".join((result.fit, *speed)))
        console.print(grid)


def _flags(found: Assessment, remedy: Remedy) -> Iterator[str]:
    """What to change in the command."""
    assert found.work.plan, "only a job has remedies"
    own = found.setup.host
    before = {
        **vars(found.work.plan.job),
        "ram_gb": own and own.ram_gb,
        "memory_gb": found.gpu.numbers[SIZE],
        "count": found.count,
    }
    after = {
        **vars(remedy.job),
        "ram_gb": remedy.host and remedy.host.ram_gb,
        "memory_gb": remedy.memory_gb,
        "count": remedy.count,
    }
    for field, value in after.items():
        flag = f"--{field.replace('_', '-')}"
        if value == before[field]:
            continue
        if field == "model":
            yield str(value)
        elif value is None:
            yield f"(no {flag})"
        else:
            yield f"{flag} {value:g}" if isinstance(value, float) else f"{flag} {value}"


def _sizing(found: Assessment) -> Iterator[tuple[str, str]]:
    if found.support_detail:
        yield "Support", _support(found.support_detail)
    if Caveat.SUPPORT_ENDING in found.caveats and found.support != "legacy":
        yield "Driver", "the maker's newest drivers have dropped this card"
    if memory := found.memory:
        yield "Fit", f"{found.fit}: {_need(memory)}"
        if memory.weights_gib or memory.kv_cache_gib:
            yield "Memory", ", ".join(_parts(memory))
        yield "Usable", f"{number(memory.usable_gib)} GiB, {_USABLE[memory.usable_basis]}"
        if memory.host_gib:
            yield "RAM", _ram(memory, found.ram_gb)
    if split := "; ".join(_split(found)):
        yield "Split", split
    if slower := found.slowdown:
        times = f"{slower.mid:.2g} times as long ({slower.low:.2g} to {slower.high:.2g})"
        yield "Slowdown", f"{times} as with everything on the card"
    if job := found.job:
        others = "sequences in a step" if job.recipe else "users"
        context, users = f"{found.longest_context:,}", f"{found.most_users:,}"
        yield "Limits", f"longest context {context} tokens; most {others} {users}"
        if found.running_users:
            yield "Queue", f"the cache holds about {found.running_users:,} users; any more wait"


def _speeds(found: Assessment) -> Iterator[tuple[str, str]]:
    job, pace = found.job, found.work.pace
    speeds = {
        "Generation": (found.decode_tokens_per_s, " for each user"),
        "All users": (found.total_tokens_per_s if job and job.batch > 1 else None, ""),
        "Prompt": (found.prompt_tokens_per_s, ""),
        "Training": (found.training_tokens_per_s, ""),
        "Speed": (None if job else found.speed, ""),
    }
    for label, (speed, whose) in speeds.items():
        if speed and pace:
            yield label, f"{speed_range(speed)} {pace.label}{whose}, {speed.basis}"
    if (wait := found.ttft_s) and job and (job.states_load or job.batch > 1):
        yield "First token", f"{roughly(wait.low)}–{roughly(wait.high)} s, estimated"


def _prices(row: Row, site: Catalogue) -> Iterator[tuple[str, str]]:
    money = Money(site.currency)
    rent, bought, pace = row.prices.rent, row.prices.purchase, row.estimate.work.pace
    if rent and row.usd_per_hour:
        among = f", median of {len(rent.offers)}" if len(rent.offers) > 1 else ""
        hourly = f"{money.exact(row.usd_per_hour)} an hour ({rent.kind}{among}, {day(rent.newest)})"
        yield "Rate" if site.booking else "Rent", hourly
        if row.offer and not site.sole_provider:
            lowest = row.offer.usd_per_gpu_hour * row.total_count
            yield "Lowest", f"{money.exact(lowest)} an hour, at {seller(row, site)}"
        if option := rent.option:
            details = {"Partition": option.partition, "Note": option.note}
            yield from ((label, text) for label, text in details.items() if text)
    if pace and row.usd_per_work:
        yield "Cost", f"{money.exact(row.usd_per_work)} per {pace.work_label}"
    if bought and row.outlay_usd:
        basis = f"{bought.condition} price, {day(bought.date)}"
        what = "cards alone" if row.cards_only and not row.gpu.is_computer else "whole machine"
        yield "To buy", f"{money.whole(row.outlay_usd)} for the {what} ({basis})"
    if row.caveats:
        yield "Caveats", ", ".join(row.caveats)


def _support(support: Support) -> str:
    what = support.software.name + (f", {support.feature}" if support.feature else "")
    until = f", up to {support.last_version}" if support.status == "legacy" else ""
    return f"{support.status} ({what}{until}). {support.note or ''}".strip()


def _need(memory: Memory) -> str:
    text = f"{number(memory.total_gib)} GiB"
    if memory.low_gib and memory.high_gib:
        text += f" ({number(memory.low_gib)} to {number(memory.high_gib)})"
    limited = " that vLLM may take" if memory.budget_gib < memory.usable_gib else ""
    return f"{text} of the {number(memory.budget_gib)} GiB{limited} on each device"


def _parts(memory: Memory) -> list[str]:
    parts = {
        "weights": memory.weights_gib,
        "KV cache": memory.kv_cache_gib,
        "optimiser": memory.optimizer_gib,
        "working": memory.working_gib,
    }
    return [f"{name} {number(gib)} GiB" for name, gib in parts.items() if gib]


def _ram(memory: Memory, size: int | None) -> str:
    needed = f"{number(memory.host_gib)} GiB"
    if memory.host_budget_gib is not None:
        return f"{needed} of the {number(memory.host_budget_gib)} GiB that the system leaves"
    return f"{needed}, so a computer with {size} GB"


def _split(found: Assessment) -> Iterator[str]:
    layout, names = found.layout, {gpu.id: gpu.name for gpu in found.setup.kinds}
    if layout.cpu_moe_layers:
        yield f"the experts of {layout.cpu_moe_layers} layers in RAM"
    if layout.host_layers:
        yield f"{layout.host_layers} layers in RAM"
    if layout.encoders != "card":
        yield "the encoders " + ("in RAM" if layout.encoders == "ram" else "on the second card")
    if layout.streamed:
        yield f"{layout.streamed:.0%} of the denoiser copied from RAM at each step"
    if layout.parts:
        for part in layout.parts:
            yield f"{part.layers} layers on the {names[part.gpu]} ({number(part.total_gib)} GiB)"
    elif found.job and found.job.recipe and layout.devices > 1:
        yield f"sharded over {layout.devices} devices"
    else:
        if layout.tensor_parallel > 1:
            yield f"tensor parallel over {layout.tensor_parallel} devices"
        if layout.stages > 1:
            yield f"by layer into {layout.stages}, which adds memory but not speed"
