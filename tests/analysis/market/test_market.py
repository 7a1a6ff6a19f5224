from datetime import date, timedelta

import pytest

from gpuvs.analysis.market.ownership import payback
from gpuvs.analysis.thresholds import Thresholds
from tests.builders import DAY, offer, offers, priced, purchase, survey


@pytest.fixture
def prices(bundled):
    def prices(gpu, rents=(), purchases=()):
        return survey(priced(bundled, rents, purchases)).market.prices(bundled.gpus[gpu])

    return prices


def test_each_provider_counts_once_and_billing_kinds_never_mix(prices):
    rents = [*offers("l4", 1, 2, 4), offer("l4", "r", 3), offer("l4", "s", 0.1, billing="spot")]
    rent = prices("l4", rents).rent
    assert (rent.lowest, rent.median, rent.highest, len(rent.offers)) == (1, 2, 3, 3)


def test_an_ended_or_long_unconfirmed_offer_leaves_the_statistics(prices):
    def seen(days_ago):
        return dict.fromkeys(("first_seen", "last_seen"), DAY - timedelta(days=days_ago))

    rents = [
        offer("l4", "today", 1),
        offer("l4", "month", 2, **seen(30)),
        offer("l4", "stale", 3, **seen(31)),
        offer("l4", "gone", 4, ended=True),
    ]
    assert list(prices("l4", rents).rent.by_provider) == ["today", "month"]


def test_a_later_sheet_leaves_another_sheets_prices_standing(prices):
    december = dict.fromkeys(("first_seen", "last_seen"), date(2026, 12, 1))
    rent = prices("l4", [offer("l4", "p", 1), offer("l4", "me", 2, sheet="own", **december)]).rent
    assert (len(rent.offers), rent.oldest, rent.newest) == (2, DAY, date(2026, 12, 1))


def test_a_familys_price_is_shown_but_is_not_the_variants(prices):
    rents = [offer("a100", "p", 2, memory_gb=80)]
    found = prices("a100-pcie-80gb", rents)
    assert found.rent is None
    assert found.shown_rent.family.id == "a100"
    assert prices("a100-pcie-40gb", rents).shown_rent is None


def test_a_family_may_declare_which_variant_its_offers_are(prices):
    rents = offers("h200", 4, 5, 6)
    assert prices("h200-sxm-141gb", rents).rent.assumption.variant == "h200-sxm-141gb"
    assert prices("h200-nvl-141gb", rents).rent is None


def test_a_publishers_own_list_is_a_whole_market_only_by_itself(prices):
    own = offer("l4", "lab", 1, sheet="own")
    assert prices("l4", [own]).rent.broad
    assert not prices("l4", [own, *offers("t4", 1, 1)]).rent.broad


def test_buying_uses_the_newest_asking_price_within_a_year(prices):
    bought = [
        purchase("l4", 900, "2026-03"),
        purchase("l4", 800, "2026-01"),
        purchase("l4", 500, "2026-07", basis="asking-mean"),
        purchase("t4", 100, "2025-02"),
    ]
    assert prices("l4", purchases=bought).purchase.usd == 900
    old = prices("t4", purchases=bought)
    assert (old.purchase, old.shown_purchase.usd) == (None, 100)


def test_a_later_purchase_from_elsewhere_leaves_the_others_standing(prices):
    bought = [purchase("l4", 900, "2026-03", source="gpu-specs"), purchase("t4", 100, "2028-01")]
    assert prices("l4", purchases=bought).purchase.usd == 900


def test_history_follows_each_change(bundled):
    def days(first, last):
        return {"first_seen": date(2026, 8, first), "last_seen": date(2026, 8, last)}

    rents = [
        offer("l4", "p", 1, ended=True, **days(1, 9)),
        offer("l4", "p", 2, **days(10, 22)),
        offer("l4", "q", 4, ended=True, **days(5, 14)),
        offer("t4", "q", 1, **days(15, 22)),
    ]
    history = survey(priced(bundled, rents)).market.history(bundled.gpus["l4"])
    assert [(p.day.day, p.median) for p in history] == [(1, 1), (5, 2.5), (10, 3), (15, 2), (22, 2)]


def test_buying_pays_once_the_rent_saved_covers_the_card_and_its_host(prices, bundled):
    card = bundled.gpus["rtx-4090"]
    bought = [purchase(card.id, 2000)]
    found = payback(card, prices(card.id, offers(card.id, 0.59), bought), Thresholds())
    # $3,000 over $0.59 less 0.45 kW at $0.20.
    assert found.hours == pytest.approx(6000)
    assert payback(card, prices(card.id, offers(card.id, 0.08), bought), Thresholds()).hours is None
    # Saving 3 cents an hour takes 100,000 hours, and ten years have 87,600.
    assert payback(card, prices(card.id, offers(card.id, 0.12), bought), Thresholds()).hours is None
