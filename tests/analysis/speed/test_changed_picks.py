"""What a changed pick is blamed on."""

from dataclasses import replace

import pytest

from gpuvs.analysis.changed_picks import in_pairs
from gpuvs.analysis.changes import RowChange, edits, row_changes
from tests.builders import survey

FP32 = ("vector_tflops.fp32",)
LEVEL = {"green-3": 100, "green-3-plus": 100, "red-2": 50}
SLOWED = LEVEL | {"green-3": 50}
OTHER = {"green-3": 1, "red-2": 1}


def changed(world, old, new, pair=("green-3", "green-3-plus")):
    """The faster of the pair in `work`, which lists the series `own` and not `other`."""

    def version(series):
        catalogue = world(series, limits=FP32)
        work = catalogue.workloads["work"].model_copy(update={"series": ("own",)})
        return survey(replace(catalogue, workloads={"work": work}, examples={}, software={}))

    before, after = version(old), version(new)
    gpus = tuple(after.catalogue.gpus[gpu] for gpu in pair)
    (change,) = in_pairs(before, after, edits(before, after), [gpus], [])
    return [[(e.after.gpu.id, e.key) for e in each] for each in (change.causes, change.refits)]


@pytest.mark.parametrize("unrelated", ["green-3", "red-2"])
def test_a_larger_edit_in_another_workloads_series_is_not_blamed(world, unrelated):
    old, new = {"own": LEVEL, "other": OTHER}, {"own": SLOWED, "other": OTHER | {unrelated: 99}}
    assert changed(world, old, new) == [[("green-3", "own")]] * 2


def test_a_card_without_a_result_moves_by_the_refit_after_a_relatives(world):
    old, new = (
        {"own": LEVEL, "other": OTHER},
        {"own": LEVEL | {"red-2": 15}, "other": {"red-2": 99}},
    )
    assert changed(world, old, new, ("green-3-plus", "red-3")) == [[], [("red-2", "own")]]


def test_a_removed_run_is_a_change(bundled):
    assert row_changes(bundled, replace(bundled, runs=bundled.runs[1:])) == [
        RowChange("runs", 0, 1)
    ]
