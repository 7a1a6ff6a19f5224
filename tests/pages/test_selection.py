from itertools import combinations

import gpuvs
from gpuvs.analysis.pairs.rivals import Rivals
from gpuvs.pages.selection import featured_pairs, pairs_to_build
from gpuvs.pages.settings import Settings
from tests.builders import minimal_gpu, offers, priced


def built(catalogue, **chosen):
    settings = Settings(**chosen)
    rivals = Rivals(catalogue.gpus.values(), 64)
    pairs = pairs_to_build(catalogue, settings, featured_pairs(catalogue, settings), rivals)
    return {(a.id, b.id) for a, b in pairs}


def test_core_and_own_cards_keep_their_pairs_and_the_rest_meet_their_rivals(write, tmp_path):
    write("data/gpus/zeta.yaml", minimal_gpu())
    catalogue = gpuvs.load(tmp_path)
    pairs = built(catalogue)
    assert len(pairs) == 5000
    core = [gpu.id for gpu in catalogue.gpus.values() if gpu.pairs == "core"]
    assert set(combinations(core, 2)) <= pairs
    assert {(gpu, "zeta") for gpu in catalogue.gpus if gpu != "zeta"} <= pairs
    assert {("apple-m4-max-40c", "ryzen-ai-max-395"), ("apple-m4-max-40c", "rtx-4090")} <= pairs
    assert ("apple-m1-8c", "gb300") not in pairs


def test_a_low_limit_leaves_no_gpu_without_a_pair(bundled):
    pairs = built(bundled, max_pairs=300)
    assert len(pairs) == 300
    assert {gpu for pair in pairs for gpu in pair} == set(bundled.gpus)


def test_prices_do_not_decide_which_pages_exist(bundled):
    one_card_everywhere = priced(bundled, offers("a2", *[1] * 8))
    assert built(one_card_everywhere, max_pairs=300) == built(bundled, max_pairs=300)
