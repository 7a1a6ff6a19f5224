from dataclasses import replace

import gpuvs
from gpuvs.analysis.accuracy.memory import memory_scores

HEADER = "quantity,value,model,engine,weights,context,gpu\n"


def scores(catalogue):
    return {(score.quantity, score.statistic): score for score in memory_scores(catalogue)}


def test_the_targets_are_met_and_the_simple_rules_beaten(bundled):
    found = scores(bundled)
    limits = {
        ("weights", "median"): 2,
        ("weights", "p90"): 10,
        ("kv-cache", "worst"): 1,
        ("kv-pool", "worst"): 2,
        ("fine-tuning-peak", "median"): 15,
        ("out-of-memory", "false-fits"): 0,
    }
    for key, limit in limits.items():
        assert found[key].value <= limit == found[key].target, key
        assert found[key].value < found[key].simple_rule, key
        assert found[key].cases > 5


def test_verdicts_agree_with_every_logged_outcome_at_default_settings(bundled):
    rows = [row for row in bundled.measurements if row.value is None]
    assert len(rows) > 10
    for row in rows:
        verdict = gpuvs.estimate(bundled, row.job, gpu=row.gpu, count=row.count).fit
        assert verdict != ("too-big" if row.quantity == "ran" else "fits"), row


def test_a_measurement_that_disagrees_fails_its_target(tmp_path, write):
    rows = "out-of-memory,,llama-3.2-3b,vllm,bf16,1024,l40s\nkv-cache,2,llama-3.1-8b,,,8192,\n"
    write("data/validation/own.csv", HEADER + rows)
    found = scores(gpuvs.load(tmp_path))
    false_fits, cache = found["out-of-memory", "false-fits"], found["kv-cache", "worst"]
    assert (false_fits.value, false_fits.met) == (1, False)
    assert (cache.value, cache.met) == (50, False)


def test_no_measurements_give_no_scores(bundled):
    assert memory_scores(replace(bundled, measurements=())) == []


def test_a_selection_of_cards_changes_no_score(bundled):
    assert memory_scores(bundled.select(gpus=["l4"], models=[])) == memory_scores(bundled)
