import pickle
from dataclasses import replace
from datetime import date, timedelta

import pytest

from gpuvs.analysis.market.prices import Market
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.records.instance import Instance, InstancePrice
from gpuvs.catalogue.records.price import ApiPrice
from tests.builders import DAY, offer, offers, priced

MACHINE = Instance(
    *("cloud", "big.8x", "big", "l4", None, 8, 96, 384, None),
    prices=(
        InstancePrice("home", "on-demand", None, 16, DAY, None),
        InstancePrice("home", "reserved", 36, 4, DAY, None),
        InstancePrice("nowhere", "on-demand", None, 8, DAY, None),
    ),
)


@pytest.fixture
def market(bundled):
    return lambda rents, **more: Market(priced(bundled, rents, **more), Thresholds())


@pytest.fixture
def l4(bundled):
    return bundled.gpus["l4"]


def seen(days):
    return dict.fromkeys(("first_seen", "last_seen"), DAY + timedelta(days=days))


def test_the_rent_is_the_best_kind_that_can_be_relied_on(market, l4):
    kinds = ["on-demand", "marketplace", "community", "spot", "serverless"]
    rents = [offer("l4", "p", 1, billing=kind) for kind in kinds]
    found = [market(rents[at:], instances=[MACHINE]).prices(l4).rent.kind for at in range(4)]
    assert found == ["on-demand", "marketplace", "community", "instance"]
    assert market(rents[3:]).prices(l4).rent is None


def test_an_instance_is_priced_in_its_main_region_with_its_minimum_order(market, l4):
    prices = pickle.loads(pickle.dumps(market([], instances=[MACHINE]).prices(l4)))
    assert (prices.rent.median, prices.rent.min_gpus) == (2, 8)
    assert [(rent.term_months, rent.median) for rent in prices.reserved] == [(36, 0.5)]


def test_a_sheets_price_stands_until_it_is_replaced(market, l4):
    own = [offer("l4", "lab", 1, sheet="own"), offer("t4", "lab", 2, sheet="own", **seen(400))]
    assert market([*own, offer("t4", "p", 1, **seen(400))]).prices(l4).rent.median == 1


@pytest.mark.parametrize(("days", "median"), [(-30, 3), (-31, 1)])
def test_an_old_sheet_does_not_outvote_a_feed(market, l4, days, median):
    old = [offer("l4", provider, 3, sheet="own", **seen(days)) for provider in "xy"]
    found = market([*old, offer("l4", "p", 1)])
    assert found.prices(l4).rent.median == found.history(l4)[-1].median == median
    assert len(found.current) == 3


def test_one_new_price_does_not_make_the_others_new(market):
    assert market([*offers("l4", 1, 2), offer("t4", "me", 1, sheet="own", **seen(99))]).date == DAY


def test_the_history_invents_no_move_between_two_snapshots(market, l4):
    steady = offer("l4", "p", 1, first_seen=DAY, last_seen=DAY + timedelta(days=70))
    rents = [steady, offer("l4", "q", 3, ended=True), offer("l4", "q", 5, **seen(70))]
    assert [(p.median, p.providers) for p in market(rents).history(l4)] == [(2, 2), (3, 2)]


def test_a_hosted_price_is_the_median_with_each_provider_counted_once(bundled):
    def price(provider, usd, day):
        costs = {"usd_per_million_input": usd / 2, "usd_per_million_output": usd}
        return ApiPrice(model="m", provider=provider, date=date(2026, 8, day), **costs)

    prices = (price("a", 9, 1), price("a", 1, 5), price("b", 2, 4), price("c", 6, 3))
    market = Market(replace(bundled, api_prices=prices), Thresholds())
    found = market.api_price("m")
    assert (found.usd_per_million_input, found.usd_per_million_output) == (1, 2)
    assert (found.providers, found.date) == (3, date(2026, 8, 3))
    assert market.api_price("other") is None
