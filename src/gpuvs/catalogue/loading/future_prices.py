"""Finds prices that are dated in the future. The loader cannot, as it never reads the clock."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta

from gpuvs.catalogue.loading.instances import InstanceRow
from gpuvs.catalogue.loading.price_rows import DatedRow, PurchaseRow
from gpuvs.catalogue.loading.reader import DataFile, Reader
from gpuvs.catalogue.records.price import ApiPrice
from gpuvs.errors import Problem
from gpuvs.files.period import first_day
from gpuvs.files.sheets import SheetLayout

#: A price list may be announced this long before it applies.
MAX_LEAD = timedelta(days=30)


def dated_ahead(files: Mapping[str, DataFile], today: date) -> Iterator[Problem]:
    """In the project's own sheets, where one mistyped year would age out every other row."""
    reader = Reader(
        {name: f for name, f in files.items() if not f.bundled or name.startswith("sources/")}
    )
    reader.index("sources", grouped=True)
    days = [
        (name, line, row.last_seen or row.date or row.first_seen)
        for name, sheet in reader.sheets("prices", DatedRow, SheetLayout(ignores=lambda *_: True))
        for line, row in sheet.rows
    ]
    days += [
        (name, line, first_day(row.date))
        for name, line, row in reader.rows("purchases", PurchaseRow)
    ]
    days += [(name, line, row.date) for name, line, row in reader.rows("instances", InstanceRow)]
    days += [(name, line, row.date) for name, line, row in reader.rows("api-prices", ApiPrice)]
    for name, line, day in days:
        if day and day - today > MAX_LEAD:
            message = f"{day} is in the future, so other prices count as old; correct it"
            yield Problem(name, line, "date", message)
