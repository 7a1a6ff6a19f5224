import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpuvs.catalogue.loading.price_rows import CellError, place
from gpuvs.catalogue.loading.prices import load_offers, load_purchases
from gpuvs.catalogue.loading.reader import DataFile, Reader

MARKET = {
    "feeds/market.yaml": "{source: market, baseline: 2025-01-01}",
    "prices/market.csv": """provider,gpu,price,date
a,h100-sxm5-80gb,2.5,2025-01-01
b,h100,3,2025-01-01
c,h100,3.5,2025-01-01
a,a40,0.5,2025-01-01
""",
}
HEADER = "provider,gpu,price,date,gpu_count,waiver,billing,currency,usd_rate\n"


def reader_of(files):
    reader = Reader({name: DataFile(name, text.encode()) for name, text in files.items()})
    reader.known["sources"]["market"] = "market"
    reader.index("feeds", grouped=False)
    return reader


@pytest.fixture
def load(bundled):
    def load(*rows):
        reader = reader_of(MARKET | {"prices/lab.csv": HEADER + "\n".join(rows)})
        offers = load_offers(reader, bundled.names, {})
        return [offer for offer in offers if offer.sheet == "lab"], list(map(str, reader.problems))

    return load


def test_a_later_row_ends_the_earlier_one_of_the_same_billing(load):
    offers, _ = load(
        "Lab,A40,0.4,2025-03-01", "lab.,a40,0.5,2025-02-01", "\uff2cab,A40,0.2,2025-01-01,,,Spot"
    )
    assert [offer.ended for offer in offers] == [False, True, False]
    assert {offer.provider for offer in offers} == {"Lab"}


@pytest.mark.parametrize(
    ("cells", "usd"),
    [("24,2025-01-01,8", 3), ("$3/GPU/hr,2025-01-01,8", 3), ("2,2025-01-01,,,,eur,1.25", 2.5)],
)
def test_a_price_becomes_dollars_for_one_gpu(load, cells, usd):
    [offer], problems = load(f"Lab,H100 SXM,{cells}")
    assert (offer.usd_per_gpu_hour, problems) == (usd, [])


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("A40,2,2025-01-01,,,,GBP", "currency: 2 is in GBP; convert it"),
        ("A40,$2,2025-01-01,,,,GBP", "currency: 2 is in GBP; convert it"),
        ("A40,€2,2025-01-01,,,,USD", "currency: USD, but the price is in EUR"),
        ("A40,0,2025-01-01", "price: not a price"),
        ("A40,,2025-01-01", "price: give the hourly price"),
        ("A40,1", "date: missing"),
        ("RTX 409,1,2025-01-01", "gpu: unknown GPU 'RTX 409'; did you mean rtx-4090"),
    ],
)
def test_a_faulty_cell_is_named(load, row, problem):
    offers, [found] = load(f"Lab,{row}")
    assert offers == []
    assert found.startswith(f"prices/lab.csv:2: {problem}")


@pytest.mark.parametrize("row", ["H100 SXM,24", "H100 PCIe,13", "A40,4", "RTX 4090,99"])
def test_a_machines_price_entered_for_one_gpu_breaks_a_named_rule(load, row):
    _, [problem] = load(f"Lab,{row},2025-06-01")
    assert "rule per-instance-price" in problem
    assert "gpu_count" in problem
    assert load(f"Lab,{row},2025-06-01,,Includes support.")[1] == []


def test_cheap_internal_prices_neither_break_the_rule_nor_move_it(load):
    rows = [f"Lab {number},H100 SXM,0.05,2024-01-01" for number in range(9)]
    assert load(*rows, "Cloud,H100 SXM,11,2025-01-01")[1] == []


def test_a_waiver_that_is_not_needed_is_an_error(load):
    _, problems = load("Lab,H100 SXM,3,2025-06-01,,Just in case.")
    assert problems == ["prices/lab.csv:2: waiver: no longer needed; remove the waiver"]


@pytest.mark.parametrize(
    ("name", "memory_gb", "placed"),
    [
        ("NVIDIA GeForce RTX 4090", None, ("rtx-4090", None)),
        ("A100-SXM4-80GB", None, ("a100-sxm4-80gb", None)),
        ("A100 SXM", 40, ("a100-sxm4-40gb", None)),
        ("H100", None, ("h100", None)),
        ("A100 80GB", None, ("a100", 80)),
        ("h100", 94, ("h100", 94)),
    ],
)
def test_a_name_is_pinned_only_as_far_as_it_goes(bundled, name, memory_gb, placed):
    assert place(name, memory_gb, bundled.names) == placed


def test_purchases_take_names_and_dates_as_people_write_them(bundled):
    reader = reader_of({"purchases/x.csv": "Provider;GPU;Price;Date\nShop;V100 32GB;$700;Jul 2026"})
    [purchase] = load_purchases(reader, bundled.names)
    assert (purchase.gpu, purchase.memory_gb, purchase.usd) == ("v100", 32, 700)
    assert purchase.date == "2026-07"


WORDS = ["NVIDIA", "RTX", "A100", "H100", "4090", "SXM4", "PCIe", "80GB", "0G", "Ti", "-", "_", "²"]


@given(st.text(max_size=30) | st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join))
def test_any_name_gives_a_record_or_our_error(bundled, name):
    try:
        gpu, _ = place(name, None, bundled.names)
    except CellError as error:
        gpu = error.field
    assert gpu in {"gpu", *bundled.gpus, *bundled.families}


@given(st.data())
def test_a_variants_name_finds_it_in_any_case_and_spacing(bundled, choices):
    gpu = choices.draw(st.sampled_from(list(bundled.gpus.values())))
    case = choices.draw(st.sampled_from([str.upper, str.lower, str.title]))
    name = case(f"{gpu.vendor} {gpu.name}").replace(" ", choices.draw(st.sampled_from(" -_")))
    assert place(name, None, bundled.names) == (gpu.id, None)
