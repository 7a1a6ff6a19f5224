import pytest

from gpuvs.analysis.pairs.rivals import Rivals, siblings


@pytest.fixture(scope="module")
def rivals(bundled):
    found = Rivals(bundled.gpus.values(), 8)
    return {gpu: {rival.id for rival in found[gpu]} for gpu in bundled.gpus}


@pytest.mark.parametrize(
    ("gpu", "weighed"),
    [
        ("rtx-4090", {"rtx-5090", "rtx-3090", "rx-7900-xtx"}),
        ("h100-sxm5-80gb", {"h200-sxm-141gb", "h100-nvl-94gb"}),
        ("apple-m4-max-40c", {"apple-m5-max-40c", "ryzen-ai-max-395", "dgx-spark-gb10"}),
    ],
)
def test_rivals_are_what_a_buyer_would_weigh(rivals, gpu, weighed):
    assert weighed <= rivals[gpu]


def test_near_rivals_share_an_audience(bundled, rivals):
    for gpu in bundled.gpus.values():
        for rival in rivals[gpu.id]:
            assert set(gpu.audiences) & set(bundled.gpus[rival].audiences), (gpu.id, rival)


@pytest.mark.parametrize(
    ("gpu", "expected"),
    [
        ("rtx-4060-ti-16gb", ["rtx-4060-ti-8gb", "rtx-4060", "rtx-4060-laptop"]),
        ("rtx-4080", ["rtx-4080-super"]),
        ("a10", ["a10g"]),
        ("dgx-spark-gb10", []),
    ],
)
def test_siblings_share_a_model_number_and_the_family_comes_first(bundled, gpu, expected):
    assert [other.id for other in siblings(bundled, bundled.gpus[gpu])] == expected
