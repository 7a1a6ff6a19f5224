"""A site's project: its folder, and the `gpuvs` block of its mkdocs.yml."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import yaml
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import yaml_load
from pydantic import ValidationError

from gpuvs.catalogue.loader import load
from gpuvs.catalogue.validation import explain
from gpuvs.errors import DataError, GpuvsError, Problem, SettingError
from gpuvs.pages.settings import Settings
from gpuvs.pages.site import Site


@dataclass(frozen=True)
class Project:
    config_file: Path
    options: Mapping[str, object]
    """The plugin's block, as MkDocs read it."""

    @classmethod
    def at(cls, root: Path) -> "Project":
        """The project in `root`, without starting MkDocs. Data alone needs no mkdocs.yml."""
        config_file = (root / "mkdocs.yml").absolute()
        if not config_file.is_file():
            return cls(config_file, {})
        try:
            with config_file.open("rb") as file:
                plugins = yaml_load(file).get("plugins") or []
        except (ConfigurationError, AttributeError) as error:
            raise GpuvsError(f"mkdocs.yml: {error}; run `gpuvs check` for more") from None
        entries = plugins if isinstance(plugins, list) else [plugins]
        blocks = (entry.get("gpuvs") for entry in entries if isinstance(entry, dict))
        return cls(config_file, next(filter(None, blocks), {}))

    def settings(self) -> Settings:
        try:
            return Settings.model_validate(_as_text(self.options))
        except ValidationError as error:
            raise DataError(self._problem(*fault) for fault in explain(error, Settings)) from None

    @property
    def root(self) -> Path:
        return self.config_file.parent

    def name(self, path: Path) -> str:
        """How messages name one of the project's files."""
        return Path(os.path.relpath(path, self.root)).as_posix()

    def open(self, pairs: str | None = None) -> tuple[Site, Settings]:
        """Raises `DataError` with the problems of the settings and of the data together."""
        problems: list[Problem] = []
        try:
            settings = self.settings()
        except DataError as error:
            problems += error.problems
        try:
            catalogue = load(self.root)
        except DataError as error:
            problems += error.problems
        if problems:
            raise DataError(problems)
        if pairs:
            settings = settings.model_copy(update={"pairs": pairs})
        try:
            return Site(catalogue, settings, self.root), settings
        except SettingError as error:
            raise DataError([self._problem(error.setting.split("."), error.message)]) from None

    def _problem(self, location: Sequence[str | int], message: str) -> Problem:
        line = _line(self.config_file, ("plugins", "gpuvs", *location))
        return Problem(self.config_file.name, line, ".".join(map(str, location)), message)


def folder_prefix(settings: Settings) -> str:
    """What stands before a document's path inside `docs_dir`."""
    return f"{settings.path.rstrip('/')}/" if settings.path else ""


def _as_text(value: object) -> object:
    """Numbers become text, as in `data/`, so that `gpus: [4090]` is a name."""
    if isinstance(value, Mapping):
        return {str(key): _as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_text(item) for item in value]
    return str(value) if type(value) in (int, float) else value


def _line(config_file: Path, location: Sequence[str | int]) -> int:
    """The line of the deepest part of `location` in the file, which may inherit the rest."""
    line = 1
    with suppress(OSError, yaml.YAMLError, StopIteration):
        # Composing builds no objects, so MkDocs' own tags need no meaning here.
        node = yaml.compose(config_file.read_bytes(), yaml.SafeLoader)
        for part in location:
            key, node = next((k, v) for name, k, v in _children(node) if name == str(part))
            line = key.start_mark.line + 1
    return line


def _children(node: yaml.Node | None) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        yield from ((key.value, key, value) for key, value in node.value)
    elif isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            yield str(index), item, item
            # `plugins` is a list of one-key mappings as often as it is a mapping.
            yield from _children(item) if isinstance(item, yaml.MappingNode) else ()
