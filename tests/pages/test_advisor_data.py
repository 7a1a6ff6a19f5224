import gzip
import json

import pytest

from gpuvs.pages.browser.advisor import payload
from gpuvs.pages.contents import Contents
from gpuvs.pages.settings import Settings

SHOWN = ("a40", "l4", "rtx-5070")


def exported(catalogue, **settings):
    return payload(Contents(catalogue, Settings(gpus=SHOWN, **settings)))


def test_a_selection_leaves_no_trace_of_the_rest(bundled):
    data = exported(bundled, providers=(), models=("llama-3.1-8b", "flux.1-dev"))
    text = json.dumps(data)
    kept = {*SHOWN, "llama-3.1-8b", "flux.1-dev"}
    hidden = {*bundled.gpus, *bundled.models, *bundled.image_models, *bundled.providers} - kept
    assert [name for name in hidden if f'"{name}"' in text] == []
    assert [gpu["id"] for gpu in data["gpus"]] == list(SHOWN)
    assert not any(gpu["rent"] or gpu["purchase"] for gpu in data["gpus"])


@pytest.mark.parametrize(
    ("models", "opening"),
    [((), ""), (("sdxl",), "sdxl"), (("phi-4", "llama-3.1-8b"), "llama-3.1-8b")],
)
def test_it_opens_on_a_workloads_model_or_else_on_any(bundled, models, opening):
    assert exported(bundled, models=models)["usual"]["model"] == opening


def test_the_whole_catalogue_is_small_enough_for_a_phone(bundled):
    data = payload(Contents(bundled, Settings(pairs="featured")))
    assert len(gzip.compress(json.dumps(data, separators=(",", ":")).encode())) < 100_000
