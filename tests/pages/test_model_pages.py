import pytest

from tests.builders import faults, pages, section, visible


@pytest.fixture(scope="module")
def built(bundled):
    models = [*bundled.image_models, "gpt-oss-120b"]
    gpus = ["rtx-4070", "rtx-4090"]
    return pages(bundled, gpus=gpus, models=models, workloads=["image-generation"])


def test_every_image_and_video_model_has_a_sound_page(bundled, built):
    found = {model: faults(built[f"models/{model}.md"]) for model in bundled.image_models}
    assert {model: each for model, each in found.items() if each} == {}


def test_a_small_card_is_told_what_offloading_takes(built):
    answers = section(built["models/flux.1-dev.md"], "On the card that you have")
    small, large = (line for line in answers.splitlines() if "RTX" in line)
    assert "Offloads" in small
    assert "32 GB of RAM" in small
    assert "Offloads" not in large


def test_a_mixture_that_is_too_big_comes_with_its_split_and_command(built):
    page = visible(built["models/gpt-oss-120b.md"])
    assert "Experts in 64 GB of RAM" in page
    assert "--n-cpu-moe" in page
