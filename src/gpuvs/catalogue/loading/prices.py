"""Loads the sheets of `data/prices/`, `data/purchases/` and `data/api-prices/`."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import PurePath

from gpuvs.catalogue.checks.neighbours import Neighbours
from gpuvs.catalogue.checks.prices import PerInstancePrice
from gpuvs.catalogue.loading.price_rows import (
    CellError,
    OfferMaker,
    PriceRow,
    ProviderIds,
    PurchaseRow,
    has_unused_rate,
    heading_of,
    place,
    superseded,
)
from gpuvs.catalogue.loading.price_titles import price_layout
from gpuvs.catalogue.loading.reader import Reader
from gpuvs.catalogue.names import Names
from gpuvs.catalogue.records.price import ApiPrice, Feed, Offer, Provider, Purchase
from gpuvs.errors import Problem, suggest


def load_offers(
    reader: Reader, names: Names, providers: Mapping[str, Provider]
) -> tuple[Offer, ...]:
    maker = OfferMaker(names, providers)
    sheets: dict[str, list[tuple[int, Offer]]] = defaultdict(list)
    for name, sheet in reader.sheets("prices", PriceRow, price_layout(names)):
        stem, heading = PurePath(name).stem, heading_of(sheet)
        if has_unused_rate([row for _, row in sheet.rows], heading):
            message = "the sheet names no currency to convert; add a `currency` column"
            reader.problems.append(Problem(name, sheet.rows[0][0], "usd_rate", message))
        for line, row in sheet.rows:
            try:
                sheets[name].append((line, maker.from_row(row, stem, heading)))
            except CellError as error:
                report_cell(reader, name, line, row.gpu, error)
    offers = tuple(
        offer for rows in sheets.values() for offer in superseded([each for _, each in rows])
    )
    feeds = reader.records("feeds", Feed)
    rule, neighbours = PerInstancePrice(offers, feeds, names), Neighbours(offers, feeds)
    for name, rows in sheets.items():
        for line, offer in rows:
            # A publisher's data can change the usual price, but bundled rows and a feed's waivers
            # are not theirs to correct. A waiver may also be there for the neighbours' rule.
            exempt = reader.is_bundled_file(name) or (
                offer.waiver and (offer.sheet in feeds or neighbours.finding(offer))
            )
            if not exempt and (fault := rule.fault(offer)):
                reader.problems.append(Problem(name, line, *fault))
    return offers


def load_purchases(reader: Reader, names: Names) -> tuple[Purchase, ...]:
    purchases = []
    for name, line, row in reader.rows("purchases", PurchaseRow):
        try:
            gpu, memory_gb = place(row.gpu, row.memory_gb, names)
            purchases.append(Purchase(**{**dict(row), "gpu": gpu, "memory_gb": memory_gb}))
        except CellError as error:
            report_cell(reader, name, line, row.gpu, error)
    return tuple(purchases)


def load_api_prices(reader: Reader, providers: Mapping[str, Provider]) -> tuple[ApiPrice, ...]:
    ids, models, prices = ProviderIds(providers), reader.known["models"], []
    for name, line, row in reader.rows("api-prices", ApiPrice):
        if row.model in models:
            prices.append(row.model_copy(update={"provider": ids.find(row.provider)}))
        elif not reader.is_bundled_file(name):
            remedy = suggest(row.model, models, "add it to data/models/")
            message = f"unknown id {row.model!r}; {remedy}"
            reader.problems.append(Problem(name, line, "model", message))
    return tuple(prices)


def report_cell(reader: Reader, name: str, line: int, gpu: str, error: CellError) -> None:
    # A GPU whose own record is broken has been reported once, which is enough. One that a
    # publisher has removed or changed takes its bundled prices with it.
    excused = reader.is_bundled_file(name) or reader.is_broken_gpu(gpu)
    if error.field not in ("gpu", "memory_gb") or not excused:
        reader.problems.append(Problem(name, line, error.field, error.message))
