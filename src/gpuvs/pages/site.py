"""A site: the catalogue under a publisher's settings, rendered to Markdown."""

import posixpath
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import chain
from pathlib import Path

import yaml

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.errors import DataError, GpuvsError, Problem
from gpuvs.pages import assets
from gpuvs.pages.assets import SCRIPT, STYLESHEET
from gpuvs.pages.browser import browser_data
from gpuvs.pages.contents import Contents
from gpuvs.pages.document import Document, marked
from gpuvs.pages.exports.downloads import exports
from gpuvs.pages.links import ROOT
from gpuvs.pages.outline import PAIR_TEMPLATE, Page, outline
from gpuvs.pages.parallel import shared_map, workers_for
from gpuvs.pages.reports import COMPARE_REPORT
from gpuvs.pages.settings import Settings

__all__ = ["SCRIPT", "STYLESHEET", "NavItem", "Site"]

NavItem = str | dict[str, "str | list[NavItem]"]

EMBEDS = ("matrix", "specs", "faq")
_NAV = "pages/nav.yml.jinja"

#: A search fetches the whole full-text index, so it leaves out what search finds by name.
_FOUND_BY_NAME = {
    f"pages/{name}.md.jinja"
    for name in ("gpu", "family", "model", "image-model", "instance-family")
}


class Site:
    def __init__(
        self, catalogue: Catalogue, settings: Settings, root: Path, earlier: Contents | None = None
    ) -> None:
        self.contents = Contents(catalogue, settings, earlier)
        self.catalogue = self.contents.catalogue
        self._root = root
        self._templates = self.contents.templates(root)
        self._hidden = self.contents.hidden
        if settings.hide_pages or settings.hide_sections:
            paths = [page.path for page in outline(self.contents)]
            paths += [guide.path for guide in assets.guides()]
            self._hidden.check(paths, self._templates.headings())

    def __len__(self) -> int:
        return len(self._files) + len(self._pages)

    @property
    def paths(self) -> set[str]:
        return {file.path for file in self._files} | {page.path for page in self._pages}

    @property
    def date(self) -> date | None:
        """The newest date in the prices."""
        return self.contents.survey.market.newest

    def documents(self) -> Iterator[Document]:
        # Before the first document, at which a progress bar may start a thread.
        with shared_map(self._render, self._pages, workers_for(len(self._pages))) as pages:
            yield from self._files
            yield from pages

    def text_of(self, path: str) -> str:
        """One document's text, with no more work than it needs."""
        if page := next((page for page in self._pages if page.path == path), None):
            return self._render(page).text
        found = [file for file in self._assets if file.path == path]
        return (found or [file for file in self._files if file.path == path])[0].text

    def has_pages_of(self, other: "Site") -> bool:
        ours, theirs = ([page.path for page in site._pages] for site in (self, other))
        return ours == theirs and self.nav() == other.nav()

    def rehearse(self) -> None:
        """Render whatever could fail a build or a command, and keep nothing."""
        self.nav()
        pages = self._pages
        if not self._templates.is_overridden(PAIR_TEMPLATE):
            # Our own template is tested on every pair. A publisher's may fail on any one.
            pages = [page for page in pages if page.template != PAIR_TEMPLATE or page.note]
        with shared_map(self._render, pages, workers_for(len(pages))) as documents:
            deque(chain(self._files, documents), maxlen=0)
        if self._templates.is_overridden(COMPARE_REPORT):
            for a, b in self.contents.featured:
                self._templates.render(COMPARE_REPORT, "", **self.contents.pair(a, b))

    def nav(self) -> list[NavItem]:
        """The indexes alone, since the theme repeats the nav on every page."""
        with suppress(yaml.YAMLError):
            if isinstance(nav := yaml.safe_load(self._templates.render(_NAV, "")), list):
                return [item for item in nav if all(map(self._hidden.shows, _paths_in(item)))]
        message = "does not give a YAML list; write it as `nav` is written in mkdocs.yml"
        raise DataError([Problem(f"templates/{_NAV}", 1, "", message)])

    def embed(self, section: str, names: Sequence[str], root: str) -> str:
        """One section of a pair's page, for a written page that is `root` away from ours."""
        if section not in EMBEDS:
            raise GpuvsError(f"cannot embed {section!r:.40}; use one of {', '.join(EMBEDS)}")
        gpus = [self.catalogue.find(name).likeliest for name in names]
        if section == "specs" and len(gpus) == 1:
            return self._section("gpu-specs", root, {"gpu": gpus[0]})
        if len(gpus) != 2 or gpus[0] is gpus[1]:
            raise GpuvsError(f"{section} needs two different GPUs; write them as 'a vs b'")
        context = self.contents.pair(*gpus)
        return self._section(section, root, context)

    @cached_property
    def _files(self) -> list[Document]:
        contents = self.contents
        data = browser_data(contents, self._templates)
        files = (*self._assets, *data, *exports(contents.stated, contents.sources))
        return [file for file in files if self._hidden.shows(file.path)]

    @cached_property
    def _assets(self) -> list[Document]:
        reword, without = self._templates.wording, self._hidden.without
        guides = (replace(g, text=without(reword(g.text), "guides")) for g in assets.guides())
        return [*assets.theme(self._templates, self.contents), *guides]

    @cached_property
    def _pages(self) -> list[Page]:
        return [page for page in outline(self.contents) if self._hidden.shows(page.path)]

    def _section(self, name: str, root: str, context: Mapping[str, object]) -> str:
        text = self._templates.render(f"sections/{name}.md.jinja", ROOT, **context)
        return self._hidden.without(text, "").replace(ROOT, root)

    def _render(self, page: Page) -> Document:
        to_root = "../" * page.path.count("/")
        try:
            text = self._templates.render(page.template, to_root, note=page.note, **page.context())
        except DataError as error:
            raise DataError(replace(each, field=page.path) for each in error.problems) from None
        text = self._hidden.without(text, posixpath.dirname(page.path))
        return Document(
            page.path,
            marked(text) if page.path.endswith(".md") else text,
            written=bool(page.note) or self._templates.is_overridden(page.template),
            searchable=page.template != PAIR_TEMPLATE
            and (bool(page.note) or page.template not in _FOUND_BY_NAME),
            edit=page.edit if page.edit and (self._root / page.edit).is_file() else None,
        )


def _paths_in(item: object) -> list[str]:
    """The page that an entry of the navigation stands for, if it is one page."""
    values = item.values() if isinstance(item, dict) else [item]
    return [value for value in values if isinstance(value, str)]
