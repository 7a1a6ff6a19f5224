from itertools import combinations

import pytest
from gpuvs.analysis.pick import speed_ratio
from hypothesis import given
from hypothesis import strategies as st

import gpuvs
from gpuvs.catalogue.records.gpu import BANDWIDTH, TENSOR
from tests.builders import decision


def matchup(pair, series_id):
    return next(each for each in pair.matchups if each.series.id == series_id)


def test_the_a100_leads_the_a40_like_for_like(bundled):
    gaps = gpuvs.compare(bundled, "a100-sxm4-80gb", "a40").differences
    assert round(gaps[TENSOR].ratio, 1) == 2.1
    assert round(gaps[BANDWIDTH].ratio, 1) == 2.9


def test_the_headline_rate_is_dense_with_fp32_accumulate(bundled):
    gap = gpuvs.compare(bundled, "h100-sxm5-80gb", "rtx-4090").differences[TENSOR]
    assert (gap.a.value, gap.b.value) == (989.4, 165.2)


def test_more_tensor_cores_do_not_win(bundled):
    gaps = gpuvs.compare(bundled, "v100-sxm2-16gb", "a100-sxm4-40gb").differences
    cores = gaps["processor.tensor_cores"]
    assert (cores.a.value, cores.b.value, cores.better) == (640, 432, None)
    assert gaps[TENSOR].better.id == "a100-sxm4-40gb"


def test_relion_is_lower_is_better_and_too_close_on_four_gpus(bundled):
    relion = matchup(gpuvs.compare(bundled, "a100-pcie-40gb", "rtx-4090"), "bizon-relion")
    assert (relion.series.comparability, relion.series.better) == ("best-effort", "lower")
    heats = {heat.count: heat for heat in relion.heats}
    assert heats[1].winner.id == "rtx-4090"
    assert heats[1].b.value < heats[1].a.value
    assert heats[4].winner is None
    assert heats[4].lead < 1.1


def test_blender_2_90_is_not_divided_by_an_unknown_version(bundled):
    pair = gpuvs.compare(bundled, "a100-pcie-40gb", "rtx-4090")
    (old,) = [
        m for m in pair.matchups if m.series.source == "bizon" and "Blender" in m.series.title
    ]
    assert any("2.90" in (heat.a.software or "") + (heat.b.software or "") for heat in old.heats)
    assert all(heat.a.value and heat.b.value and heat.lead is None for heat in old.heats)


def test_a_family_name_is_said_to_be_assumed(bundled):
    pair = gpuvs.compare(bundled, "a100", "RTX 4090")
    assert {name: gpu.id for name, gpu in pair.assumed.items()} == {"a100": "a100-sxm4-80gb"}
    with pytest.raises(gpuvs.GpuvsError, match="two different GPUs"):
        gpuvs.compare(bundled, "a100", "A100 SXM4 80GB")


@pytest.mark.parametrize(
    ("a", "b", "workload", "outcome", "rung"),
    [
        ("p40", "l4", "llm-serving", "b", "support"),
        ("p40", "p100-pcie-16gb", "llm-serving", "neither", "support"),
        ("v100-sxm2-32gb", "rtx-3090", "lora", "b", "support"),
        ("rtx-4080", "rtx-3090", "image-generation", "b", "fit"),
        ("a100-sxm4-80gb", "rtx-4090", "small-local-llm", "close", "measured"),
        ("rtx-4090", "rtx-3090", "small-local-llm", "a", "measured"),
        ("t4", "rtx-5090", "small-local-llm", "b", "estimated"),
        ("a100-sxm4-80gb", "rtx-4090", "llm-serving", "a", "specification"),
        # More bandwidth, but a lower tensor rate.
        ("a30", "l40s", "long-context", "unknown", "specification"),
        # 1.32 times the tensor rate would do within one vendor.
        ("mi300x", "h100-sxm5-80gb", "image-generation", "unknown", "specification"),
        ("mi300x", "h100-sxm5-80gb", "fp64-simulation", "a", "specification"),
        # Nothing says that llama.cpp runs on it.
        ("gaudi-3", "t4", "small-local-llm", "unknown", "specification"),
        ("a100-sxm4-80gb", "a40", "multi-tenant", "a", "features"),
    ],
)
def test_the_first_rung_with_an_answer_decides(bundled, a, b, workload, outcome, rung):
    faster = decision(bundled, a, b, workload).faster
    assert (faster.outcome, faster.rung) == (outcome, rung)


