"""Over the bundled catalogue: a pair never tells another story than the ranking of its job."""

from itertools import combinations

import pytest

from gpuvs.analysis.pairs.pick import better_value, faster
from gpuvs.analysis.rankings.rank import rank, rows_for
from tests.builders import survey


@pytest.fixture(scope="module")
def whole(bundled):
    return survey(bundled)


@pytest.mark.parametrize(("by", "judge"), [("speed", faster), ("value", better_value)])
def test_a_clear_winner_ranks_above_the_loser(whole, by, judge):
    judged = 0
    for work in whole.workloads.values():
        for above, below in combinations(rank(rows_for(whole, work, "rent"), by), 2):
            pick = judge(whole, above, below)
            if pick and pick.ratio and pick.outcome == "clear":
                # Only the pick for most people minds these, and its row says so.
                cramped = "tight-fit" in below.caveats
                assert pick.winner is above or (by == "value" and cramped)
                judged += 1
    assert judged > 5000
