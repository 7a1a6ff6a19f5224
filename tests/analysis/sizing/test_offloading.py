"""Layers in RAM and on unlike cards."""

import shlex
from dataclasses import replace

import pytest

from gpuvs import GpuvsError, Host, Job, estimate, rank

DENSE = Job("llama-3.3-70b", engine="llama.cpp", context=4096)
MIXTURE = Job("gpt-oss-120b", engine="llama.cpp")
HOST = Host(ram_gb=96, ram_bandwidth_gb_s=96)


def flag(result, name):
    words = shlex.split(result.command)
    return words[words.index(name) + 1]


@pytest.mark.parametrize(
    ("ram", "gb_s"),
    [("DDR4-3200", 51.2), ("dual-channel DDR5-6000", 96), ("8-channel ddr4 3200", 204.8)],
)
def test_a_kind_of_ram_gives_its_bandwidth(ram, gb_s):
    assert Host(64, ram=ram) == Host(64, gb_s)


@pytest.mark.parametrize(
    "fields",
    [{"ram_gb": 0}, {"ram_gb": "64"}, {"ram_gb": float("nan")}, {"ram": "fast"}, {"ram": 5}],
)
def test_a_bad_host_is_refused(fields):
    with pytest.raises(GpuvsError, match="ram"):
        Host(**{"ram_gb": 64, **fields})


def test_a_language_model_is_offloaded_only_into_a_given_host_with_room(bundled):
    fits = [estimate(bundled, MIXTURE, "rtx-4070", host=h).fit for h in (None, Host(32), HOST)]
    assert fits == ["too-big", "too-big", "offloaded"]
    assert estimate(bundled, Job("qwen3-32b"), "rtx-4070", host=HOST).fit == "too-big"


def test_a_job_that_fits_stays_on_the_card(bundled):
    job = Job("llama-3.1-8b", engine="llama.cpp")
    with_host, without = (estimate(bundled, job, "rtx-4070", host=h) for h in (HOST, None))
    assert (with_host.fit, with_host.memory.host_gib) == ("fits", 0)
    assert with_host.speed == without.speed


def test_the_best_split_keeps_the_fewest_experts_in_ram(bundled):
    best = estimate(bundled, MIXTURE, "rtx-4070", host=HOST)
    kept = best.job.cpu_moe_layers
    fewer, more = (
        estimate(bundled, replace(MIXTURE, cpu_moe_layers=kept + step), "rtx-4070", host=HOST)
        for step in (-1, 1)
    )
    assert (fewer.fit, more.fit) == ("too-big", "offloaded")
    assert more.speed.mid < best.speed.mid
    assert (flag(best, "--n-cpu-moe"), flag(best, "--n-gpu-layers")) == (str(kept), "all")
    # The file is 59.02 GiB, and all of it is somewhere.
    assert best.memory.weights_gib + best.memory.host_gib == pytest.approx(59.02, rel=0.02)


def test_gpu_layers_count_the_output_matrix(bundled):
    def on(layers):
        job = Job("qwen3-14b", gpu_layers=layers, context=512)
        return estimate(bundled, job, "rtx-3060-12gb", host=HOST)

    assert [on(layers).layout.host_layers for layers in (0, 40, 41, 99)] == [41, 1, 0, 0]
    assert flag(on(40), "--n-gpu-layers") == "40"


def test_layers_in_ram_run_at_about_the_speed_of_the_ram(bundled):
    """About 19 GB are read from RAM for each token, so 96 GB/s allow under five a second."""
    slow, usual, server = (
        estimate(bundled, DENSE, "rtx-4090", host=Host(64, gb_s)).speed for gb_s in (48, 96, 400)
    )
    assert 2 < usual.mid < 5
    assert slow.mid < usual.mid < server.mid
    assert server.high / server.mid > usual.high / usual.mid


def test_the_longest_context_is_where_the_ram_runs_out(bundled):
    def on(context):
        return estimate(bundled, replace(DENSE, context=context), "rtx-4090", host=Host(32))

    longest = on(4096).longest_context
    assert (on(longest).fit, on(longest + 1).fit) == ("offloaded", "too-big")


