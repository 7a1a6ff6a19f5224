"""Finds the `gpuvs` block in mkdocs.yml, and says where it is malformed as MkDocs does not."""

import posixpath
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import yaml
from mergedeep import merge
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from gpuvs.errors import DataError, Problem
from gpuvs.files.yaml_file import syntax_problem


class _Inert(yaml.SafeLoader):
    """Reads `!!python/name` and other such tags as text, so that reading settings runs no code."""


_Inert.add_multi_constructor("", lambda loader, tag, node: tag)


def read_block(config_file: Path) -> Mapping[str, object]:
    """The plugin's options, which are empty if it has none or is not listed."""
    return block_of(read_config(config_file), config_file)


def block_of(config: object, config_file: Path) -> Mapping[str, object]:
    refuse = partial(_refusal, config_file)
    if not isinstance(config, Mapping):
        raise refuse((), "write keys and values, starting with `site_name: My site`")
    if "gpuvs" in config:
        raise refuse(("gpuvs",), "not read here; move it under `plugins`, as `- gpuvs:`")
    plugins = config.get("plugins") or []
    if not isinstance(plugins, list | dict):
        raise refuse(("plugins",), "write a list, such as [search, gpuvs]")
    entries = plugins if isinstance(plugins, list) else [plugins]
    entry = next((each for each in entries if isinstance(each, dict) and "gpuvs" in each), {})
    if entry is not plugins and (beside := [str(key) for key in entry if key != "gpuvs"]):
        raise refuse(("plugins", beside[0]), "level with `gpuvs`; indent the settings further")
    block = entry.get("gpuvs")
    if not isinstance(block, dict | None):
        raise refuse(("plugins", "gpuvs"), "write settings beneath it, such as `pairs: featured`")
    return block or {}


def read_config(config_file: Path) -> object:
    """The whole file, with what it inherits."""
    try:
        with config_file.open("rb") as file:
            return yaml_load(file, get_yaml_loader(_Inert))
    except ConfigurationError as error:
        if isinstance(error.__context__, yaml.YAMLError):
            raise DataError([syntax_problem(config_file.name, error.__context__)]) from None
        raise _refusal(config_file, ("INHERIT",), error.message) from None
    except TypeError:
        # MkDocs looks for INHERIT in whatever the file holds.
        return None


def config_from(read: Callable[[str], bytes | None], name: str = "mkdocs.yml") -> dict[str, Any]:
    """`read_config`, for files that are not on disk. What cannot be read counts as empty."""
    try:
        config = yaml.load(read(name) or b"", get_yaml_loader(_Inert))
    except yaml.YAMLError:
        return {}
    if not isinstance(config, dict):
        return {}
    if parent := config.pop("INHERIT", None):
        return dict(merge(config_from(read, posixpath.normpath(f"{name}/../{parent}")), config))
    return config


def _refusal(config_file: Path, location: Sequence[str], message: str) -> DataError:
    line = line_of(config_file, location)
    return DataError([Problem(config_file.name, line, ".".join(location), message)])


def line_of(config_file: Path, location: Sequence[str | int]) -> int:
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
