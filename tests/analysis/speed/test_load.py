from dataclasses import replace

import pytest

from gpuvs import Job
from gpuvs.analysis.accuracy.serving import serving_scores
from gpuvs.analysis.speed import Speed, Speeds
from gpuvs.analysis.speed.load import Load, steady

STEPS = Speed(40, 50, 62.5)


def test_other_users_prompts_slow_each_user_and_delay_the_first_token():
    # 16 others, each with 0.1 s of prompt in 200 steps of 20 ms.
    found = steady(Load(17, 1000, 200, 1100), STEPS, STEPS, alone_s=0.12, added_s=0.1)
    assert found.generation.mid == pytest.approx(1 / 0.028)
    assert found.ttft.mid == pytest.approx(0.02 + 2 * 0.02 + 0.4 * 8 * 0.1 + 0.12)
    assert found.throughput.mid == pytest.approx(17 * 200 / (0.5 + 199 * 0.028))
    assert found.decoding == STEPS


def test_a_lone_user_waits_for_nobody():
    found = steady(Load(1, 1000, 200, 1100), STEPS, STEPS, alone_s=0.12, added_s=0.1)
    assert (found.generation.mid, found.ttft.mid) == pytest.approx((50, 0.14))


def test_a_request_without_lengths_is_half_prompt():
    assert Load.of(Job("m", context=1000, batch=4)) == (4, 500, 500, 750)
    assert Load.of(Job("m", context=1000)).depth == 1000


def test_a_source_is_judged_without_its_own_runs(bundled):
    def error(runs):
        scores = serving_scores(Speeds(replace(bundled, runs=tuple(runs))))
        return next(s.value for s in scores if (s.quantity, s.statistic) == ("each-user", "median"))

    own = [run for run in bundled.runs if run.gpu == "a10g"]
    slowed = [run.model_copy(update={"tpot_ms": 3 * run.tpot_ms}) for run in own]
    assert error(own) < 30
    assert error(slowed) > 150
