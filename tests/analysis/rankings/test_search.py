"""The cards and their speeds are in ../conftest.py."""

from dataclasses import replace
from math import ceil

import pytest

from gpuvs import GpuvsError, Job
from gpuvs.analysis.queries import Machine, rank_work, row_named
from gpuvs.analysis.work import Work
from gpuvs.catalogue.plan import plan_for, resolve
from tests.builders import offer

#: One `newer` gives 40 tokens/s to 90 users, and one `server` to 40.
CHAT = Job("llama-3.1-8b", batch=200, input_tokens=300, output_tokens=100, min_tokens_per_s=40)


def work(survey, job):
    return Work(plan_for(survey.catalogue, job))


def ranked(survey, job=CHAT, mode="rent", by="price", **more):
    return rank_work(survey, work(survey, job), mode, by, **more)


def row(rows, gpu):
    (found,) = (each for each in rows if each.gpu.id == gpu)
    return found


def on(survey, job, gpu, **machine):
    return row_named(survey, work(survey, job), gpu, Machine(**machine)).estimate


def test_each_gpu_gets_the_fewest_cards_that_meet_the_target(small):
    rows = ranked(small())
    newer, server = row(rows, "newer"), row(rows, "server")
    assert (newer.count * newer.replicas, newer.usd_per_hour) == (3, 9)
    assert (server.count * server.replicas, server.usd_per_hour) == (5, 10)
    assert newer.estimate.decode_tokens_per_s.mid == pytest.approx(400 / 7.7)
    assert newer.speed.mid == pytest.approx(200 * 400 / 7.7)
    assert "--max-num-seqs 67 " in newer.estimate.command
    assert all(each.estimate.decode_tokens_per_s.mid >= 40 for each in rows)


@pytest.mark.parametrize("users", [1, 90, 91, 181, 720, 721, 5000])
def test_the_replicas_are_the_fewest_for_any_number_of_users(small, users):
    rows = ranked(small(), replace(CHAT, batch=users), machine=Machine(1))
    assert row(rows, "newer").replicas == ceil(users / 90)


def test_the_order_chooses_among_a_gpus_set_ups(small):
    fastest = row(ranked(small(), by="speed"), "newer")
    assert (fastest.count, fastest.replicas) == (8, 1)
    within = row(ranked(small(), by="speed", budget=13), "newer")
    assert within.count * within.replicas == 4


def test_a_limit_on_the_wait_adds_replicas(small):
    assert row(ranked(small(), replace(CHAT, max_ttft_s=0.2)), "newer").replicas == 10


def test_only_counts_that_someone_offers_are_rented_at_a_price_that_someone_asks(small):
    whole = [offer("newer", "bulk", 1, min_gpus=8)]
    found = row(ranked(small({"newer": whole})), "newer")
    assert (found.count * found.replicas, found.offer.provider) == (8, "bulk")
    mixed = [*whole, offer("newer", "shop", 2)]
    found = row(ranked(small({"newer": mixed})), "newer")
    assert (found.replicas, found.offer.provider, found.usd_per_hour) == (3, "shop", 6)


def test_instances_come_whole_and_hold_whole_replicas(small):
    sizes = tuple(offer("newer", "cloud", 1, min_gpus=n, note=f"x{n}") for n in (1, 4))
    rent = small().prices(small().catalogue.gpus["newer"]).rent
    rent = replace(rent, of_instances=True, sizes=sizes)
    names = [rent.offer_for(*order) for order in ((1, 3), (2, 1), (2, 2), (8, 1))]
    assert [each and each.note for each in names] == ["x1", None, "x4", None]


def test_each_bought_replica_has_its_own_host(small):
    survey = small()
    found = row(ranked(survey, replace(CHAT, batch=40), "buy"), "quick")
    assert (found.count, found.replicas) == (2, 1)
    found = row(ranked(survey, replace(CHAT, batch=80), "buy"), "quick")
    assert found.outlay_usd == 2 * (2 * 2000 + survey.thresholds.host_usd)


def test_a_no_comes_with_the_nearest_set_up(small):
    rows = ranked(small(), replace(CHAT, min_tokens_per_s=5000))
    assert (len(rows), rows.nearest.gpu.id, rows.nearest.count) == (0, "newer", 8)
    assert "misses-target" in rows.nearest.caveats
    dear = ranked(small(), budget=0.01)
    assert dear.nearest.usd == min(each.usd for each in ranked(small()) if each.usd)


def test_a_named_card_gets_its_row_of_the_ranking(small):
    survey = small()
    assert (
        on(survey, CHAT, "server").setup == row(ranked(survey, by="value"), "server").estimate.setup
    )


def test_users_beyond_the_cache_wait_and_a_ranking_adds_cards_instead(small):
    # 15 GiB of weights and 1 GiB for each request: a 24 GB card holds about four.
    survey = small()
    job = Job("llama-3.1-8b", weights="bf16", batch=40, input_tokens=8000, output_tokens=192)
    found = on(survey, job, "quick", count=1)
    assert (found.fit, found.obstacle, "queued" in found.caveats) == ("tight", None, True)
    running = found.running_users
    assert 3 <= running <= 6
    each = 100 / (1 + running / 10)
    assert found.total_tokens_per_s.mid == pytest.approx(running * each)
    assert found.ttft_s.mid == pytest.approx(running / 100 + (40 / running - 1) * 192 / each)
    assert not any(each.estimate.running_users for each in ranked(survey, job))
    unstated = Job("llama-3.1-8b", weights="bf16", batch=40)
    assert on(survey, unstated, "quick", count=1).fit == "too-big"


def test_the_context_follows_the_lengths_unless_it_is_stated(cards):
    assert (Job("m").context, CHAT.context) == (8192, 400)
    assert replace(CHAT, input_tokens=900).context == 1000
    assert replace(CHAT, context=8192, input_tokens=900).context == 8192
    assert resolve(cards, Job("qwen3-8b", context=1000, input_tokens=800)).output_tokens == 200


@pytest.mark.parametrize(
    ("job", "weights"),
    [
        (CHAT, "fp8"),
        (replace(CHAT, model="gpt-oss-20b"), "mxfp4"),
        (replace(CHAT, engine="vllm"), "bf16"),
        (Job("llama-3.1-8b", batch=50), "bf16"),
    ],
)
def test_a_stated_load_gets_the_weights_that_suit_it_unless_the_caller_chose(cards, job, weights):
    found = resolve(cards, job)
    assert (found.engine, found.weights) == ("vllm", weights)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"output_tokens": None}, "output_tokens"),
        ({"input_tokens": "1k"}, "whole number"),
        ({"input_tokens": 10**6}, "shorten"),
        ({"context": 399}, "400 or more"),
        ({"max_ttft_s": float("nan")}, "above 0"),
        ({"task": "lora"}, "only inference"),
    ],
)
def test_an_impossible_load_is_refused_with_its_cause(cards, change, cause):
    with pytest.raises(GpuvsError, match=cause):
        resolve(cards, replace(CHAT, **change))
