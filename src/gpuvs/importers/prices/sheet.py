"""Adds a user's own price sheet to a file of its own."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Annotated

from gpuvs.catalogue.checks.neighbours import Neighbours
from gpuvs.catalogue.checks.prices import PerInstancePrice
from gpuvs.catalogue.loading.future_prices import MAX_LEAD
from gpuvs.catalogue.loading.price_rows import (
    CellError,
    OfferMaker,
    PriceRow,
    has_unused_rate,
    heading_of,
    superseded,
    titled,
)
from gpuvs.catalogue.loading.price_titles import price_layout
from gpuvs.catalogue.records.price import Offer
from gpuvs.errors import GpuvsError
from gpuvs.files.plain import one_line, without_secrets
from gpuvs.files.sheets import Sheet, SheetLayout
from gpuvs.importers.document import InputDocument
from gpuvs.importers.output import slug, web_link
from gpuvs.importers.plan import ImportPlan, Skipped, skipped_rows
from gpuvs.importers.prices import history
from gpuvs.importers.project import ProjectData
from gpuvs.importers.rewriting import rewritten
from gpuvs.importers.sheets import ignored_columns, read_own_sheet, refuse_if_cut_short

_REMEDY = "edit that file, or give --name"


class _Row(PriceRow):
    """A bad link is no reason to lose a price, so it is dropped instead of refused."""

    url: Annotated[str | None, titled("url", "link")] = None


def plan_sheet(
    document: InputDocument,
    project: ProjectData,
    name: str | None,
    usd_rate: float | None,
    layout: SheetLayout,
) -> ImportPlan:
    stem = _stem(name or document.path.stem, project)
    understands = price_layout(project.catalogue.names).understands
    sheet = read_own_sheet(document, _Row, replace(layout, understands=understands))
    lines, skipped = _offers(sheet, stem, usd_rate, project)
    refuse_if_cut_short(document.name, sheet, skipped)
    notes = [*ignored_columns(sheet), *_link_notes(sheet)]
    complete = not skipped
    offers, repeats = _distinct(lines)

    present = [path for path in project.files if PurePosixPath(path).parent.name == "prices"]
    path = f"prices/{stem}.csv"
    if any(project.content(each) == document.content for each in present):
        files = {}
        notes.append("This sheet is in data/prices/ already, and is read from there.")
    else:
        _refuse_taken_name(stem, present)
        stored = [offer for offer in project.catalogue.offers if offer.sheet == stem]
        kept, changes = _still_standing(stored, offers, complete)
        content = history.sheet_file(superseded([*kept, *offers]))
        files = {path: rewritten(project, path, content, history.COLUMNS, history.ALWAYS, _REMEDY)}
        notes += changes
    records = [history.record(offer) for offer in offers]
    return ImportPlan("offers", records, files, sorted([*skipped, *repeats]), notes)


def _offers(
    sheet: Sheet[_Row], stem: str, usd_rate: float | None, project: ProjectData
) -> tuple[list[tuple[int, Offer]], list[Skipped]]:
    catalogue, heading = project.catalogue, heading_of(sheet)
    maker = OfferMaker(catalogue.names, catalogue.providers)
    read, skipped = [], skipped_rows(sheet.problems)
    for line, row in sheet.rows:
        try:
            read.append((line, maker.from_row(_cleaned(row), stem, heading, usd_rate)))
        except CellError as error:
            skipped.append(Skipped(line, str(error)))
    if has_unused_rate([row for _, row in sheet.rows], heading, usd_rate):
        raise GpuvsError(
            "an exchange rate is given, but the sheet names no currency to convert; "
            "add --fill currency=EUR or the like, or leave the rate out"
        )
    market = [offer for offer in catalogue.offers if offer.sheet in catalogue.feeds]
    neighbours = Neighbours([*market, *(offer for _, offer in read)], catalogue.feeds)
    rule = PerInstancePrice(market, catalogue.feeds, catalogue.names)
    sound = []
    for line, offer in read:
        if offer.last_seen - project.today > MAX_LEAD:
            skipped.append(Skipped(line, f"date: {offer.last_seen} is in the future; correct it"))
        elif doubt := neighbours.fault(offer):
            skipped.append(Skipped(line, f"price: {doubt}"))
        elif not neighbours.finding(offer) and (fault := rule.fault(offer)):
            skipped.append(Skipped(line, ": ".join(fault)))
        else:
            sound.append((line, offer))
    return sound, skipped


def _distinct(lines: Sequence[tuple[int, Offer]]) -> tuple[list[Offer], list[Skipped]]:
    first: dict[Offer, int] = {}
    repeats = [
        Skipped(line, f"repeats row {first[offer]}")
        for line, offer in lines
        if first.setdefault(offer, line) != line
    ]
    return list(first), repeats


def _still_standing(
    stored: Sequence[Offer], offers: Sequence[Offer], complete: bool
) -> tuple[list[Offer], list[str]]:
    """What is kept of earlier imports, and a note on each change. The sheet as it stands wins.

    Its offers replace those of their own day or later. One that a provider in the sheet no longer
    has is ended, unless the sheet has a faulty row, which may be that offer's.
    """
    newest = {offer.key: offer for offer in sorted(offers, key=lambda offer: offer.first_seen)}
    restated = {(offer.key, offer.first_seen): offer for offer in offers}
    providers = {offer.provider.casefold() for offer in offers}
    same = {(offer.key, offer.first_seen, offer.usd_per_gpu_hour) for offer in offers}
    kept, notes = [], []
    for old in stored:
        new = restated.get((old.key, old.first_seen))
        if not new and old.key in newest and old.first_seen > newest[old.key].first_seen:
            new = newest[old.key]
        what = f"{old.provider}'s {old.billing} {old.gpu} at {_dated(old)}"
        dropped = old.key not in newest and old.provider.casefold() in providers
        if new:
            if (old.key, old.first_seen, old.usd_per_gpu_hour) not in same:
                notes.append(f"Replaced {what} with {_dated(new)}.")
        elif dropped and complete and not old.ended:
            kept.append(old.model_copy(update={"ended": True}))
            notes.append(f"Ended {what}, which the sheet no longer has.")
        else:
            kept.append(old)
    if others := {o.provider for o in kept if not o.ended and o.key[0] not in providers}:
        notes.append(f"Kept the earlier prices of {', '.join(sorted(others))}.")
    return kept, notes


def _dated(offer: Offer) -> str:
    price = f"${offer.price:g}" if offer.currency == "USD" else f"{offer.price:g} {offer.currency}"
    return f"{price} of {offer.first_seen}"


def _link_notes(sheet: Sheet[_Row]) -> list[str]:
    notes = []
    for line, url in dict.fromkeys((line, row.url) for line, row in sheet.rows if row.url):
        if not web_link(url):
            notes.append(f"Row {line} is imported without its link, which is not http(s).")
        elif without_secrets(url) != url:
            notes.append(f"Row {line} is imported without the password or key in its link.")
    return notes


def _stem(name: str, project: ProjectData) -> str:
    stem = slug(name)
    return f"{stem}-own" if stem in project.catalogue.feeds else stem


def _refuse_taken_name(stem: str, present: list[str]) -> None:
    for path in present:
        if slug(PurePosixPath(path).stem) == stem and path != f"prices/{stem}.csv":
            raise GpuvsError(f"data/{path} has this sheet's name; {_REMEDY}")


def _cleaned(row: PriceRow) -> PriceRow:
    """With each text on one line, and the link safe to publish."""
    texts = {
        name: getattr(row, name) for name in ("provider", "region", "note", "waiver", "partition")
    }
    cleaned = {field: one_line(text) for field, text in texts.items() if text}
    return row.model_copy(update={**cleaned, "url": web_link(row.url)})
