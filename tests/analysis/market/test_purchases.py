import pytest

from gpuvs.analysis.market.prices import Market, like_for_like
from gpuvs.analysis.thresholds import Thresholds
from tests.builders import priced, purchase


@pytest.fixture
def prices(bundled):
    def prices(gpu, *purchases, memory_gb=None):
        card = bundled.gpus[gpu].with_memory(memory_gb) if memory_gb else bundled.gpus[gpu]
        return Market(priced(bundled, (), purchases), Thresholds()).prices(card)

    return prices


def test_a_launch_price_stands_in_only_where_there_is_no_other(prices):
    launch = prices("rtx-4090").purchase
    assert (launch.usd, launch.condition, launch.date) == (1599, "launch", "2022")
    used = prices("rtx-4090", purchase("rtx-4090", 3000, basis="sold")).purchase
    assert (used.usd, used.condition) == (3000, "used")


def test_a_sellers_later_price_replaces_its_earlier_one(prices):
    bought = [purchase("l4", 800, "2026-07-01"), purchase("l4", 900, "2026-07-20")]
    assert prices("l4", *bought).purchase.usd == 900


@pytest.mark.parametrize(
    ("gpu", "fields"),
    [("h100-sxm5-80gb", {}), ("l4", {"gpu_count": 8}), ("l4", {"basis": "estimate"})],
    ids=["module", "server", "estimate"],
)
def test_what_is_not_a_cards_price_does_not_pass_for_one(prices, gpu, fields):
    assert prices(gpu, purchase(gpu, 9000, **fields)).purchase is None


def test_each_size_of_a_machine_has_its_own_price(prices):
    mac = "apple-m3-ultra-80c"
    bought = [purchase(mac, 12_000, memory_gb=512), purchase(mac, 8000, memory_gb=256)]
    assert prices(mac, *bought, memory_gb=256).purchase.usd == 8000
    assert prices(mac, *bought, memory_gb=512).purchase.usd == 12_000
    assert prices(mac, *bought, memory_gb=96).purchase is None


def test_two_cards_are_compared_on_a_basis_that_they_share(prices):
    def compared(*others):
        ours = prices("l4", purchase("l4", 900), purchase("l4", 1200, basis="retail"))
        pair = like_for_like(ours, prices("t4", *others))
        return pair and [each.usd for each in pair]

    assert compared(purchase("t4", 300, basis="sold"), purchase("t4", 700, basis="list")) == [
        1200,
        700,
    ]
    assert compared(purchase("t4", 400)) == [900, 400]
    assert compared(purchase("t4", 300, basis="sold")) is None
