"""The cards and their speeds are in ../conftest.py."""

import pickle

import pytest

from gpuvs import GpuvsError, Job
from gpuvs.analysis.queries import Machine, rank_work
from gpuvs.analysis.rankings.advice import advice
from gpuvs.analysis.rankings.strengths import strengths
from gpuvs.analysis.speed import Speed
from gpuvs.analysis.work import Work
from gpuvs.catalogue.plan import plan_for
from tests.builders import offer, offers, purchase

SMALL = Job("llama-3.1-8b", engine="llama.cpp", context=4096)
LARGE = Job("llama-3.1-70b", engine="llama.cpp", context=4096)
SERVED = Job("llama-3.1-70b", weights="awq4", context=4096, batch=16)
#: About 21 GiB: tight on a 24 GB card.
SNUG = Job("qwen3-32b", engine="llama.cpp", context=8192)


def ranked(survey, job, mode="rent", by="value", **more):
    return rank_work(survey, Work(plan_for(survey.catalogue, job)), mode, by, **more)


def ids(rows):
    return [row.gpu.id for row in rows]


def caveats(rows):
    return {row.gpu.id: set(row.caveats) for row in rows}


def test_value_is_the_rent_for_the_same_work(small):
    rows = ranked(small(), SMALL)
    assert ids(rows)[:4] == ["used", "quick", "newer", "server"]
    assert rows[0].usd_per_million_tokens == pytest.approx(0.2 / (95 * 3600) * 1e6)


def test_price_and_speed_are_orders_of_their_own(small):
    assert ids(ranked(small(), SMALL, by="price"))[:4] == ["used", "quick", "server", "newer"]
    assert ids(ranked(small(), SMALL, by="speed"))[:2] == ["newer", "server"]


def test_every_card_of_the_set_up_is_paid_for(small):
    row = next(row for row in ranked(small(), LARGE) if row.gpu.id == "used")
    assert (row.count, row.usd_per_hour, row.outlay_usd) == (2, 0.4, 2 * 700 + 1000)


def test_a_bargain_with_several_catches_is_not_named(small):
    rows = ranked(small({"old": offers("old", 0.1)}), SMALL)
    assert set(rows[4].caveats) == {"support-ending", "few-offers"}
    assert rows.passed_over is None


def test_a_card_whose_support_is_ending_is_never_the_pick(small):
    rows = ranked(small(), SMALL)
    assert (rows[4].gpu.id, rows[4].caveats) == ("old", ("support-ending",))
    assert rows.passed_over is rows[4]
    assert ids(ranked(small(), SMALL, by="speed"))[-2:] == ["mini", "old"]


def test_many_cards_that_work_at_once_need_a_fast_link(small):
    rows = ranked(small(), SERVED)
    assert ids(rows)[:2] == ["newer", "server"]
    assert "no-fast-link" in caveats(rows)["quick"]
    linked = ranked(small(), SERVED, machine=Machine(4))
    assert "no-fast-link" not in caveats(linked)["server"]
    assert "no-fast-link" not in caveats(ranked(small(), LARGE))["mini"]


def test_a_tight_fit_is_not_for_most_people_but_may_be_the_cheapest(small):
    assert ranked(small(), SNUG).pick.gpu.id == "newer"
    cheapest = ranked(small(), SNUG, by="price").pick
    assert (cheapest.gpu.id, cheapest.caveats) == ("used", ("tight-fit",))


def test_a_buyer_gets_one_card_where_one_will_do(small):
    job = Job("qwen3-14b", engine="llama.cpp", weights="q6_k", context=8192)
    rows = ranked(small(purchases={"mini": 10, "used": 9000, "radeon": 9000}), job, "buy")
    assert (rows.pick.gpu.id, rows.passed_over.gpu.id) == ("quick", "mini")


def test_a_set_up_that_is_too_slow_for_each_user_goes_behind(small):
    rows = ranked(small(usable_tokens_per_s=96), SMALL)
    assert (rows.pick.gpu.id, caveats(rows)["used"]) == ("quick", {"too-slow"})


@pytest.mark.parametrize(
    ("caveat", "listed"),
    [
        ("few-offers", offers("newer", 0.01)),
        ("not-on-demand", [offer("newer", p, 0.01, billing="marketplace") for p in "abc"]),
        ("minimum-order", [offer("newer", p, 0.01, min_gpus=8) for p in "abc"]),
        ("no-rent", []),
    ],
)
def test_a_caveat_about_a_price_moves_no_ranking_by_speed(small, caveat, listed):
    survey = small({"newer": listed})
    assert ranked(survey, SMALL).pick.gpu.id == "used"
    fastest = ranked(survey, SMALL, by="speed").pick
    assert (fastest.gpu.id, fastest.caveats) == ("newer", (caveat,))


def test_a_launch_price_does_not_make_the_pick(small):
    survey = small(purchases={"quick": purchase("quick", 100, basis="launch")})
    assert ranked(survey, SMALL, "buy").passed_over.caveats == ("launch-price",)


def test_a_buyer_is_offered_only_what_has_a_price_and_fits_one_computer(small):
    rows = ranked(small(), LARGE, "buy", "speed")
    assert ids(rows)[:4] == ["quick", "radeon", "twin", "used"]
    assert "not-sold" in caveats(rows)["newer"]
    assert "needs-server" in caveats(rows)["mini"]


