import gzip
import json

import pytest

from gpuvs.pages.browser.advisor import payload
from gpuvs.pages.browser.advisor.columns import _ways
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


def test_a_way_has_no_kernels_of_the_model_that_stands_for_it(bundled):
    """Even once they have been read, and so are cached in the record."""
    assert {kernel for model in bundled.models.values() for kernel in model.kernels}
    assert {plan.model.kernels for _, plan in _ways(bundled)} == {()}
