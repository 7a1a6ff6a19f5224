import pickle
from itertools import combinations
from math import log

import pytest

from gpuvs.analysis.accuracy.speed import SpeedAccuracy
from gpuvs.analysis.speed import Speeds
from gpuvs.catalogue.records.workload import Pace

FP32 = ("vector_tflops.fp32",)
#: Ten for each TFLOPS.
GREENS = {"green-1": 100, "green-2": 200, "green-4": 800}


def speeds_of(catalogue):
    speeds, work = Speeds(catalogue), catalogue.workloads["work"]
    return speeds, {name: speeds.in_workload(work, gpu) for name, gpu in catalogue.gpus.items()}


def lead(catalogue, one, other):
    speeds, found = speeds_of(catalogue)
    return speeds.ratio(found[one], found[other])


def test_without_results_speed_follows_the_limiting_figure(world):
    assert lead(world(limits=FP32), "green-4", "green-2").mid == pytest.approx(4, rel=1e-4)


def test_a_workload_with_no_limit_and_no_result_has_no_speed(world):
    assert set(speeds_of(world())[1].values()) == {None}


def test_a_card_without_the_limiting_figure_has_no_speed(world):
    assert set(speeds_of(world(limits=("vector_tflops.fp64",)))[1].values()) == {None}


def test_the_paces_series_gives_the_unit_and_others_only_ratios(world):
    seconds = {gpu: 600 / value for gpu, value in GREENS.items()}
    series = {
        "a": seconds | {"unit": "s/image", "better": "lower"},
        "b": {gpu: 1000 * value for gpu, value in GREENS.items()},
    }
    pace = Pace.model_construct(unit="images", per="min", series="a", work=1, work_label="image")
    found = speeds_of(world(series, limits=FP32, pace=pace))[1]["green-3"]
    assert found.mid == pytest.approx(40, rel=0.01)
    assert (found.basis, found.card_was_measured) == ("estimated", False)


def test_an_unmeasured_card_follows_its_relatives(world):
    slow_vendor = world({name: GREENS | {"red-2": 100} for name in "abc"}, limits=FP32)
    assert lead(slow_vendor, "red-3", "green-3").mid == pytest.approx(0.5, rel=0.2)


def test_cards_that_share_no_test_are_compared_through_one_that_ran_both(world):
    series = {"a": {"green-1": 1, "green-2": 1.5}, "b": {"green-2": 1000, "green-4": 2250}}
    # The tests say 1.5 times 2.25, and the paper says 8.
    assert 3.375 < lead(world(series, limits=FP32), "green-4", "green-1").mid < 6


def test_a_workloads_only_series_outweighs_figures_that_point_the_other_way(world):
    assert 1.3 < lead(world({"a": {"green-2": 200, "green-4": 100}}), "green-2", "green-4").mid <= 2


def test_a_speed_without_a_unit_has_a_usable_range(world):
    found = speeds_of(world(dict.fromkeys("ab", GREENS), limits=FP32))[1]["green-3"]
    assert 1.1 < found.high / found.low < 2.5


def test_a_source_counts_once_however_many_series_it_has(world):
    def pull(*names):
        series = {name: GREENS | {"green-3": 480} for name in names}
        return log(lead(world(series, limits=FP32), "green-3", "green-2").mid / 2)

    assert 0 < pull("a-1", "a-2", "a-3", "a-4") < pull("a", "b") < log(1.2)


def test_a_proxy_counts_less_and_is_no_measurement_of_the_card(world):
    series = {"a": GREENS | {"green-3": 480}}
    real, proxy = (world(series, limits=FP32, proxies=listed) for listed in ((), ("a",)))
    assert 2 < lead(proxy, "green-3", "green-2").mid < lead(real, "green-3", "green-2").mid
    assert not speeds_of(proxy)[1]["green-3"].card_was_measured


@pytest.mark.parametrize("barred", [{"mlperf": "a round"}, {"comparability": "context"}])
def test_mlperf_and_context_series_feed_nothing(world, barred):
    catalogue = world({"a": {"green-2": 1, "green-4": 100} | barred}, limits=FP32)
    assert lead(catalogue, "green-4", "green-2").mid == pytest.approx(4, rel=1e-4)
    assert Speeds(catalogue).evidence(catalogue.workloads["work"]) == ()


def test_a_lucky_card_does_not_pass_a_better_sibling_that_has_no_result(world):
    lucky = world({name: GREENS | {"green-3": 500} for name in "abc"}, limits=FP32)
    assert lead(lucky, "green-3", "green-2").mid > 2.1
    assert lead(lucky, "green-3-plus", "green-3").mid >= 1


def test_an_untried_vendor_has_a_wide_range_and_does_not_lead(world):
    found = speeds_of(world({"a": GREENS}, limits=FP32))[1]
    blue, green = found["blue-5"], found["green-4"]
    assert blue.mid <= green.mid * 1.0001
    assert blue.high / blue.low > 2 * green.high / green.low
    assert not blue.vendor_was_measured


def test_tests_that_disagree_widen_the_range(world):
    def width(other):
        found = lead(world({"a": GREENS, "b": other}, limits=FP32), "green-4", "green-1")
        return found.high / found.low

    assert width({"green-1": 100, "green-2": 110, "green-4": 130}) > 1.5 * width(GREENS)


def test_swapping_two_cards_gives_exactly_the_inverse(world):
    speeds, found = speeds_of(world({"a": GREENS | {"red-2": 130}}, limits=FP32))
    for one, other in combinations(found.values(), 2):
        assert speeds.ratio(one, other) == speeds.ratio(other, one).inverse()
        assert pickle.loads(pickle.dumps(one)) == one


def test_a_deciding_series_fixes_its_cards_ratio_against_the_rest(world):
    series = dict.fromkeys("abc", GREENS)
    series["ours"] = {"green-2": 10, "green-4": 9, "decides": ("work",)}
    catalogue = world(series, limits=FP32)
    assert lead(catalogue, "green-4", "green-2") == pytest.approx((0.9, 0.9, 0.9))
    assert 3 < lead(catalogue, "green-2", "green-1").mid < 5


def test_a_source_is_scored_by_a_fit_that_never_saw_it(world):
    series = {"a": GREENS, "b": {"green-2": 100, "green-4": 800}}
    found = SpeedAccuracy(Speeds(world(series, limits=FP32))).ratios()
    worst = next(score for score in found if score.statistic == "p90")
    # Without b the ratio is 4, where b has 8. Its three other errors are smaller.
    assert (worst.cases, worst.met) == (4, False)
    assert 70 < worst.value < 100