@pytest.mark.parametrize(
    ("job", "gpu", "host", "cause"),
    [
        (replace(DENSE, gpu_layers=20), "rtx-4090", None, "host"),
        (replace(DENSE, gpu_layers=-1), "rtx-4090", HOST, "from 0"),
        (replace(DENSE, cpu_moe_layers=4), "rtx-4090", HOST, "no experts"),
        (Job("qwen3-8b", engine="vllm", gpu_layers=4), "rtx-4090", HOST, "only llama.cpp"),
        (replace(DENSE, gpu_layers=20), "apple-m4-max-40c", HOST, "one pool"),
        (DENSE, "rtx-4090", 64, "gpuvs.Host"),
    ],
)
def test_an_impossible_split_names_its_cause(bundled, job, gpu, host, cause):
    with pytest.raises(GpuvsError, match=cause):
        estimate(bundled, job, gpu, host=host)


def test_unlike_cards_add_their_memory_and_share_the_older_driver(bundled):
    mixed = estimate(bundled, DENSE, "p40", beside=["rtx-3090"])
    old, new = (estimate(bundled, DENSE, gpu, 2).speed.mid for gpu in ("p40", "rtx-3090"))
    assert old < mixed.speed.mid < new
    assert (mixed.support, mixed.last_version) == ("legacy", "R580")
    assert sum(map(int, flag(mixed, "--tensor-split").split(","))) == 80 + 1


def test_the_faster_card_takes_all_that_it_has_room_for(bundled):
    job = Job("llama-3.1-8b", engine="llama.cpp")
    mixed = estimate(bundled, job, "p40", beside=["rtx-4090"])
    assert [(p.gpu, p.layers) for p in mixed.layout.parts] == [("rtx-4090", 33), ("p40", 0)]
    assert mixed.speed.mid == pytest.approx(estimate(bundled, job, "rtx-4090").speed.mid)


def test_even_shares_are_bound_by_the_smaller_card_and_one_maker(bundled):
    job = Job("qwen3-14b", engine="vllm")
    assert estimate(bundled, job, "rtx-5090", beside=["rtx-4070"]).fit == "too-big"
    assert estimate(bundled, job, "rtx-4090", beside=["rx-7900-xtx"]).support == "unsupported"
    assert estimate(bundled, DENSE, "rtx-4090", beside=["rx-7900-xtx"]).support == "partial"


def test_a_whole_computer_takes_no_other_card(bundled):
    with pytest.raises(GpuvsError, match="computer of its own"):
        estimate(bundled, DENSE, "rtx-4090", beside=["apple-m4-max-40c"])


def test_a_ranking_offloads_unless_a_second_card_cures_the_slowness(bundled):
    mixture, dense = (
        {row.gpu.id: row for row in rank(bundled, job, "buy", "value", None, HOST)}["rtx-3090"]
        for job in (MIXTURE, DENSE)
    )
    assert (mixture.count, mixture.estimate.fit) == (1, "offloaded")
    assert (dense.count, dense.estimate.memory.host_gib) == (2, 0)


def test_mlx_runs_its_own_weights_on_a_mac(bundled):
    result = estimate(bundled, Job("qwen3-14b", engine="mlx"), "apple-m4-max-40c")
    assert (result.job.weights, result.support, result.fit) == ("mlx4", "supported", "fits")
    # 546 GB/s over about 8 GB of weights.
    assert 25 < result.speed.mid < 546 / 8
    assert result.command.startswith("mlx_lm.server")


def test_unlike_cards_that_just_hold_the_job_offload_nothing(bundled):
    machine = {"gpu": "rtx-3090", "beside": ["rtx-4090", "rtx-4070", "rtx-3070"]}
    job = Job("llama-3.3-70b", weights="q6_k")
    full = replace(job, context=estimate(bundled, job, **machine).longest_context)
    assert estimate(bundled, full, host=HOST, **machine).fit == "tight"
