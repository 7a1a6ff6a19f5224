"""What `serve` keeps between reloads changes how fast a site is made, and nothing in it."""

from dataclasses import replace

import pytest

from gpuvs.pages.contents import Contents
from gpuvs.pages.settings import Settings
from gpuvs.pages.site import Site
from tests.builders import offer, offers, priced, purchase

SETTINGS = Settings(
    gpus=["rtx-4090", "l40s", "apple-m4-max-40c"],
    models=["qwen3-32b"],
    workloads=["small-local-llm", "llm-serving"],
    hide_pages=["method"],
)


def assessor(catalogue, settings=SETTINGS, earlier=None):
    return Contents(catalogue, settings, earlier).survey.assessor


def test_a_reload_after_a_price_edit_gives_the_pages_of_a_cold_build(bundled, tmp_path):
    first = Site(priced(bundled, offers("l40s", 1.0, 1.2)), SETTINGS, tmp_path)
    before = list(first.documents())
    # A limit on cards changes set-ups, and a price for one size changes which size is advised.
    rents = [offer("l40s", "p", 0.3, max_gpus=1), *offers("rtx-4090", 0.4)]
    edited = priced(bundled, rents, [purchase("apple-m4-max-40c", 3000, memory_gb=64)])

    reloaded = Site(edited, SETTINGS, tmp_path, first.contents)

    assert reloaded.contents.survey.assessor is first.contents.survey.assessor
    assert (
        before != list(reloaded.documents()) == list(Site(edited, SETTINGS, tmp_path).documents())
    )


@pytest.mark.parametrize("field", ["gpus", "models", "software", "results", "runs"])
def test_nothing_is_kept_after_an_edit_that_estimates_rest_on(bundled, field):
    earlier, records = Contents(bundled, SETTINGS), getattr(bundled, field)
    fewer = records[1:] if isinstance(records, tuple) else dict(list(records.items())[1:])
    assert (
        assessor(replace(bundled, **{field: fewer}), earlier=earlier) is not earlier.survey.assessor
    )


def test_nothing_is_kept_after_a_threshold_changes(bundled):
    earlier = Contents(bundled, SETTINGS)
    limits = SETTINGS.thresholds.model_copy(update={"usable_tokens_per_s": 99})
    stricter = SETTINGS.model_copy(update={"thresholds": limits})
    assert assessor(bundled, stricter, earlier) is not earlier.survey.assessor
