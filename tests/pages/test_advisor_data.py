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
    hidden = {*bundled.gpus, *bundled.models, *bundled.providers} - {*SHOWN, "llama-3.1-8b"}
    assert [name for name in hidden if f'"{name}"' in text or f"{name}/" in text] == []
    assert [card["id"] for card in data["cards"]] == list(SHOWN)
    assert not any(card["rent"] or card["purchase"] for card in data["cards"])
    assert data["measured"]


@pytest.mark.parametrize("models", [(), ("sdxl",), ("phi-4",)])
def test_there_is_no_opening_job_without_a_workloads_model(bundled, models):
    data = exported(bundled, models=models)
    assert data["opening"] is None
    assert [model["id"] for model in data["models"] + data["imageModels"]] == list(models)
