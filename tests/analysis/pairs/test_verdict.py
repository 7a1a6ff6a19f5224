"""The cards and their speeds are in ../conftest.py."""

import pickle
from dataclasses import replace
from itertools import combinations

import pytest

from gpuvs.analysis.pairs.answers import answers
from gpuvs.analysis.pairs.pick import faster, providers_disagree
from gpuvs.analysis.queries import compare_named
from tests.builders import offers, purchase


def row(pair, workload):
    return next(row for row in pair.matrix if row.workload.id == workload)


def told(pick):
    return pick.outcome, pick.winner and pick.winner.gpu.id


def headline(pair):
    return pair.verdict.shape, *(case.side.gpu.id for case in pair.verdict.cases)


def topics(pair, gpu):
    case = next(case for case in pair.verdict.cases if case.side.gpu.id == gpu)
    return [reason.topic for reason in case.conditions]


def answer(pair, question):
    found = next((each for each in answers(pair) if each.question == question), None)
    return found and (found.kind, found.case and found.case.side.gpu.id)


@pytest.mark.parametrize(
    ("a", "b", "workload", "margin", "expected"),
    [
        ("used", "quick", "lora", 1.1, ("clear", "quick")),
        ("used", "quick", "small-local-llm", 1.1, ("same", None)),
        ("used", "quick", "small-local-llm", 1.01, ("probable", "quick")),
        ("old", "mini", "small-local-llm", 1.1, ("probable", "old")),
        ("old", "quick", "llm-serving", 1.1, ("only", "quick")),
    ],
)
def test_outcomes(small, a, b, workload, margin, expected):
    assert told(row(compare_named(small(too_close=margin), a, b), workload).faster) == expected


def test_value_counts_the_cards_and_the_host(small):
    large = row(compare_named(small(), "used", "server"), "large-local-llm")
    assert (large.a.count, large.b.count) == (2, 1)
    assert large.rent.lead == pytest.approx((2 / 200) / (0.4 / 95))
    tuned = row(compare_named(small(), "used", "quick"), "lora").buy
    assert told(tuned) == ("clear", "quick")
    assert tuned.lead == pytest.approx((160 / 3000) / (70 / 1700))


def test_a_launch_price_on_either_side_leaves_value_in_doubt(small):
    survey = small(purchases={"quick": purchase("quick", 9000, basis="launch")})
    assert told(row(compare_named(survey, "used", "quick"), "lora").buy) == ("probable", "used")


def test_prices_from_different_seasons_leave_value_in_doubt(small):
    survey = small(purchases={"quick": purchase("quick", 9000, "2026-11")})
    assert told(row(compare_named(survey, "used", "quick"), "lora").buy) == ("probable", "used")


def test_a_card_that_may_not_run_the_job_does_not_win_it_by_default(small):
    survey = small(odd=["unconfirmed"])
    one_card = replace(survey.workloads["large-local-llm"], max_cards=1)
    rows = (survey.row(one_card, survey.catalogue.gpus[g], "rent") for g in ("unconfirmed", "mini"))
    assert told(faster(survey, *rows)) == ("unknown", None)


def test_a_lead_that_no_result_of_its_vendor_bears_out_is_no_reason(small):
    pair = compare_named(small(odd=["untried"], purchases={"untried": 2000}), "untried", "quick")
    assert told(row(pair, "lora").faster) == ("probable", "untried")
    assert topics(pair, "untried") == []
    slower = compare_named(small(odd=["untried"]), "untried", "newer")
    assert told(row(slower, "lora").faster) == ("probable", "newer")


def test_a_feature_that_one_lacks_decides_a_workload_of_features(small):
    pick = row(compare_named(small(), "server", "newer"), "multi-tenant").faster
    assert (told(pick), pick.traits) == (("clear", "newer"), ("mig",))


def test_both_cards_are_never_for_the_same_work(small):
    survey = small(purchases={"quick": 4000}, workloads=["lora", "rendering"])
    aims = compare_named(survey, "used", "quick").verdict.aims
    assert [(aim.reason.topic, aim.workload) for aim in aims] == [("value", None), ("speed", None)]


def test_the_verdict_quotes_the_first_job_and_the_asked_one_that_differs_most(small):
    survey = small(workloads=["small-local-llm", "lora", "image-generation", "rendering"])
    quoted = compare_named(survey, "used", "quick").verdict.speeds
    assert [row.workload.id for row in quoted] == ["small-local-llm", "image-generation"]


def test_many_cards_against_few_make_no_case_for_speed_or_value(small):
    pair = compare_named(small(workloads=["full-fine-tuning"]), "quick", "server")
    assert told(pair.main[0].faster)[1] == told(pair.main[0].rent)[1] == "quick"
    assert not {"speed", "value"} & set(topics(pair, "quick"))


def test_lacking_an_engine_is_a_reason_and_lacking_one_format_is_not(small):
    survey = small({"ancient": 0.1}, odd=["ancient"])
    assert "runs" in topics(compare_named(survey, "ancient", "server"), "server")
    assert "runs" not in topics(compare_named(survey, "old", "server"), "server")


