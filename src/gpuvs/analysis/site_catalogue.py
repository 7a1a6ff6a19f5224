"""A catalogue that carries a site's settings, so that a question gets the answer on its pages."""

from dataclasses import dataclass
from functools import cached_property

from gpuvs.analysis.thresholds import Thresholds
from gpuvs.catalogue.catalogue import Catalogue


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class SiteCatalogue(Catalogue):
    """Holds the site's prices and workloads, and every GPU and model, as any may be asked about."""

    thresholds: Thresholds
    shown_gpus: frozenset[str]
    shown_models: frozenset[str]

    @cached_property
    def shown(self) -> Catalogue:
        """The part that the pages are made from."""
        return self.select(gpus=self.shown_gpus, models=self.shown_models)

    def shows(self, *names: object) -> bool:
        return all(self.shown.names.match(str(getattr(name, "id", name))) for name in names)
