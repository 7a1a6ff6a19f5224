"""What could change a price's meaning is understood or stops it, in an import and in `data/`."""

import io

import openpyxl
import pytest

import gpuvs
from gpuvs.catalogue.loading.price_titles import Heading
from gpuvs.errors import DataError

DAY = "2025-01-01"


def sheet(titles, *rows, above=""):
    return above + "".join([f"provider,date,{titles}\n", *(f"Lab,{DAY},{row}\n" for row in rows)])


def workbook(*rows, shown="General", merged=None, title="Sheet"):
    book = openpyxl.Workbook()
    book.active.title = title
    book.active.append(["provider", "date", "gpu", "price", "gpus"])
    for row in rows:
        book.active.append(["Lab", DAY, *row])
    book.active["D2"].number_format = shown
    if merged:
        book.active.merge_cells(merged)
    book.save(content := io.BytesIO())
    return content.getvalue()


def offers():
    return sorted(
        (offer.gpu, offer.billing, offer.usd_per_gpu_hour)
        for offer in gpuvs.load().offers
        if offer.sheet == "lab" and not offer.ended
    )


def a40(price, billing="on-demand"):
    return "a40", billing, price


UNDERSTOOD = {
    "unit column": (sheet("gpu,price,unit", "A40,0.0005,per second"), [a40(1.8)]),
    "unit in the title": (sheet("gpu,USD per day", "A40,36"), [a40(1.5)]),
    "unit in the cell": (sheet("gpu,price", "A40,$0.02/min"), [a40(1.2)]),
    "unit in the format": (workbook(["A40", 0.0005], shown='0.0000"/sec"'), [a40(1.8)]),
    "a month's contract": (
        sheet("gpu,price,billing", "A40,$365/month,reserved"),
        [a40(0.5, "reserved")],
    ),
    "price of one GPU": (sheet("gpu,gpus,$/GPU", "A40,4,1.1"), [a40(1.1)]),
    "tier": (sheet("gpu,price,tier", "A40,0.4,Preemptible"), [a40(0.4, "spot")]),
    "memory": (
        sheet("gpu,price,VRAM", "A100 SXM,1.2,40", "A100 SXM,1.7,80 GB"),
        [("a100-sxm4-40gb", "on-demand", 1.2), ("a100-sxm4-80gb", "on-demand", 1.7)],
    ),
    "count before": (sheet("gpu,price", "2x Nvidia A40,3"), [a40(1.5)]),
    "count after": (sheet("gpu,price", "A40 × 4,3"), [a40(0.75)]),
    "merged count": (
        workbook(["A40", 4, 4], ["L40S", 6], merged="E2:E3"),
        [a40(1), ("l40s", "on-demand", 1.5)],
    ),
    "a column for each kind": (
        sheet("gpu,GPUs,On-demand,Spot price", "A40,4,6,2.4"),
        [a40(1.5), a40(0.6, "spot")],
    ),
    "a column for each GPU": (
        sheet("A40,8x L40S ($/hr),RTX 4090", "1,12,n/a"),
        [a40(1), ("l40s", "on-demand", 1.5)],
    ),
    "currency in the title": (
        sheet("gpu,price,usd_rate", "A40,2,1.1", above="Prices in euros\n"),
        [a40(2.2)],
    ),
    "harmless titles": (
        sheet(
            "gpu,price",
            "A40,1",
            above="Sterling's monthly review\n# billed per second\n# converted from EUR; no spot\n",
        ),
        [a40(1)],
    ),
    "waived discount": (
        sheet("gpu,price,billing,waiver", "A40,1,,", "A40,2,spot,A shortage."),
        [a40(1), a40(2, "spot")],
    ),
}
STOPPED = {
    "qty": sheet("gpu,price,qty", "A40,2,2"),
    "column 4": sheet("gpu,,price", "A40,spot,1"),
    "title says per second": sheet("gpu,price", "A40,0.5", above="Prices per second\n"),
    "EUR, by the sheet's title": sheet("gpu,price", "A40,1", above="All prices in €\n"),
    "title says cents": sheet("gpu,price", "A40,3", above="In cents\n"),
    "title says spot": workbook(["A40", 1], title="Spot"),
    "says per day": sheet("gpu,price", "A40,9").replace("price\n", "price\nname,day,name,$/day\n"),
    "no currency to convert": sheet("gpu,price,usd_rate", "A40,2,1.1"),
    "in PLN": workbook(["A40", 2], shown='0.00\\ "zł"'),
    "no saved value": workbook(["A40", 2, "=1+1"]),
    "write reserved": sheet("gpu,price", "A40,$365/month"),
    "the name says 2": sheet("gpu,price,gpus", "2x A40,2,4"),
    "two columns": sheet("gpu,price,spot", "A40,1,1"),
    "one table": sheet("gpu,on-demand,spot", "A40,2,1") + sheet("gpu,spot,on-demand", "L40S,1,2"),
    "a header unlike": sheet("A40,RTX 4090", "1,2") + sheet("RTX 4090,A40", "2,1"),
    "(mib)": sheet("gpu,price,VRAM (MiB)", "A40,1,48"),
}


