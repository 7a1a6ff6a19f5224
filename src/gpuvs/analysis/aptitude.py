"""What a GPU is good and bad for, among the GPUs of the site."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from gpuvs.analysis.ranking import Ranking
from gpuvs.analysis.standing import Standing
from gpuvs.catalogue.records.figure import present

Grade = Literal["good", "fair", "poor", "unable", "unknown"]

# Chosen so that "good" means near the front in both place and speed, and "poor" far behind.
_GOOD_PLACE, _GOOD_SHARE = 0.4, 0.2
_POOR_PLACE, _POOR_SHARE = 0.8, 0.08


@dataclass(frozen=True)
class Aptitude:
    standing: Standing
    grade: Grade
    place: int | None = None
    of: int | None = None
    figure: str | None = None
    """The specification that it is placed by, where speeds do not cover the catalogue."""


def aptitudes(rankings: Iterable[Ranking]) -> dict[str, list[Aptitude]]:
    """By GPU id, in the workloads' order."""
    found: dict[str, list[Aptitude]] = {}
    for ranking in rankings:
        for standing in (*ranking.able, *ranking.ruled_out):
            found.setdefault(standing.gpu.id, []).append(_aptitude(ranking, standing))
    return found


def _aptitude(ranking: Ranking, standing: Standing) -> Aptitude:
    workload = ranking.workload
    if standing.obstacle:
        return Aptitude(standing, "unable")
    if workload.traits:
        has = list(standing.traits.values())
        return Aptitude(standing, "good" if all(has) else "poor" if False in has else "unknown")
    if not standing.confirmed or not workload.limits:
        return Aptitude(standing, "unknown")
    if standing in ranking.timed:
        speeds = [other.speed.mid for other in ranking.timed if other.speed]
        place = ranking.timed.index(standing) + 1
        share = speeds[place - 1] / max(speeds)
        # A short list of tested cards is no measure of the whole catalogue.
        if len(ranking.timed) >= len(ranking.untimed):
            return Aptitude(
                standing, _grade(standing, place, len(speeds), share), place, len(speeds)
            )
    figure = workload.limits[0]
    if (own := standing.gpu.numbers.get(figure)) is None:
        lacks = present(standing.gpu.figures.get(figure)) is False
        return Aptitude(standing, "poor" if lacks else "unknown", figure=figure)
    rates = [s.gpu.numbers[figure] for s in ranking.able if figure in s.gpu.numbers]
    place = 1 + sum(rate > own for rate in rates)
    grade = _grade(standing, place, len(rates), own / max(rates))
    return Aptitude(standing, grade, place, len(rates), figure)


def _grade(standing: Standing, place: int, of: int, share: float) -> Grade:
    favoured = standing.workload.favours
    lacks_favoured = favoured is not None and standing.gpu.features[favoured] is False
    position = (place - 1) / of
    if position < _GOOD_PLACE and share >= _GOOD_SHARE and not standing.ending:
        return "fair" if lacks_favoured else "good"
    return "poor" if position >= _POOR_PLACE or share < _POOR_SHARE or lacks_favoured else "fair"
