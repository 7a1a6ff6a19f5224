"""The answers of `gpuvs fit`, for people. Support comes before speed."""

from collections.abc import Iterator, Sequence
from datetime import date

from rich import box
from rich.console import Console, JustifyMethod
from rich.table import Table

from gpuvs.analysis.assessment import Assessment
from gpuvs.analysis.market.cost import Row
from gpuvs.analysis.rankings.rank import Ranking
from gpuvs.analysis.sizing.memory import Memory
from gpuvs.analysis.sizing.support import Support
from gpuvs.analysis.speed import Speed
from gpuvs.analysis.work import Work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import ImagePlan
from gpuvs.catalogue.records.gpu import SIZE
from gpuvs.pages.jinja.formatting import day, number, roughly
from gpuvs.pages.jinja.money import Money

_USABLE = {
    "measured": "as CUDA reports it",
    "reported": "worked out from the driver's figure",
    "label": "worked out from the label, erring low",
    "unified": "what the GPU is given of the memory that it shares with the system",
}
_BLANK = "-"


def print_ranking(work: Work, ranking: Ranking, priced_on: date | None, site: Catalogue) -> None:
    money = Money(site.currency)
    console, rows = _opened(work), (*ranking, *ranking.ruled_out)
    buying = any(row.mode == "buy" for row in (*rows, *ranking.over_budget))
    hourly, per_work = f"{money.symbol}/h", f"{money.symbol}/work"
    prices = ("To buy",) if buying else (hourly, per_work)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, padding=0, show_edge=False)
    # A narrow terminal wraps a cell and never cuts it.
    for header in ("GPU", "Cards", "GiB", "Speed", *prices, "Caveats"):
        side: JustifyMethod = "left" if header in ("GPU", "Caveats") else "right"
        table.add_column(header, justify=side, overflow="fold")
    for row in rows:
        table.add_row(*_cells(row, money))
    console.print(table)
    if ranking.over_budget and (nearest := ranking.over_budget[0]).usd:
        more = f"{nearest.count} × {_name(nearest)}, at {money.exact(nearest.usd)}"
        console.print(f"{len(ranking.over_budget)} more are over budget. The nearest is {more}.")
    notes = [f"In order of {ranking.by}, with the gravest caveats last. GiB is for each device."]
    if pace := work.pace:
        notes.append(f"Speed is in {pace.label}{_whose(work)}; a range is an estimate.")
    if buying:
        notes.append("The price is that of the whole machine.")
    elif priced_on:
        cost = f", and {per_work} is per {pace.work_label}" if pace else ""
        rate = "rate" if site.booking else "median rent"
        notes.append(f"{hourly} is the {rate} of all the cards on {day(priced_on)}{cost}.")
    console.print(" ".join(notes), "Add --gpu for the reasons and the command.")


def print_details(work: Work, rows: Sequence[Row], names: Sequence[str], site: Catalogue) -> None:
    console = _opened(work)
    for name, row in zip(names, rows, strict=True):
        taken = f" (taken for {name!r})" if row.estimate.assumed_variant else ""
        console.print(f"\n{row.count} × {_name(row)}{taken}", style="bold")
        grid = Table.grid("", "", padding=(0, 2))
        for detail in (*_sizing(row.estimate), *_speeds(row.estimate), *_prices(row, site)):
            grid.add_row(*detail)
        console.print(grid)
        if command := row.estimate.command:
            # Unwrapped, so that it can be copied.
            console.print(f"\n{command}", soft_wrap=True)


def _opened(work: Work) -> Console:
    """A console on which the job has been stated."""
    console, plan = Console(markup=False, highlight=False, emoji=False), work.plan
    if isinstance(plan, ImagePlan):
        console.print(f"{plan.model.name}: {plan.model.setups[plan.setup].name}", style="bold")
        console.print(f"Set-ups: --recipe {'|'.join(plan.model.setups)}")
    elif plan:
        job, start = plan.job, f"{plan.model.name} in {plan.format.name}"
        if plan.recipe:
            title = f"{start}, {plan.recipe.name}: {job.batch:,} × {job.context:,} tokens a step"
        else:
            users = f"{job.batch:,} user{'' if job.batch == 1 else 's'}"
            title = f"{start}: {users} at {job.context:,} tokens, {job.kv_cache} cache"
        console.print(title, style="bold")
        tuning = f" Supervised fine-tuning. {plan.recipe.summary}" if plan.recipe else ""
        console.print(f"Assumes {plan.engine.release}.{tuning}")
    return console


def _whose(work: Work) -> str:
    if work.plan is None or isinstance(work.plan, ImagePlan):
        return ""
    if work.plan.recipe:
        return " over all the cards"
    return " for the one user" if work.plan.job.batch == 1 else " for all users together"


def _name(row: Row) -> str:
    sized = len(row.gpu.memory_options) > 1
    return row.gpu.name + (f", {row.gpu.numbers[SIZE]:g} GB" if sized else "")


def _cells(row: Row, money: Money) -> Iterator[str]:
    found = row.estimate
    option = row.prices.rent and row.prices.rent.option
    yield _name(row) + (f" ({option.partition})" if option and option.partition else "")
    yield str(row.count)
    yield number(found.memory.total_gib) if found.memory else _BLANK
    yield _range(row.speed) if row.speed else _BLANK
    amounts = (row.outlay_usd,) if row.mode == "buy" else (row.usd_per_hour, row.usd_per_work)
    yield from (money.exact(each) if each and not found.obstacle else _BLANK for each in amounts)
    stopped = {"software": "unsupported", "memory": "too-big", "feature": "missing-feature"}
    yield stopped[found.obstacle] if found.obstacle else " ".join(row.caveats)


def _sizing(found: Assessment) -> Iterator[tuple[str, str]]:
    if found.support_detail:
        yield "Support", _support(found.support_detail)
    if memory := found.memory:
        yield "Fit", f"{found.fit}: {_need(memory)}"
        yield "Memory", ", ".join(_parts(memory))
        yield "Usable", f"{number(memory.usable_gib)} GiB, {_USABLE[memory.usable_basis]}"
    if found.layout.devices > 1:
        yield "Split", _split(found)
    if job := found.job:
        others = "sequences in a step" if job.recipe else "users"
        context, users = f"{found.longest_context:,}", f"{found.most_users:,}"
        yield "Limits", f"longest context {context} tokens; most {others} {users}"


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
            yield label, f"{_range(speed)} {pace.label}{whose}, {speed.basis}"


def _prices(row: Row, site: Catalogue) -> Iterator[tuple[str, str]]:
    money = Money(site.currency)
    rent, bought, pace = row.prices.rent, row.prices.purchase, row.estimate.work.pace
    if rent and row.usd_per_hour:
        among = "" if site.sole_provider else f", median of {len(rent.offers)}"
        hourly = f"{money.exact(row.usd_per_hour)} an hour ({rent.kind}{among}, {day(rent.newest)})"
        yield "Rate" if site.booking else "Rent", hourly
        if option := rent.option:
            details = {"Partition": option.partition, "Note": option.note}
            yield from ((label, text) for label, text in details.items() if text)
    if pace and row.usd_per_work:
        yield "Cost", f"{money.exact(row.usd_per_work)} per {pace.work_label}"
    if bought and row.outlay_usd:
        basis = f"{bought.condition} price, {day(bought.date)}"
        yield "To buy", f"{money.whole(row.outlay_usd)} for the whole machine ({basis})"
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


def _split(found: Assessment) -> str:
    layout = found.layout
    if found.job and found.job.recipe:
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
