"""Every card's answer to one job, in the order that a reader should consider them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf

from gpuvs.analysis.estimates import Estimate, estimate
from gpuvs.analysis.market.cost import usd_per_million_tokens
from gpuvs.analysis.market.prices import Market, Rent
from gpuvs.analysis.sizing import Fit, fit, image_fit, smallest_fit
from gpuvs.analysis.sizing.constants import HOST_CARDS
from gpuvs.analysis.sizing.support import Support, current_driver, software_support
from gpuvs.analysis.speed import Speed
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.records.gpu import Gpu
from gpuvs.catalogue.records.job import Job
from gpuvs.catalogue.records.model import ImageModel


@dataclass(frozen=True)
class Candidate:
    estimate: Estimate
    rent: Rent | None
    driver_ending: bool

    @property
    def speed(self) -> Speed | None:
        """The rate at which the cards get through the job's tokens."""
        return self.estimate.total_tokens_per_s or self.estimate.training_tokens_per_s

    @property
    def usd_per_million_tokens(self) -> float | None:
        """`None` also where the speed is carried over from another vendor's cards."""
        speed = self.speed
        if not (self.rent and speed and (speed.basis == "measured" or speed.fitted_vendor)):
            return None
        return usd_per_million_tokens(self.rent.median, self.estimate.count, speed.mid)


@dataclass(frozen=True)
class ImageCandidate:
    gpu: Gpu
    support: Support
    fit: Fit
    rent: Rent | None


def candidate(
    catalogue: Catalogue, market: Market, job: Job, gpu: str, count: int | None
) -> Candidate:
    """On `count` cards; without one, on the fewest that hold the job, or else a full host."""
    card = catalogue.find(gpu).likeliest
    if count is None:
        fewest = smallest_fit(catalogue, job, card, HOST_CARDS)
        count = (fewest or fit(catalogue, job, card, HOST_CARDS)).count
    ending = current_driver(catalogue, card) is False
    return Candidate(estimate(catalogue, job, gpu, count), market.prices(card).rent, ending)


def shortlist(catalogue: Catalogue, market: Market, job: Job, count: int | None) -> list[Candidate]:
    """Every card, on as many of `count` as it can use."""
    candidates = (
        candidate(
            catalogue,
            market,
            job,
            gpu.id,
            None if count is None else fit(catalogue, job, gpu, count).count,
        )
        for gpu in catalogue.gpus.values()
    )
    return _ordered(candidates)


def image_shortlist(
    catalogue: Catalogue, market: Market, model: ImageModel, setup: str, names: Sequence[str] | None
) -> list[ImageCandidate]:
    """The named cards, or else every card with those that can do the work first."""
    gpus = [catalogue.find(name).likeliest for name in names or catalogue.gpus]
    candidates = [
        ImageCandidate(
            gpu,
            software_support(catalogue, "pytorch", gpu),
            image_fit(model, setup, gpu),
            market.prices(gpu).rent,
        )
        for gpu in gpus
    ]
    return candidates if names else sorted(candidates, key=_image_order)


def _image_order(found: ImageCandidate) -> tuple[bool, bool, bool, float]:
    return (
        found.support.status == "unsupported",
        found.fit.verdict == "too-big",
        found.support.status in ("legacy", "unknown"),
        found.rent.median if found.rent else inf,
    )


def _ordered(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Cheapest tokens first, but a stray offer or a dying card never heads the list."""

    def key(found: Candidate) -> tuple[object, ...]:
        result, cost = found.estimate, found.usd_per_million_tokens
        return (
            result.support == "unsupported",
            result.fit == "too-big",
            result.support in ("legacy", "unknown") or found.driver_ending,
            cost is None,
            not (cost and found.rent and found.rent.broad),
            cost or inf,
            result.count,
            -found.speed.mid if found.speed else 0,
            result.gpu.id,
        )

    return sorted(candidates, key=key)