def suffix(content):
    return "xlsx" if isinstance(content, bytes) else "csv"


@pytest.mark.parametrize("case", UNDERSTOOD)
def test_an_import_and_a_sheet_in_data_understand_the_same(imp, write, case):
    content, expected = UNDERSTOOD[case]
    saved = write(f"data/prices/lab.{suffix(content)}", content)
    assert offers() == expected
    saved.unlink()
    assert imp("prices", write(saved.name, content)).ok
    assert offers() == expected


@pytest.mark.parametrize("cause", STOPPED)
def test_what_is_not_understood_stops_both_with_its_cause(imp, write, data, cause):
    content = STOPPED[cause]
    assert cause in imp("prices", write(f"lab.{suffix(content)}", content)).text
    assert data() == {}
    write(f"data/prices/lab.{suffix(content)}", content)
    with pytest.raises(DataError) as refusal:
        gpuvs.load()
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("flags", "price"), [(["--column", "Qty=gpu_count"], 1.5), (["--ignore-column", "qty"], 3)]
)
def test_a_column_is_mapped_or_waved_through(imp, write, flags, price):
    assert imp("prices", write("lab.csv", sheet("gpu,price,qty", "A40,3,2")), *flags).ok
    assert offers() == [a40(price)]


def test_flags_give_a_sheet_its_titles_date_and_provider(imp, write):
    path = write("lab.csv", "Karte;Preis (EUR)\nA40;2,00\n")
    flags = ["--column", "Karte=gpu", "--column", "Preis (EUR)=price", "--fill", "provider=Lab"]
    [offer] = imp("prices", path, *flags, "--usd-rate", 1.1, "--date", DAY, "--json").json["offers"]
    assert list(offer.values()) == ["Lab", "a40", "on-demand", 2.2, DAY]


def test_a_rate_that_would_convert_nothing_is_refused(imp, write):
    path = write("lab.csv", sheet("gpu,price", "A40,1"))
    assert "--fill currency=" in imp("prices", path, "--usd-rate", 1.1).text


def test_a_price_that_its_neighbours_belie_is_held_back(imp, write):
    rows = "A40,0.9,on-demand", "A40,2.7,spot", "H100 SXM,0.0011,on-demand", "RTX 4090,0.05,spot"
    report = imp("prices", write("lab.csv", sheet("gpu,price,billing", *rows)), "--json").json
    assert [offer["usd_per_gpu_hour"] for offer in report["offers"]] == [0.9, 0.05]
    swapped, tiny = (each["reason"] for each in report["skipped"])
    assert "above that day's on-demand $0.9" in swapped
    assert "below the lowest known $3.00" in tiny


def test_purchases_under_a_title_in_another_currency_are_refused(imp, write):
    write("data/purchases/lab.csv", "In EUR\nprovider,gpu,price,date\nShop,A40,4000,2025-01\n")
    write("data/purchases/more.csv", "provider,gpu,price (£),date\nShop,A40,4000,2025-01\n")
    with pytest.raises(DataError, match=r"(?s)title says EUR.*money in US dollars"):
        gpuvs.load()


@pytest.mark.parametrize(
    ("caption", "heading"),
    [
        ("Spot prices, excl. VAT", Heading(billing="spot")),
        ("Prices in EUR (1 € = $1.10)", Heading(("EUR",))),
        ("Rates 2026 GBP/GPU/day", Heading(("GBP",), "day")),
        ("Prices of an H100 per second", Heading(span="second")),
        ("Converted to EUR", Heading(("EUR",))),
        ("In EUR and USD", Heading(("EUR", "USD"))),
        ("$ per GPU per minute", Heading(span="minute")),
        ("# Quota: 500 GPU hours per month, budget 5,000 EUR; links in GB/s", Heading()),
        ("# Prices as at https://cloud.example/s/day, dates as m/d/y", Heading()),
        ("Hourly prices in USD, billed per second. Spot prices are not included", Heading()),
        ("Community college cluster. All rights reserved", Heading()),
    ],
)
def test_a_caption_counts_only_where_it_speaks_of_the_prices(caption, heading):
    assert Heading.of([caption], billed=False) == heading


def test_a_title_leaves_a_billing_column_to_speak_for_itself(imp, write):
    rows = "A40,1,", "A40,0.5,spot"
    write("data/prices/lab.csv", sheet("gpu,price,billing", *rows, above="List and spot prices\n"))
    assert offers() == [a40(1), a40(0.5, "spot")]
