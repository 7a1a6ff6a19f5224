import pytest

import gpuvs
from tests.builders import faults, offers, pages, priced, section, visible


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


def test_the_heavy_load_has_the_pick_and_command_of_rank(bundled):
    gpus, model = ["h100-sxm5-80gb", "l40s"], "qwen3-30b-a3b"
    catalogue = priced(
        bundled.select(gpus=gpus), offers(gpus[0], 3, 3, 3) + offers("l40s", 1, 1, 1)
    )
    page = pages(catalogue, gpus=gpus, models=[model], workloads=[])[f"models/{model}.md"]
    lengths = {"input_tokens": 1000, "output_tokens": 300}
    job = gpuvs.Job(model, batch=200, **lengths, min_tokens_per_s=30, max_ttft_s=2)
    pick = gpuvs.rank(catalogue, job).pick
    heavy = visible(section(page, "Serve a heavy load"))
    assert pick.estimate.command in heavy
    assert pick.gpu.name in heavy.split("For most people")[1].split("\n")[0]
    assert "Fastest" not in heavy
    assert "first token after about" in heavy
    assert "experts at 16 bits" in page
