import runpy
from dataclasses import replace
from pathlib import Path

import pytest

from gpuvs.analysis.accuracy.speed import speed_scores

SCRIPT = Path(__file__).parents[3] / "benchmarks/accuracy.py"


def by_name(catalogue):
    return {(score.quantity, score.statistic): score for score in speed_scores(catalogue)}


def test_the_ratios_meet_their_targets(bundled):
    scores = by_name(bundled)
    assert scores["generation-ratio", "median"].value <= 12
    assert scores["generation-ratio", "p90"].value <= 40
    assert scores["training-ratio", "median"].value <= 20
    assert scores["training-ratio", "p90"].value <= 50


def test_every_formula_beats_its_simple_rule_and_its_ranges_hold_about_80_per_cent(bundled):
    scores = speed_scores(bundled)
    assert len(scores) == 7 * 3
    for score in scores:
        if score.statistic == "coverage":
            assert 70 <= score.value <= 90, score
        else:
            assert score.value < score.simple_rule, score


def test_results_that_no_formula_could_predict_miss_the_target(bundled):
    scrambled = tuple(
        result.model_copy(update={"value": result.value * (1 + len(result.gpu) % 3)})
        for result in bundled.results
        if result.value
    )
    assert by_name(replace(bundled, results=scrambled))["generation-ratio", "p90"].met is False


def test_without_results_there_is_no_score(bundled):
    assert speed_scores(replace(bundled, results=())) == []


def test_the_report_sets_each_figure_beside_its_target(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["accuracy.py", str(tmp_path)])
    with pytest.raises(SystemExit, match="0"):
        runpy.run_path(str(SCRIPT), run_name="__main__")
    lines = capsys.readouterr().out.splitlines()
    assert any("generation-ratio" in line and "at most 12%" in line for line in lines)
    assert any("kv-pool" in line and "at most 2 GiB" in line for line in lines)
