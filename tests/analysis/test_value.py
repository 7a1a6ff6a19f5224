"""The A100 and the RTX 4090 generate 133.38 and 127.74 tokens/s from an 8B model."""

import pytest

from tests.builders import decision, offers, priced, purchase

A100, RTX = "a100-sxm4-80gb", "rtx-4090"


@pytest.fixture
def row(bundled):
    def row(rents=(), purchases=(), workload="small-local-llm"):
        return decision(priced(bundled, rents, purchases), A100, RTX, workload)

    return row


def test_a_pick_needs_a_tenth_at_the_medians(row):
    clear = row([*offers(A100, 2, 2, 2), *offers(RTX, 1, 1, 1)]).rent
    assert clear.winner.gpu.id == RTX
    assert clear.advantage == pytest.approx(2 * 127.74 / 133.38)
    assert clear.break_even_usd_per_hour == pytest.approx(133.38 / 127.74)
    assert clear.usd_per_work(clear.winner) == pytest.approx(1e6 / 127.74 / 3600)
    assert row([*offers(A100, 1.1, 1.1, 1.1), *offers(RTX, 1, 1, 1)]).rent.verdict == "close"


def test_it_must_also_hold_among_providers_that_offer_both(row):
    rents = [*offers(A100, 1, 3, 3, providers="xab"), *offers(RTX, 1, 1, 1, providers="xcd")]
    assert row(rents).rent.verdict == "depends"


def test_in_a_thin_market_it_must_hold_across_the_whole_range(row):
    a100 = offers(A100, 2, 2, 2, providers="abc")
    assert row([*a100, *offers(RTX, 0.2, 1.9)]).rent.verdict == "depends"
    assert row([*a100, *offers(RTX, 0.2, 1.0)]).rent.verdict == "better"


def test_the_cards_that_a_job_needs_are_counted_in(row):
    found = row([*offers(A100, 2, 2, 2), *offers(RTX, 1, 1, 1)], workload="large-local-llm")
    assert found.rent.evidence.cards == {A100: 1, RTX: 2}
    assert found.rent.winner.gpu.id == A100


def test_one_cards_result_does_not_price_a_job_on_several_unlinked_cards(row):
    found = row([*offers(A100, 2, 2, 2), *offers(RTX, 1, 1, 1)], workload="full-fine-tuning")
    assert found.faster.rung == "measured"
    assert found.rent is None


def test_no_cost_follows_from_specifications(row):
    found = row([*offers(A100, 1, 1, 1), *offers(RTX, 2, 2, 2)], workload="fp64-simulation")
    assert found.faster.rung == "specification"
    assert found.rent is None


def test_buying_counts_the_host(row):
    found = row(purchases=[purchase(A100, 5000), purchase(RTX, 2000)]).buy
    assert found.advantage == pytest.approx(6000 / 3000 * 127.74 / 133.38)
