"""What must hold of the whole catalogue's speeds, whatever the results are."""

from itertools import permutations

import pytest

import gpuvs
from gpuvs import bundle
from gpuvs.analysis.speed.hardware import figure
from tests.builders import survey


@pytest.fixture(scope="module")
def rankings(bundled):
    """Each workload that speed decides, with its fit and the rows of the cards that run it."""
    whole, found = survey(bundled), []
    for work in whole.workloads.values():
        if not work.workload.traits:
            rows = (whole.row(work, gpu, "rent") for gpu in bundled.gpus.values())
            running = [row for row in rows if not row.estimate.obstacle]
            found.append((work.workload, whole.assessor.speeds.fit_for(work.workload), running))
    return found


def test_every_card_that_runs_a_workload_and_states_its_limiting_figure_has_a_speed(rankings):
    missing = [
        (workload.id, row.gpu.id)
        for workload, fit, rows in rankings
        for row in rows
        if figure(row.gpu, fit.formula.inputs[0]) and not row.speed
    ]
    assert missing == []


def test_no_card_ranks_below_a_lesser_sibling_without_a_measurement(rankings):
    checked = 0
    for workload, fit, rows in rankings:
        measured = {one.gpu for one in fit.observations}
        figures = {
            row.gpu.id: [
                row.gpu.features.get(name) or figure(row.gpu, name) for name in fit.formula.inputs
            ]
            for row in rows
        }
        known = [row for row in rows if row.speed and all(figures[row.gpu.id])]
        for a, b in permutations(known, 2):
            if a.gpu.arch is b.gpu.arch and a.count == b.count and a.gpu.id not in measured:
                pairs = zip(figures[a.gpu.id], figures[b.gpu.id], strict=True)
                # With less memory, the better chip may offload more.
                alike = a.estimate.slowdown == b.estimate.slowdown
                if alike and all(ours >= theirs for ours, theirs in pairs):
                    checked += 1
                    assert a.speed.mid >= b.speed.mid, (workload.id, a.gpu.id, b.gpu.id)
    assert checked > 1000


def test_the_fastest_is_never_of_a_vendor_that_nobody_measured(rankings):
    for workload, _, rows in rankings:
        fastest = max((row for row in rows if row.speed), key=lambda row: row.speed.mid)
        assert fastest.speed.vendor_was_measured, workload.id


def test_every_bundled_run_is_loaded(bundled):
    """One that names no known card, model or format would be dropped in silence."""
    sheets = (bundle.BUNDLE / "data/runs").glob("*.csv")
    assert len(bundled.runs) == sum(len(each.read_text().splitlines()) - 1 for each in sheets)


def test_an_engine_has_no_speed_on_a_vendor_that_it_was_never_run_on(bundled):
    job = gpuvs.Job("llama-3.1-8b", engine="mlx")
    mac, card = (gpuvs.estimate(bundled, job, gpu) for gpu in ("apple-m4-max-40c", "rtx-4090"))
    assert (mac.obstacle, card.obstacle, card.speed) == (None, None, None)
    assert mac.speed.mid > 0
