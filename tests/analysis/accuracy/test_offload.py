from gpuvs.analysis.accuracy.offload import offload_scores, outcome_scores
from gpuvs.analysis.queries import survey_for


def test_offloading_meets_its_targets(bundled):
    scores = offload_scores(survey_for(bundled).assessor.placed_speeds) + outcome_scores(bundled)
    assert [score.met for score in scores if score.met is not None] == [True] * 4
