"""Merges the generated navigation into a site's own."""

import posixpath
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Link, Navigation, Section, get_navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import nest_paths

#: As `nav` is written in mkdocs.yml: paths, and mappings from titles to paths or lists.
Nav = list[Any]

_SECTION_TITLE = "GPUs"


def pages_in(nav: object) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    elif isinstance(nav, dict | list):
        for item in nav.values() if isinstance(nav, dict) else nav:
            yield from pages_in(item)


def prefixed(nav: Any, prefix: str) -> Any:
    if isinstance(nav, dict):
        return {title: prefixed(item, prefix) for title, item in nav.items()}
    return prefix + nav if isinstance(nav, str) else [prefixed(item, prefix) for item in nav]


def automatic(ours: Nav, own_pages: Sequence[str], prefix: str) -> Nav:
    """For a site without `nav`: its pages by folder, as MkDocs would list them, and ours."""
    ours = deepcopy(ours)
    listed = set(pages_in(ours))
    rest = []
    for page in own_pages:
        if page in listed:
            continue
        folder = posixpath.dirname(page)
        section = _section_for(ours, folder) if f"{folder}/" != (prefix or "/") else None
        if section is not None:
            section.append(page)
        elif prefix and page.startswith(prefix):
            ours.append(page)
        else:
            rest.append(page)
    if prefix:
        return [*nest_paths(rest), _section(_SECTION_TITLE, ours, prefix)]
    return [*ours, *nest_paths(rest)]


def explicit(ours: Nav, own: Nav, prefix: str) -> Nav:
    """For a site with `nav`: ours goes where it names our home page, or else at its end."""
    home = f"{prefix}index.md"
    ours = _without(ours, set(pages_in(own)) - {home})
    if home in pages_in(own):
        return _placed(own, ours, prefix)
    return [*own, _section(_SECTION_TITLE, ours, prefix)] if prefix else [*own, *ours]


def joined(
    ours: Nav, built: Navigation, prefix: str, files: Files, config: MkDocsConfig
) -> Navigation:
    """For a navigation that another plugin built, in which only our home page can stand."""
    own = [_as_written(item) for item in built]
    # MkDocs titles a page when it first meets it.
    for path in {*pages_in(ours)} - {*pages_in(own)}:
        if file := files.get_file_from_path(path):
            file.page = None
    stated, config.nav = config.nav, explicit(ours, own, prefix)
    try:
        return get_navigation(files, config)
    finally:
        config.nav = stated


def _as_written(item: StructureItem) -> Any:
    if isinstance(item, Section):
        # A title that was made from the folder's name has lost its capitals.
        title = _SECTION_TITLE if item.title == _SECTION_TITLE.capitalize() else item.title
        return {title: [_as_written(child) for child in item.children]}
    if isinstance(item, Link):
        return {item.title: item.url}
    assert isinstance(item, Page)
    return {item.title: item.file.src_uri} if item.title else item.file.src_uri


def _entry(item: Any) -> tuple[str | None, Any]:
    """An item's title, and its path or children."""
    return next(iter(item.items())) if isinstance(item, dict) and len(item) == 1 else (None, item)


def _section(title: str, ours: Nav, prefix: str) -> dict[str, Nav]:
    # Inside another site our first page is not "Home", so it goes by its own title.
    home = f"{prefix}index.md"
    return {title: [home, *_without(ours, {home})]}


def _section_for(nav: Nav, folder: str) -> Nav | None:
    """The section that lists this folder's pages. An entry for its index alone becomes one."""
    for place, (title, children) in enumerate(map(_entry, nav)):
        if title is not None and children == f"{folder}/index.md":
            section = [children]
            nav[place] = {title: section}
            return section
        if isinstance(children, list):
            paths = (path for _, path in map(_entry, children) if isinstance(path, str))
            if any(posixpath.dirname(path) == folder for path in paths):
                return children
            if inner := _section_for(children, folder):
                return inner
    return None


def _without(nav: Nav, pages: set[str]) -> Nav:
    kept = []
    for item in nav:
        title, value = _entry(item)
        if not isinstance(value, list):
            kept += [] if value in pages else [item]
        elif children := _without(value, pages):
            kept.append({title: children})
    return kept


def _placed(own: Nav, ours: Nav, prefix: str) -> Nav:
    home = f"{prefix}index.md"
    merged: Nav = []
    for item in own:
        title, value = _entry(item)
        if isinstance(value, list) and title is not None:
            merged.append({title: _placed(value, ours, prefix)})
        elif value != home:
            merged.append(item)
        elif prefix and title is not None:
            merged.append(_section(title, ours, prefix))
        else:
            merged += [item, *_without(ours, {home})]
    return merged
