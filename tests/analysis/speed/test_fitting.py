"""On made-up measurements, where the right answer is known."""

from dataclasses import replace
from math import log

import pytest

from gpuvs.analysis.speed.demand import Terms
from gpuvs.analysis.speed.fitting import Observation, fit
from gpuvs.analysis.speed.formulas import power_law, sum_of_times
from gpuvs.analysis.speed.hardware import hardware
from gpuvs.catalogue.records.gpu import BANDWIDTH, FP32

CARDS = ("a10", "a30", "a40", "l4", "l40s", "rtx-3090", "rtx-4080", "rtx-4090", "t4")


@pytest.fixture(scope="module")
def cards(bundled):
    return hardware([bundled.gpus[gpu] for gpu in CARDS], ("bandwidth", "fp32"))


def exact_runs(cards, scale=1.0, group="test"):
    def time(gpu):
        return scale / (gpu.numbers[BANDWIDTH] ** 0.6 * gpu.numbers[FP32] ** 0.3)

    return [Observation(g.id, group, 1, group, Terms(arithmetic=1), time(g)) for g in cards.gpus]


def test_a_sum_of_times_recovers_its_parameters(cards):
    runs = [
        Observation(
            gpu.id,
            f"{gb} GB",
            1,
            "",
            Terms(memory=gb * 1e9, layers=layers),
            1.25 * gb / gpu.numbers[BANDWIDTH] + layers * 50e-6,
        )
        for gpu in cards.gpus
        for gb, layers in ((5, 32), (40, 80))
    ]
    assert fit("made-up", sum_of_times, cards, runs).parameters == {"memory": 1.25, "layers": 50}


def test_a_power_law_recovers_its_powers_from_series_on_different_scales(cards):
    found = fit("made-up", power_law, cards, exact_runs(cards) + exact_runs(cards, 7, "slow")[:4])
    assert found.parameters == {"bandwidth": 0.6, "fp32": 0.3}
    assert found.factors["slow"] / found.factors["test"] == pytest.approx(7, rel=1e-4)


def test_a_left_out_card_does_not_shape_its_own_estimate(cards):
    runs = exact_runs(cards)
    runs[4] = replace(runs[4], seconds=runs[4].seconds / 2)
    (trial,) = [
        t for t in fit("made-up", power_law, cards, runs).trials if t.observation.gpu == "l40s"
    ]
    assert trial.error == pytest.approx(log(2), abs=1e-6)


def test_more_of_an_input_is_never_fitted_as_harmful(cards):
    runs = [
        Observation(
            g.id, "test", 1, "", Terms(arithmetic=1), g.numbers[FP32] / g.numbers[BANDWIDTH]
        )
        for g in cards.gpus
    ]
    assert fit("made-up", power_law, cards, runs).parameters["fp32"] == 0


def test_too_few_cards_give_no_formula(cards):
    assert fit("made-up", power_law, cards, exact_runs(cards)[:3]) is None
