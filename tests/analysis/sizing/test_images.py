"""Image and video models: on the card, offloaded, or not at all."""

import pytest

import gpuvs
from gpuvs import DataError, GpuvsError, Host, Job, estimate, rank

OWN = """\
name: Sketch
credit: Made up.
default_setup: usual
working_gib: 2
setups:
  usual: {name: Usual, weights: [fp8], parts: {denoiser_gib: 10, encoders_gib: 6}}
  whole: {name: Whole, peak_gib: 18}
"""


def load(root, text):
    (root / "data/image-models").mkdir(parents=True)
    (root / "data/image-models/sketch.yaml").write_text(text)
    return gpuvs.load(root)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return load(tmp_path_factory.mktemp("own"), OWN)


def test_the_encoders_leave_the_card_before_the_denoiser_does(own):
    roomy, turns, streamed = (
        estimate(own, Job("sketch"), gpu) for gpu in ("rtx-4090", "rtx-4080", "rtx-3070")
    )
    assert (roomy.fit, roomy.memory.total_gib, roomy.slowdown) == ("fits", 18, None)
    assert (turns.fit, turns.memory.total_gib, turns.layout.streamed) == ("offloaded", 12, 0)
    assert turns.memory.host_gib > 16
    assert streamed.layout.streamed == pytest.approx(1 - (streamed.memory.usable_gib - 2) / 10)
    assert 1 < turns.slowdown.mid < streamed.slowdown.mid
    assert "offloaded" in turns.caveats


def test_offloading_needs_the_ram_and_the_sizes_of_the_parts(own):
    assert estimate(own, Job("sketch"), "rtx-4080", host=Host(16)).fit == "too-big"
    assert estimate(own, Job("sketch", recipe="whole"), "rtx-4080").fit == "too-big"


def test_a_second_card_takes_the_encoders_and_none_of_the_denoiser(own):
    helped = estimate(own, Job("sketch"), "rtx-3070", beside=["rtx-4080"])
    assert (helped.fit, helped.memory.total_gib, helped.memory.host_gib) == ("fits", 12, 0)
    one, two = (estimate(own, Job("sketch"), "rtx-3070", count) for count in (1, 2))
    assert two.layout.streamed == one.layout.streamed > 0


def test_a_setup_without_a_peak_needs_the_models_working_memory(tmp_path):
    with pytest.raises(DataError, match="working_gib"):
        load(tmp_path, OWN.replace("working_gib: 2\n", ""))


def test_weights_choose_one_image_and_a_recipe_any_setup(bundled):
    one, four = (Job("sdxl", weights="fp16"), Job("sdxl", recipe="fp16"))
    assert estimate(bundled, one, "rtx-3060-12gb").obstacle is None
    assert estimate(bundled, four, "rtx-4090").memory.total_gib == 21.72


@pytest.mark.parametrize("fields", [{"batch": 4}, {"weights": "awq4"}, {"task": "qlora"}])
def test_a_language_models_setting_is_refused(bundled, fields):
    with pytest.raises(GpuvsError, match=next(iter(fields))):
        estimate(bundled, Job("flux", **fields), "rtx-4090")


def test_flux_on_16_gb_takes_about_the_measured_time(bundled):
    """Visionatrix measured 38 and 46 seconds."""
    speed = estimate(bundled, Job("flux", weights="fp8"), "rtx-4070-ti-super").speed
    assert speed.low < 60 / 46 < 60 / 38 < speed.high


@pytest.mark.parametrize("model", ["flux", "sdxl", "wan"])
def test_every_gaming_card_that_runs_it_has_a_speed(bundled, model):
    rows = [row for row in rank(bundled, Job(model)) if row.gpu.segment == "consumer"]
    assert len(rows) > 20
    assert all(row.speed for row in rows)


def test_video_on_a_desk_card_has_the_wider_range(bundled):
    desk, server = (estimate(bundled, Job("wan"), gpu).speed for gpu in ("rtx-4090", "h100"))
    assert desk.high / desk.low > 2 > server.high / server.low


def test_a_lora_that_is_too_big_names_a_trainer_that_swaps_blocks(bundled):
    refused = estimate(bundled, Job("qwen-image", task="lora"), "rtx-4080")
    assert refused.fit == "too-big"
    assert [(r.change, r.estimate.fit) for r in refused.remedies] == [("recipe", "offloaded")]
