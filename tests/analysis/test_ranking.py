from itertools import combinations

import pytest
from gpuvs.analysis.aptitude import aptitudes
from gpuvs.analysis.decision import decide
from gpuvs.analysis.model_guide import model_guide
from gpuvs.analysis.ranking import rankings

import gpuvs
from gpuvs.analysis.thresholds import Thresholds
from tests.builders import offers, priced, purchase, survey


@pytest.fixture(scope="module")
def ranked(bundled):
    return rankings(survey(bundled))


def order(ranking):
    return [standing.gpu.id for standing in ranking.able]


def test_a_pair_and_a_ranking_on_the_same_evidence_agree(ranked, bundled):
    checked = 0
    for ranking in ranked.values():
        pace = ranking.workload.pace
        for above, below in combinations(ranking.timed, 2):
            faster = decide(bundled, above, below, Thresholds()).faster
            if faster.rung == "estimated" or (faster.series and faster.series.id == pace.series):
                assert faster.winner is not below, (ranking.workload.id, above.gpu.id, below.gpu.id)
                checked += 1
    assert checked > 5000


def test_no_winner_loses_on_a_pair_page_to_a_card_that_it_was_ranked_with(ranked, bundled):
    for ranking in ranked.values():
        if ranking.fastest:
            winner = ranking.fastest.winner
            assert winner.recommendable
            rivals = [s for s in ranking.timed or ranking.untimed if s.recommendable and s.results]
            for rival in rivals:
                if rival is not winner:
                    assert decide(bundled, winner, rival, Thresholds()).faster.winner is not rival


@pytest.mark.parametrize(
    ("ahead", "behind"), [("h200-sxm-141gb", "h100-sxm5-80gb"), ("rtx-4080-super", "rtx-4080")]
)
def test_a_better_card_never_ranks_behind_its_predecessor(ranked, ahead, behind):
    for ranking in ranked.values():
        for block in (ranking.timed, ranking.untimed):
            ids = [standing.gpu.id for standing in block]
            if ahead in ids and behind in ids and not ranking.workload.traits:
                assert ids.index(ahead) < ids.index(behind), ranking.workload.id


def test_the_b200_is_not_tied_with_the_h200_in_language_models(ranked, bundled):
    for name in ("small-local-llm", "large-local-llm", "llm-serving", "long-context", "lora"):
        by_id = {standing.gpu.id: standing for standing in ranked[name].able}
        row = decide(bundled, by_id["b200-sxm-180gb"], by_id["h200-sxm-141gb"], Thresholds())
        assert row.faster.outcome == "a", name


def test_a_fit_on_one_vendor_crowns_no_other(ranked):
    for name in ("small-local-llm", "large-local-llm", "lora", "vision-training"):
        assert "mi355x" in order(ranked[name])
        assert "mi355x" not in [standing.gpu.id for standing in ranked[name].timed]


def test_an_unknown_rate_drops_no_card(ranked, bundled):
    for ranking in ranked.values():
        assert len(ranking.able) + len(ranking.ruled_out) == len(bundled.gpus)
    assert "dgx-spark-gb10" in [standing.gpu.id for standing in ranked["small-local-llm"].timed]


def test_value_is_crowned_only_with_a_market_and_current_software(bundled):
    rents = [
        *offers("v100-sxm2-16gb", 0.01, 0.01, 0.01),
        *offers("rtx-3090", 0.02, 0.02),
        *offers("rtx-4090", 0.5, 0.5, 0.5),
        *offers("a100-sxm4-80gb", 2, 2, 2),
    ]
    bought = [purchase("p100-pcie-16gb", 1), purchase("rtx-3090", 900), purchase("l4", 2000)]
    ranking = rankings(survey(priced(bundled, rents, bought)))["small-local-llm"]
    assert ranking.best_to_rent.winner.gpu.id == "rtx-4090"
    assert ranking.best_to_buy.winner.gpu.id == "rtx-3090"
    assert [(usd, standing.gpu.id) for usd, standing in ranking.by_budget] == [(1000, "rtx-3090")]


def test_a_desktop_card_is_good_for_mixed_precision_and_poor_for_fp64(ranked):
    found = aptitudes(ranked.values())
    grades = {each.standing.workload.id: each.grade for each in found["rtx-4090"]}
    assert (grades["mixed-precision-science"], grades["fp64-simulation"]) == ("good", "poor")
    grades = {each.standing.workload.id: each.grade for each in found["v100-sxm2-16gb"]}
    assert (grades["rendering"], grades["lora"]) == ("poor", "unable")


def test_a_models_page_gives_the_speeds_that_estimate_gives(bundled):
    """Four small cards hold this model only as two stages, which add no speed."""
    guide = model_guide(survey(bundled), bundled.models["phi-4"])
    standing = guide.standings["serving"]["rtx-a4000"]
    result = gpuvs.estimate(bundled, standing.workload.job, "rtx-a4000", standing.cards)
    assert result.layout.stages > 1
    assert standing.speed.mid == pytest.approx(result.total_tokens_per_s.mid, rel=0.05)
