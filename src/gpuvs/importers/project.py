"""The catalogue that an import adds to."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.loading.reader import DataFile
from gpuvs.catalogue.records.price import Feed
from gpuvs.errors import GpuvsError


@dataclass(frozen=True)
class ProjectData:
    catalogue: Catalogue
    files: Mapping[str, DataFile]
    """The project's own files over the bundled ones, by path inside `data/`."""
    today: date
    held: Path | None = None
    """The folder in which imports of feeds remember what they have held back."""

    def feed(self, feed_id: str) -> Feed:
        if feed_id not in self.catalogue.feeds:
            raise GpuvsError(f"data/feeds/{feed_id}.yaml is missing or empty; add the record")
        return self.catalogue.feeds[feed_id]

    def content(self, relative: str) -> bytes | None:
        origin = self.files[relative].origin if relative in self.files else None
        return origin.read_bytes() if isinstance(origin, Path) else origin