def test_providers_that_disagree_are_a_note_and_change_no_pick(small):
    listed = {
        "server": offers("server", 0.5, 2, 2),
        "newer": offers("newer", 3, 3, 3, providers="pxy"),
    }
    value = row(compare_named(small(listed), "server", "newer"), "lora").rent
    assert (told(value), providers_disagree(value)) == (("clear", "newer"), True)
    assert not providers_disagree(row(compare_named(small(), "server", "newer"), "lora").rent)


@pytest.mark.parametrize(
    ("a", "b", "buyer", "first_rows"),
    [
        ("used", "quick", ("desk", "buy"), ["small-local-llm", "lora"]),
        ("server", "newer", ("datacenter", "rent"), ["llm-serving", "lora"]),
        ("quick", "newer", ("mixed", "rent"), ["llm-serving", "lora"]),
    ],
)
def test_a_pair_is_judged_by_its_own_buyers_jobs(small, a, b, buyer, first_rows):
    pair = compare_named(small(), a, b)
    assert (pair.buyer.kind, pair.buyer.mode) == buyer
    assert [row.workload.id for row in pair.main[:2]] == first_rows
    argued = {r.workload.id for case in pair.verdict.cases for x in case.reasons for r in x.rows}
    assert argued <= set(first_rows)


@pytest.mark.parametrize(
    "expected",
    [
        ("split", "used", "quick"),
        ("until-full", "quick", "newer"),
        ("outright", "newer", "server"),
        ("until-full", "mini", "used"),
        ("level", "quick", "twin"),
        ("lopsided", "newer", "mini"),
        ("outright", "server", "old"),
        ("split", "mini", "old"),
        ("split", "radeon", "twin"),
    ],
)
def test_shapes(small, expected):
    assert headline(compare_named(small(), *expected[1:])) == expected


def test_a_lead_that_is_small_and_uncertain_is_no_reason(small):
    pair = compare_named(small(too_close=1.01), "quick", "twin")
    assert told(row(pair, "lora").faster) == ("probable", "twin")
    assert topics(pair, "twin") == []


def test_a_split_gives_each_card_its_own_work(small):
    aims = compare_named(small(), "used", "quick").verdict.aims
    named = [(aim.reason.topic, aim.workload.id) for aim in aims]
    assert named == [("value", "small-local-llm"), ("speed", "lora")]


def test_at_equal_value_a_renter_takes_the_faster_and_a_buyer_may_keep_the_money(small):
    assert headline(compare_named(small({"newer": 4}), "server", "newer"))[0] == "outright"
    pair = compare_named(small(purchases={"used": 1000, "quick": 1250}), "used", "quick")
    assert told(row(pair, "small-local-llm").buy) == ("same", None)
    assert headline(pair) == ("split", "used", "quick")


def test_memory_is_shown_by_a_job_that_takes_fewer_cards(small):
    room = compare_named(small(), "mini", "used").verdict.cases[1].reason("memory").room
    assert (room.example.id, room.ours.count, room.theirs.count) == ("qwen-32b-4bit", 1, 2)


def test_a_change_of_software_and_ending_support_are_reasons(small):
    assert "software" in topics(compare_named(small(), "radeon", "quick"), "quick")
    assert topics(compare_named(small(), "mini", "old"), "mini")[0] == "support"


@pytest.mark.parametrize(
    ("a", "b", "question", "expected"),
    [
        ("used", "quick", "ai", ("one", "quick")),
        ("quick", "twin", "ai", ("level", "quick")),
        ("used", "quick", "upgrade", ("if-waiting", "quick")),
        ("server", "newer", "upgrade", ("yes", "newer")),
        ("quick", "old", "upgrade", ("trade", "quick")),
        ("quick", "twin", "upgrade", ("no", "twin")),
        ("used", "quick", "two-for-one", ("two", None)),
        ("quick", "twin", "two-for-one", None),
        ("used", "quick", "tflops", ("little-faster", "quick")),
        ("server", "newer", "tflops", None),
        ("mini", "used", "memory", ("more", "used")),
        ("used", "quick", "cheaper", ("one", "used")),
        ("mini", "newer", "cheaper", ("unlike", None)),
    ],
)
def test_answers(small, a, b, question, expected):
    assert answer(compare_named(small(), a, b), question) == expected


def test_swapping_the_two_changes_nothing(small):
    survey = small()
    for a, b in combinations(survey.catalogue.gpus, 2):
        one, other = compare_named(survey, a, b), compare_named(survey, b, a)
        assert headline(one) == headline(other)
        assert [told(r.faster) for r in one.matrix] == [told(r.faster) for r in other.matrix]


def test_a_comparison_is_a_small_value(small):
    pair = compare_named(small(), "used", "quick")
    assert repr(pair) == "<Comparison of used and quick: split>"
    assert headline(pickle.loads(pickle.dumps(pair))) == headline(pair)
    assert b"Catalogue" not in pickle.dumps(pair)