def test_the_budget_includes_the_computer(small):
    rows = ranked(small(), SMALL, "buy", "speed", budget=1700)
    assert ids(rows) == ["used", "mini"]
    assert rows.over_budget[0].outlay_usd == 1900


def test_the_budget_is_for_the_cards_alone_where_the_reader_has_the_rest(small):
    rows = ranked(small(), SMALL, "buy", "price", budget=1500, machine=Machine(cards_only=True))
    outlays = [(row.gpu.id, row.outlay_usd) for row in rows]
    assert outlays == [("mini", 300), ("used", 700), ("radeon", 900)]


def test_with_no_price_there_is_no_pick_by_price(small):
    survey = small(purchases=dict.fromkeys(("mini", "used", "quick", "twin", "radeon")))
    assert ranked(survey, SMALL, "buy").pick is None


def test_what_cannot_run_is_kept_apart(small):
    rows = ranked(small(), Job("llama-3.1-405b", weights="fp8"))
    assert ids(rows) == ["newer", "server"]
    assert {row.estimate.obstacle for row in rows.ruled_out} == {"memory", "software"}


def test_an_audience_gets_its_own_cards(small):
    assert set(ids(ranked(small(), SMALL, audience="datacenter"))) == {"old", "server", "newer"}


def test_a_count_is_used_as_given_or_refused(small):
    assert {row.count for row in ranked(small(), SMALL, machine=Machine(3))} == {3}
    with pytest.raises(GpuvsError, match="use one of 1, 2, 4, 8"):
        ranked(small(), SERVED, machine=Machine(3))


@pytest.mark.parametrize(
    "asked", [{"mode": "lease"}, {"by": "size"}, {"budget": 0}, {"budget": "2"}, {"audience": "x"}]
)
def test_a_bad_question_is_our_own_error(small, asked):
    with pytest.raises(GpuvsError, match=next(iter(asked))):
        ranked(small(), SMALL, **asked)


def test_a_ranking_is_a_small_value_and_a_flat_table(small):
    rows = ranked(small(), SMALL)
    assert ids(pickle.loads(pickle.dumps(rows))) == ids(rows)
    assert len(repr(rows)) < 1000
    frame = rows.to_frame()
    assert frame.gpu.tolist() == ids(rows)
    assert frame.usd_per_hour.sum() == pytest.approx(5.6)


def test_a_gpus_place_is_its_place_in_the_ranking_and_a_pick_is_never_poor(small):
    survey = small(purchases={"used": 5000, "radeon": 5000})
    found = advice(survey, survey.workloads["small-local-llm"], "desk")
    by_gpu = {gpu: each[0] for gpu, each in strengths([found]).items()}
    assert [by_gpu[gpu].place for gpu in ids(found.listed)] == [1, 2, 3, 4, 5]
    assert (by_gpu["mini"].place, by_gpu["mini"].grade) == (5, "good")
    assert by_gpu["mini"].picked == ("price",)
    assert [(budget, row.gpu.id) for budget, row in found.by_budget] == [
        (1500, "mini"),
        (3000, "quick"),
    ]


def test_a_larger_budget_that_buys_no_real_gain_is_left_out(small):
    survey = small(purchases={"radeon": None})
    found = advice(survey, survey.workloads["small-local-llm"], "desk")
    # "quick" costs $3,000, and is 5% faster than "used".
    assert [(usd, row.gpu.id) for usd, row in found.by_budget] == [(1500, "mini"), (2000, "used")]


def test_a_pick_is_good_wherever_it_stands_by_speed_and_value(small):
    survey = small()
    (cheapest,) = strengths([advice(survey, survey.workloads["small-local-llm"], "desk")])["mini"]
    assert (cheapest.picked, cheapest.grade) == (("price",), "good")


def test_a_card_far_behind_in_speed_and_value_is_poor_and_is_not_named_the_cheapest(small):
    survey = small(purchases={"mini": 200}, workloads=["rendering"])
    survey.assessor.speeds.in_workload = lambda _, gpu: Speed(
        *[1 + 99 * (gpu.id != "mini")] * 3, "estimated"
    )
    found = advice(survey, survey.workloads["rendering"], "desk")
    assert (list(found.picks), strengths([found])["mini"][0].grade) == (["value", "speed"], "poor")


def test_features_rank_by_what_is_known_to_be_lacking(small):
    survey = small()
    rows = advice(survey, survey.workloads["multi-tenant"], "desk").listed
    assert [list(row.estimate.traits.values()).count(False) for row in rows] == [1, 2, 2, 2, 2]
    assert (
        advice(survey, survey.workloads["multi-tenant"], "datacenter").listed[0].gpu.id == "newer"
    )


@pytest.mark.parametrize("gpu", ["unconfirmed", "partial"])
def test_doubtful_software_keeps_a_bargain_from_being_the_pick(small, gpu):
    rows = ranked(small({gpu: 0.01}, odd=[gpu]), SMALL)
    assert (rows.pick.gpu.id, rows.passed_over.caveats) == ("used", (f"{gpu}-support",))


def test_an_unknown_figure_comes_after_every_known_one(small):
    assert ids(ranked(small(odd=["untimed"]), SMALL, by="speed"))[-2:] == ["old", "untimed"]
