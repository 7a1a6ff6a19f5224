"""A catalogue's profiles, each worked out once, so that the heavy work grows with GPUs."""

from gpuvs.analysis.market.prices import Market
from gpuvs.analysis.profile import Profile, profile
from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.memo import memoised
from gpuvs.catalogue.records.gpu import Gpu


class Survey:
    def __init__(self, catalogue: Catalogue, thresholds: Thresholds) -> None:
        self.catalogue, self.thresholds = catalogue, thresholds
        self.market = Market(catalogue, thresholds)
        self._profiles: dict[str, Profile] = {}

    def profile(self, gpu: Gpu) -> Profile:
        if gpu.id not in self._profiles:
            prices = self.market.prices(gpu)
            self._profiles[gpu.id] = profile(self.catalogue, gpu, prices, self.thresholds)
        return self._profiles[gpu.id]

    @property
    def profiles(self) -> list[Profile]:
        return [self.profile(gpu) for gpu in self.catalogue.gpus.values()]


@memoised
def survey_of(catalogue: Catalogue) -> Survey:
    """The survey under the default thresholds."""
    return Survey(catalogue, Thresholds())
