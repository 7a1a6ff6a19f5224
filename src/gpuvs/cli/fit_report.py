"""The ranking that `gpuvs fit` prints, and the words that it shares with the details."""

from collections.abc import Iterator
from datetime import date

from rich import box
from rich.console import Console, JustifyMethod
from rich.table import Table

from gpuvs.analysis.market.cost import Row
from gpuvs.analysis.rankings.rank import Ranking
from gpuvs.analysis.speed import Speed
from gpuvs.analysis.speed.load import Load
from gpuvs.analysis.work import Work
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.plan import ImagePlan
from gpuvs.catalogue.records.gpu import SIZE
from gpuvs.catalogue.records.job import Job
from gpuvs.pages.jinja.formatting import day, number, roughly
from gpuvs.pages.jinja.money import Money

_BLANK = "-"


def print_ranking(work: Work, ranking: Ranking, priced_on: date | None, site: Catalogue) -> None:
    console, money = plain_console(), Money(site.currency)
    print_job(console, work)
    rows = (*ranking, *ranking.off_target, *ranking.ruled_out)
    buying = any(row.mode == "buy" for row in (*rows, *ranking.over_budget))
    hourly, per_work = f"{money.symbol}/h", f"{money.symbol}/work"
    prices = ("To buy",) if buying else (hourly, per_work)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, padding=0, show_edge=False)
    # A narrow terminal wraps a cell and never cuts it.
    figures = ("Each", "Wait") if work.service else ("GiB", "Speed")
    for header in ("GPU", "Cards", *figures, *prices, "Caveats"):
        side: JustifyMethod = "left" if header in ("GPU", "Caveats") else "right"
        table.add_column(header, justify=side, overflow="fold")
    for row in rows:
        table.add_row(*_cells(row, site, money))
    console.print(table)
    if ranking.over_budget and (nearest := ranking.over_budget[0]).usd:
        more = f"{whole_name(nearest)}, at {money.exact(nearest.usd)}"
        console.print(f"{len(ranking.over_budget)} more are over budget. The nearest is {more}.")
    if not (ranking or ranking.over_budget):
        console.print(_nothing(ranking.nearest))
    notes = [f"In order of {ranking.by}, with the gravest caveats last."]
    if work.service:
        notes.append("Cards are replicas × the cards of one. Each is the estimated tokens/s for a")
        notes.append("user, and Wait the seconds to a first token.")
    else:
        notes.append("GiB is for each device.")
    if (pace := work.pace) and not work.service:
        notes.append(f"Speed is in {pace.label}{_whose(work)}; a range is an estimate.")
    if buying:
        cards_only = any(row.cards_only for row in (*rows, *ranking.over_budget))
        notes.append(
            f"The price is that of the {'cards alone' if cards_only else 'whole machine'}."
        )
    elif priced_on:
        cost = f", and {per_work} is per {pace.work_label}" if pace else ""
        rate = "rate" if site.booking else "median rent"
        notes.append(f"{hourly} is the {rate} of all the cards on {day(priced_on)}{cost}.")
        if work.service and not site.booking:
            notes.append("The provider in brackets is the cheapest for that many cards.")
    console.print(" ".join(notes), "Add --gpu for the reasons and the command.")


def _nothing(nearest: Row | None) -> str:
    if nearest is None:
        return "Nothing runs it. Add --gpu for the nearest job that a card does run."
    each, wait = nearest.estimate.decode_tokens_per_s, nearest.estimate.ttft_s
    if not (each and wait):
        return "Nothing is known to meet the target, as there is no estimate of this job's speed."
    gives = f"{roughly(each.mid)} tokens/s for each user, after {roughly(wait.mid)} s"
    return f"Nothing meets the target. The nearest is {whole_name(nearest)}: {gives}."


def plain_console() -> Console:
    """One that takes nothing in a name for markup."""
    return Console(markup=False, highlight=False, emoji=False)


def print_job(console: Console, work: Work) -> None:
    plan = work.plan
    if isinstance(plan, ImagePlan):
        console.print(
            f"{plan.model.name}: {'a LoRA in ' * plan.trains}{plan.chosen.name}", style="bold"
        )
        console.print(f"Set-ups: --recipe {', '.join(plan.choices)}")
        if plan.model.timed and not plan.trains:
            console.print(f"Speeds are scaled from the time for {plan.model.timed}.")
    elif plan:
        job, start = plan.job, f"{plan.model.name} in {plan.format.name}"
        if plan.recipe:
            title = f"{start}, {plan.recipe.name}: {job.batch:,} × {job.context:,} tokens a step"
        else:
            users = f"{job.batch:,} user{'' if job.batch == 1 else 's'}"
            title = f"{start}: {users} at {job.context:,} tokens, {job.kv_cache} cache"
        console.print(title, style="bold")
        tuning = f" Supervised fine-tuning. {plan.recipe.summary}" if plan.recipe else ""
        console.print(f"Assumes {plan.release}.{tuning}")
        if job.states_load:
            console.print(" ".join(_load(job)))


def _load(job: Job) -> Iterator[str]:
    load = Load.of(job)
    yield f"A request is {load.input_tokens:,.0f} tokens in and {load.output_tokens:,.0f} out."
    if job.min_tokens_per_s:
        yield f"Each user must get {job.min_tokens_per_s:g} tokens/s."
    if job.max_ttft_s:
        yield f"The first token must come within {job.max_ttft_s:g} s."


def _whose(work: Work) -> str:
    if work.plan is None or isinstance(work.plan, ImagePlan):
        return ""
    if work.plan.recipe:
        return " over all the cards"
    return " for the one user" if work.plan.job.batch == 1 else " for all users together"


def setup_name(row: Row) -> str:
    sized = len(row.gpu.memory_options) > 1
    return row.gpu.name + (f", {row.gpu.numbers[SIZE]:g} GB" if sized else "")


def whole_name(row: Row) -> str:
    copies = f"{row.replicas} replicas of " if row.replicas > 1 else ""
    return f"{copies}{row.count} × {setup_name(row)}"


def seller(row: Row, site: Catalogue) -> str:
    """Who rents this many cards for least."""
    if row.offer is None:
        return ""
    return " ".join(filter(None, (site.provider_name(row.offer.provider), row.instance)))


def _cells(row: Row, site: Catalogue, money: Money) -> Iterator[str]:
    found = row.estimate
    option = row.prices.rent and row.prices.rent.option
    where = option.partition if option else None
    figures: list[object]
    if found.work.service:
        where = where or (seller(row, site) if row.mode == "rent" and not found.obstacle else None)
        each, wait = found.decode_tokens_per_s, found.ttft_s
        figures = [each and speed_range(each), wait and roughly(wait.mid)]
    else:
        figures = [
            found.memory and number(found.memory.total_gib),
            row.speed and speed_range(row.speed),
        ]
    yield setup_name(row) + (f" ({where})" if where else "")
    yield f"{row.replicas}×{row.count}" if row.replicas > 1 else str(row.count)
    yield from (str(figure or _BLANK) for figure in figures)
    amounts = (row.outlay_usd,) if row.mode == "buy" else (row.usd_per_hour, row.usd_per_work)
    yield from (money.exact(each) if each and not found.obstacle else _BLANK for each in amounts)
    stopped = {"software": "unsupported", "memory": "too-big", "feature": "missing-feature"}
    yield stopped[found.obstacle] if found.obstacle else " ".join(row.caveats)


def speed_range(speed: Speed) -> str:
    if speed.basis == "measured":
        return number(speed.mid)
    return f"{roughly(speed.low)}–{roughly(speed.high)}"
