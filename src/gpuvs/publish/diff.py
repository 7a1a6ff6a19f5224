"""What readers would see change since a git revision of the data, settings and templates."""

import json
from collections.abc import Iterator, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from gpuvs.catalogue.loading.loader import load
from gpuvs.catalogue.loading.revision import Revision
from gpuvs.errors import DataError
from gpuvs.pages.contents import Contents
from gpuvs.pages.reports import diff_report
from gpuvs.pages.selection import within
from gpuvs.pages.settings import Settings
from gpuvs.publish.plugin_block import block_of, config_from
from gpuvs.publish.project import Project

_OVERRIDES = "theme.custom_dir"


def report_since(root: Path, name: str, limit: int | None) -> str:
    project, revision = Project.at(root), Revision(root, name)
    after = Contents(load(root), project.settings())
    was = config_from(revision.read)
    now = config_from(lambda file: (root / file).read_bytes() if (root / file).is_file() else None)
    old = revision.catalogue()
    before = Contents(old, within(old, _earlier_settings(was, project.config_file)))
    old_options, options = (dict(_flat(config)) for config in (was, now))
    changed = {
        key: (old_options.get(key, "not set"), options.get(key, "not set"))
        for key in sorted({*old_options, *options})
        if old_options.get(key) != options.get(key)
    }
    folders = ("templates", now.get("docs_dir", "docs"), json.loads(options.get(_OVERRIDES, "0")))
    files = revision.changed(str(folder) for folder in folders if folder)
    return diff_report(before, after, root, name, limit, changed, files)


def _earlier_settings(config: Mapping[str, Any], config_file: Path) -> Settings:
    """Less those that are faulty, or that this gpuvs no longer has."""
    options: dict[str, Any] = {}
    try:
        options = deepcopy(dict(block_of(config, config_file)))
        return Project(config_file, options).settings()
    except DataError as error:
        for problem in error.problems:
            key, *inner = problem.field.split(".")
            if inner and isinstance(options.get(key), dict):
                options[key].pop(inner[0], None)
            else:
                options.pop(key, None)
    return Project(config_file, options).settings()


def _flat(config: Mapping[str, Any], above: str = "") -> Iterator[tuple[str, str]]:
    """Each value as JSON, by its dotted key. Ours go by the names that the manual gives them."""
    for key, value in config.items():
        name = f"{above}{key}".removeprefix("plugins.gpuvs.")
        if name == "plugins" and isinstance(value, list):
            entries = (entry if isinstance(entry, dict) else {entry: {}} for entry in value)
            value = {plugin: options for entry in entries for plugin, options in entry.items()}
        if isinstance(value, dict) and (value or name == "plugins.gpuvs"):
            yield from _flat(value, f"{name}.")
        else:
            yield name, json.dumps(value, ensure_ascii=False, default=str)
