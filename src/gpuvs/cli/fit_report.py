"""The answers of `gpuvs fit`, for people. Support comes before speed."""

from collections.abc import Iterator, Sequence
from datetime import date

from rich import box
from rich.console import Console
from rich.table import Table

from gpuvs.analysis.estimates import Estimate
from gpuvs.analysis.market.prices import Rent
from gpuvs.analysis.shortlist import Candidate, ImageCandidate
from gpuvs.analysis.sizing import Memory
from gpuvs.analysis.sizing.support import Support
from gpuvs.analysis.speed import Speed
from gpuvs.catalogue.plan import Plan
from gpuvs.catalogue.records.model import ImageModel
from gpuvs.pages.jinja.formatting import day, number, roughly, usd

_USABLE = {
    "measured": "as CUDA reports it",
    "reported": "worked out from the driver's figure",
    "label": "worked out from the label, erring low",
    "unified": "after an allowance for the operating system, which shares it",
}
_BLANK = "-"


def print_answer(
    plan: Plan, candidates: Sequence[Candidate], names: Sequence[str], priced_on: date | None
) -> None:
    """A block for each card that was named; with no names, a row for every card."""
    console = _console()
    console.print(_job(plan), style="bold")
    console.print(f"Assumes {plan.engine.release}. {plan.recipe.summary if plan.recipe else ''}")
    for name, found in zip(names, candidates, strict=False):
        result = found.estimate
        taken = f" (taken for {name!r})" if result.assumed_variant else ""
        console.print(f"\n{result.count} × {result.gpu.name}{taken}", style="bold")
        grid = Table.grid("", "", padding=(0, 2))
        for row in _details(plan, found):
            grid.add_row(*row)
        console.print(grid)
    if names:
        return
    table = _table("GPU", "Support", "Fit", "Cards", "GiB", "Tokens/s", "$/h", "$/M")
    for found in candidates:
        table.add_row(*_row(found))
    console.print(table)
    speed = "over all the cards" if plan.recipe else "for each user"
    rents = f"median on-demand rents of {day(priced_on)}" if priced_on else "on-demand rents"
    console.print(
        f"GiB is for each device, and tokens/s {speed}; a range is an estimate. $/h for all the "
        f"cards and $/M for a million tokens are at {rents}. * marks a rent from few providers, "
        "? a speed fitted on another vendor's cards, and ! a card that new drivers have dropped. "
        "Add --gpu for the reasons."
    )


def print_image_answer(model: ImageModel, setup: str, candidates: Sequence[ImageCandidate]) -> None:
    console, measured = _console(), model.setups[setup]
    console.print(f"{model.name}: {measured.name}", style="bold")
    console.print(f"Its measured peak is {number(measured.peak_gib)} GiB, all on one device.")
    table = _table("GPU", "PyTorch", "Fit", "Usable GiB", "$/h")
    for found in candidates:
        usable = number(found.fit.memory.usable_gib)
        support = _status(found.support)
        table.add_row(found.gpu.name, support, found.fit.verdict, usable, _rent(found.rent, 1))
    console.print(table)
    console.print(f"* marks a rent from few providers. Setups: --recipe {'|'.join(model.setups)}")


def _console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def _table(*headers: str) -> Table:
    """Three columns of words, then figures. A narrow terminal wraps a cell and never cuts it."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, padding=0, show_edge=False)
    for index, header in enumerate(headers):
        table.add_column(header, justify="left" if index < 3 else "right", overflow="fold")
    return table


def _job(plan: Plan) -> str:
    job, start = plan.job, f"{plan.model.name} in {plan.format.name}"
    if plan.recipe:
        return f"{start}, {plan.recipe.name}: {job.batch:,} × {job.context:,} tokens a step"
    users = f"{job.batch:,} user{'' if job.batch == 1 else 's'}"
    return f"{start}: {users} at {job.context:,} tokens, {job.kv_cache} cache"


def _row(found: Candidate) -> tuple[str, ...]:
    result, cost = found.estimate, found.usd_per_million_tokens
    speed = result.decode_tokens_per_s or result.training_tokens_per_s
    works = result.support != "unsupported" and result.fit != "too-big"
    return (
        result.gpu.name + (" !" if found.driver_ending else ""),
        _status(result.support_detail),
        result.fit,
        str(result.count),
        number(result.memory.total_gib),
        _range(speed) + ("" if speed.fitted_vendor else "?") if speed else _BLANK,
        _rent(found.rent, result.count) if works else _BLANK,
        _BLANK if cost is None else usd(cost),
    )


def _details(plan: Plan, found: Candidate) -> Iterator[tuple[str, str]]:
    result = found.estimate
    yield "Support", _support(result.support_detail)
    if found.driver_ending:
        yield "Driver", "the vendor's newest drivers no longer cover this card"
    yield "Fit", f"{result.fit}: {_need(result.memory)}"
    yield "Memory", ", ".join(_parts(result.memory))
    yield "Usable", f"{number(result.memory.usable_gib)} GiB, {_USABLE[result.memory.usable_basis]}"
    if result.layout.devices > 1:
        yield "Split", _split(plan, result)
    others = "sequences in a step" if plan.recipe else "users"
    context, users = f"{result.longest_context:,}", f"{result.most_users:,}"
    yield "Limits", f"longest context {context} tokens; most {others} {users}"
    speeds = {
        "Generation": (result.decode_tokens_per_s, " for each user"),
        "All users": (result.total_tokens_per_s if plan.job.batch > 1 else None, ""),
        "Prompt": (result.prompt_tokens_per_s, ""),
        "Training": (result.training_tokens_per_s, ""),
    }
    for label, (speed, whose) in speeds.items():
        if speed:
            vendor = "" if speed.fitted_vendor else " from another vendor's cards"
            yield label, f"{_range(speed)} tokens/s{whose}, {speed.basis}{vendor}"
    if rent := found.rent:
        basis = f"median of {len(rent.offers)}, {day(rent.newest)}"
        yield "Rent", f"{usd(rent.median * result.count)} an hour ({basis})"
    if (cost := found.usd_per_million_tokens) is not None:
        yield "Cost", f"{usd(cost)} for a million tokens"


def _status(support: Support) -> str:
    return support.status + (f" ({support.last_version})" if support.status == "legacy" else "")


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


def _split(plan: Plan, result: Estimate) -> str:
    layout = result.layout
    if plan.recipe:
        return f"sharded over {layout.devices} devices"
    ways = [f"tensor parallel over {layout.tensor_parallel} devices"] * (layout.tensor_parallel > 1)
    ways += [f"by layer into {layout.stages}, which adds memory but not speed"] * (
        layout.stages > 1
    )
    return ", and ".join(ways)


def _range(speed: Speed) -> str:
    if speed.basis == "measured":
        return number(speed.mid)
    return f"{roughly(speed.low)}–{roughly(speed.high)}"


def _rent(rent: Rent | None, cards: int) -> str:
    return f"{usd(rent.median * cards)}{'' if rent.broad else '*'}" if rent else _BLANK
