"""A site's project: its folder, and the `gpuvs` block of its mkdocs.yml."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from datetime import UTC, datetime
from pathlib import Path

from pydantic import ValidationError

from gpuvs.analysis.site_catalogue import SiteCatalogue
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.loading import loader
from gpuvs.catalogue.loading.future_prices import dated_ahead
from gpuvs.catalogue.loading.notices import notices
from gpuvs.catalogue.loading.root import refuse_subfolder
from gpuvs.catalogue.own_terms import on_own_terms
from gpuvs.catalogue.slices import with_slices
from gpuvs.errors import DataError, GpuvsError, Problem, SettingsError
from gpuvs.files.validation import explain
from gpuvs.pages.contents import Contents
from gpuvs.pages.selection import select
from gpuvs.pages.settings import Settings
from gpuvs.pages.site import Site
from gpuvs.publish.invocation import log
from gpuvs.publish.plugin_block import line_of, read_block

_COLOUR = 'write a colour in quotes, such as "#0b6e99"'
#: In place of the patterns that these settings must match.
_REMEDIES = {
    "path": "write a folder inside docs_dir, such as gpus or hardware/gpus",
    "branding.colour_a": _COLOUR,
    "branding.colour_b": _COLOUR,
}


@dataclass(frozen=True)
class Project:
    config_file: Path
    options: Mapping[str, object]
    """The plugin's block, as MkDocs read it."""

    @classmethod
    def at(cls, root: Path) -> "Project":
        """The project in `root`, without starting MkDocs. Data alone needs no mkdocs.yml."""
        refuse_subfolder(root)
        config_file = (root / "mkdocs.yml").absolute()
        return cls(config_file, read_block(config_file) if config_file.is_file() else {})

    def settings(self) -> Settings:
        faults = list(_unquoted_colours(self.options))
        try:
            settings = Settings.model_validate(_as_text(self.options))
        except ValidationError as error:
            faults += explain(error, Settings)
        if faults:
            raise DataError(self._problem(*fault) for fault in faults)
        return settings

    @property
    def root(self) -> Path:
        return self.config_file.parent

    def name(self, path: Path) -> str:
        """How messages name one of the project's files."""
        return Path(os.path.relpath(path, self.root)).as_posix()

    def catalogue(self) -> SiteCatalogue:
        """The data under the settings, for questions."""
        whole, settings = self._read()
        with self._naming_lines():
            shown = select(whole, settings)
        priced = select(whole, settings.for_any_question())
        return SiteCatalogue(
            **{field.name: getattr(priced, field.name) for field in fields(Catalogue)},
            thresholds=settings.thresholds,
            shown_gpus=frozenset(shown.gpus),
            shown_models=frozenset((*shown.models, *shown.image_models)),
        )

    def open(
        self, pairs: str | None = None, earlier: Contents | None = None
    ) -> tuple[Site, Settings]:
        files = loader.data_files(self.root)
        # The day may stop a build, but never changes what it gives.
        ahead = dated_ahead(files, datetime.now(UTC).date())
        catalogue, settings = self._read(*ahead)
        for notice in notices(files, catalogue):
            log.info(notice)
        if pairs:
            settings = settings.model_copy(update={"pairs": pairs})
        with self._naming_lines():
            return Site(catalogue, settings, self.root, earlier), settings

    def _read(self, *known: Problem) -> tuple[Catalogue, Settings]:
        """Raises `DataError` with the problems of the settings and of the data together."""
        problems = list(known)
        try:
            settings = self.settings()
        except DataError as error:
            problems += error.problems
        try:
            catalogue = loader.load(self.root)
        except DataError as error:
            problems += error.problems
        if problems:
            raise DataError(problems)
        return catalogue, settings

    @contextmanager
    def _naming_lines(self) -> Iterator[None]:
        try:
            yield
        except SettingsError as error:
            faults = (self._problem([fault.setting], fault.message) for fault in error.errors)
            raise DataError(faults) from None

    def _problem(self, location: Sequence[str | int], message: str) -> Problem:
        line = line_of(self.config_file, ("plugins", "gpuvs", *location))
        field = ".".join(map(str, location))
        return Problem(self.config_file.name, line, field, _REMEDIES.get(field, message))


def load(root: str | os.PathLike[str] = ".") -> Catalogue:
    """Read `root/data` over the bundled catalogue, under the settings of `root/mkdocs.yml`.

    Raises `DataError` with every problem found.
    """
    if not isinstance(root, str | os.PathLike):
        raise GpuvsError(f"found {root!r:.60} for a folder; give the one that holds data/")
    if Path(root, "mkdocs.yml").is_file():
        return Project.at(Path(root)).catalogue()
    return on_own_terms(with_slices(loader.load(root)))


def folder_prefix(settings: Settings) -> str:
    """What stands before a document's path inside `docs_dir`."""
    return f"{settings.path.rstrip('/')}/" if settings.path else ""


def _unquoted_colours(options: Mapping[str, object]) -> Iterator[tuple[Sequence[str | int], str]]:
    """YAML reads `colour_a: #0b6e99` as a comment after an empty value."""
    branding = options.get("branding")
    for key in ("colour_a", "colour_b"):
        if isinstance(branding, Mapping) and branding.get(key, "") is None:
            yield ("branding", key), _COLOUR


def _as_text(value: object) -> object:
    """Numbers become text, as in `data/`, so that `gpus: [4090]` is a name."""
    if isinstance(value, Mapping):
        return {str(key): _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    return str(value) if type(value) in (int, float) else value