def test_the_thresholds_are_settings(bundled):
    pair = ("rtx-4090", "rtx-3090", "small-local-llm")
    assert decision(bundled, *pair, too_close=1.2).faster.outcome == "close"


@pytest.mark.parametrize(
    ("a", "b", "shape"),
    [
        ("b200-sxm-180gb", "t4", "lopsided"),
        ("a100-pcie-80gb", "a100-sxm4-80gb", "twins"),
        ("a100-sxm4-80gb", "rtx-4090", "trade-off"),
    ],
)
def test_the_verdict_takes_its_shape_from_the_pair(bundled, a, b, shape):
    assert gpuvs.compare(bundled, a, b).verdict.shape == shape


@given(st.data())
def test_swapping_the_two_mirrors_every_result(bundled, data):
    a, b = data.draw(st.permutations(sorted(bundled.gpus)))[:2]
    one, other = gpuvs.compare(bundled, a, b), gpuvs.compare(bundled, b, a)
    mirrored = {"a": "b", "b": "a"}
    for row, swapped in zip(one.matrix, other.matrix, strict=True):
        outcome = mirrored.get(row.faster.outcome, row.faster.outcome)
        assert swapped.faster == row.faster._replace(outcome=outcome)
        assert (swapped.a, swapped.b, swapped.rent, swapped.buy) == (
            row.b,
            row.a,
            row.rent,
            row.buy,
        )
    for key, gap in one.differences.items():
        assert other.differences[key] == gap._replace(a=gap.b, b=gap.a)
    for ours, theirs in zip(one.matchups, other.matchups, strict=True):
        assert [(h.a, h.b, h.lead, h.winner) for h in ours.heats] == [
            (h.b, h.a, h.lead, h.winner) for h in theirs.heats
        ]
    assert one.two_for_one == other.two_for_one
    assert [(c.side, [r.topic for r in c.reasons]) for c in one.verdict.cases] == [
        (c.side, [r.topic for r in c.reasons]) for c in other.verdict.cases
    ]


@pytest.fixture(scope="module")
def decisions(bundled):
    pairs = combinations(bundled.gpus, 2)
    return [row for a, b in pairs for row in gpuvs.compare(bundled, a, b).matrix]


def test_no_pair_picks_a_card_that_cannot_run_the_job(decisions, bundled):
    checked = set()
    for row in decisions:
        for pick in (row.faster, row.rent, row.buy):
            if pick and pick.winner and pick.winner not in checked:
                winner, workload = pick.winner, row.workload
                checked.add(winner)
                assert all(winner.gpu.features[need] is not False for need in workload.needs)
                if workload.job:
                    result = gpuvs.estimate(bundled, workload.job, winner.gpu.id, winner.cards)
                    assert result.support != "unsupported"
                    assert result.fit != "too-big"
    assert len(checked) > 500


def test_no_pick_goes_against_the_workloads_own_deciding_series(decisions, bundled):
    checked = 0
    for row in decisions:
        if row.a.obstacle or row.b.obstacle or row.workload.fewest_cards:
            continue
        for series_id in (*row.workload.series, *row.workload.proxies):
            runs = [bundled.measured[series_id].get(side.gpu.id, {}) for side in (row.a, row.b)]
            shared = (n for n in runs[0] if n in runs[1])
            series = bundled.series[series_id]
            ratios = [r for n in shared if (r := speed_ratio(series, runs[0][n], runs[1][n]))]
            if ratios:
                expected = "a" if ratios[0] > 1.1 else "b" if 1 / ratios[0] > 1.1 else "close"
                assert row.faster.outcome == expected
                checked += 1
                break
    assert checked > 1000


def test_mlperf_feeds_no_cost(decisions):
    by_mlperf = [row for row in decisions if row.faster.series and row.faster.series.mlperf]
    assert by_mlperf
    assert not any(row.rent or row.buy for row in by_mlperf)
