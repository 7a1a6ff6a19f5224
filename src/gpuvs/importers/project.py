"""The catalogue that an import adds to."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.loading.reader import DataFile


@dataclass(frozen=True)
class Project:
    catalogue: Catalogue
    files: Mapping[str, DataFile]
    """The project's own files over the bundled ones, by path inside `data/`."""
    today: date

    def content(self, relative: str) -> bytes | None:
        origin = self.files[relative].origin if relative in self.files else None
        return origin.read_bytes() if isinstance(origin, Path) else origin
