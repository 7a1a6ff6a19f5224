"""Adds a user's own price sheet to a file of its own."""

from pathlib import PurePosixPath
from typing import Annotated

from gpuvs.catalogue.checks.prices import PerInstancePrice
from gpuvs.catalogue.loading.future_prices import MAX_LEAD
from gpuvs.catalogue.loading.price_rows import CellError, Offers, PriceRow, superseded, titled
from gpuvs.catalogue.records.price import Offer
from gpuvs.errors import GpuvsError
from gpuvs.files.plain import one_line
from gpuvs.files.sheets import read_sheet
from gpuvs.files.sheets.dates import DateOrder
from gpuvs.importers.document import Document
from gpuvs.importers.output import slug, web_link
from gpuvs.importers.plan import Plan, Skipped, ignored_columns, refuse_if_cut_short, skipped_rows
from gpuvs.importers.prices.history import record, sheet_file
from gpuvs.importers.project import Project


class _Row(PriceRow):
    """A bad link is no reason to lose a price, so it is dropped instead of refused."""

    url: Annotated[str | None, titled("url", "link")] = None


def plan_sheet(
    document: Document,
    project: Project,
    name: str | None,
    usd_rate: float | None,
    date_order: DateOrder | None,
) -> Plan:
    """Rows replace those of an earlier import that have the same offer and date."""
    catalogue = project.catalogue
    stem = _stem(name or document.path.stem, project)
    sheet = read_sheet(document.content, document.name, _Row, date_order=date_order)
    skipped, notes = skipped_rows(sheet.problems), ignored_columns(sheet.unread_columns)
    maker = Offers(catalogue.names, catalogue.providers)
    rule = PerInstancePrice(catalogue.offers, catalogue.feeds, catalogue.names)
    lines: dict[Offer, int] = {}
    for line, row in sheet.rows:
        try:
            offer = maker.from_row(_harmless(row), stem, usd_rate)
            if offer.last_seen - project.today > MAX_LEAD:
                raise CellError("date", f"{offer.last_seen} is in the future; correct it")
            if fault := rule.fault(offer):
                raise CellError(*fault)
            if lines.setdefault(offer, line) != line:
                skipped.append(Skipped(line, f"repeats row {lines[offer]}"))
            elif row.url and not offer.url:
                notes.append(f"Row {line} is imported without its link, which is not http(s).")
        except CellError as error:
            skipped.append(Skipped(line, str(error)))
    refuse_if_cut_short(document.name, sheet, skipped)

    restated = {(offer.key, offer.first_seen) for offer in lines}
    kept = [
        offer
        for offer in catalogue.offers
        if offer.sheet == stem and (offer.key, offer.first_seen) not in restated
    ]
    present = [path for path in project.files if PurePosixPath(path).parent.name == "prices"]
    if any(project.content(path) == document.content for path in present):
        files = {}
        notes.append("This sheet is in data/prices/ already, and is read from there.")
    else:
        _check_free(stem, present)
        files = {f"prices/{stem}.csv": sheet_file(superseded([*kept, *lines]))}
    return Plan("offers", [record(offer) for offer in lines], files, sorted(skipped), notes)


def _stem(name: str, project: Project) -> str:
    stem = slug(name)
    return f"{stem}-own" if stem in project.catalogue.feeds else stem


def _check_free(stem: str, present: list[str]) -> None:
    for path in present:
        if slug(PurePosixPath(path).stem) == stem and path != f"prices/{stem}.csv":
            raise GpuvsError(f"data/{path} has this sheet's name; edit that file, or give --name")


def _harmless(row: PriceRow) -> PriceRow:
    texts = {"provider": row.provider, "note": row.note, "waiver": row.waiver}
    cleaned = {field: one_line(text) for field, text in texts.items() if text}
    return row.model_copy(update={**cleaned, "url": web_link(row.url)})
