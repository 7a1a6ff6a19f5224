"""A site: the catalogue under a publisher's settings, rendered to Markdown."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path

import yaml

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.errors import GpuvsError
from gpuvs.pages import assets
from gpuvs.pages.assets import SCRIPT, STYLESHEET
from gpuvs.pages.browser import browser_data
from gpuvs.pages.contents import Contents
from gpuvs.pages.document import Document
from gpuvs.pages.exports.downloads import exports
from gpuvs.pages.jinja.templates import Templates
from gpuvs.pages.outline import PAIR_TEMPLATE, Page, outline
from gpuvs.pages.parallel import helpers_for, shared_map
from gpuvs.pages.settings import Settings

__all__ = ["SCRIPT", "STYLESHEET", "NavItem", "Site"]

NavItem = str | dict[str, "str | list[NavItem]"]

EMBEDS = ("matrix", "specs", "faq")


class Site:
    def __init__(self, catalogue: Catalogue, settings: Settings, root: Path) -> None:
        self.contents = Contents(catalogue, settings)
        self.catalogue = self.contents.catalogue
        self._root = root
        self._templates = Templates(root, self.contents.shared())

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
        with shared_map(self._render, self._pages, helpers_for(len(self._pages))) as pages:
            yield from self._files
            yield from pages

    def nav(self) -> list[NavItem]:
        """The indexes alone, since the theme repeats the nav on every page."""
        nav: list[NavItem] = yaml.safe_load(self._templates.render("pages/nav.yml.jinja", ""))
        return nav

    def embed(self, section: str, names: Sequence[str], root: str) -> str:
        """One section of a pair's page, for a written page that is `root` away from ours."""
        if section not in EMBEDS:
            raise GpuvsError(f"cannot embed {section!r:.40}; use one of {', '.join(EMBEDS)}")
        gpus = [self.catalogue.find(name).likeliest for name in names]
        if section == "specs" and len(gpus) == 1:
            return self._templates.render("sections/gpu-specs.md.jinja", root, gpu=gpus[0])
        if len(gpus) != 2 or gpus[0] is gpus[1]:
            raise GpuvsError(f"{section} needs two different GPUs; write them as 'a vs b'")
        context = self.contents.pair(*gpus)
        return self._templates.render(f"sections/{section}.md.jinja", root, **context)

    @cached_property
    def _files(self) -> list[Document]:
        contents = self.contents
        return [
            *assets.theme(self._templates, contents.settings),
            *assets.guides(),
            *browser_data(contents),
            *exports(contents.catalogue, contents.sources),
        ]

    @cached_property
    def _pages(self) -> list[Page]:
        return list(outline(self.contents))

    def _render(self, page: Page) -> Document:
        to_root = "../" * page.path.count("/")
        return Document(
            page.path,
            self._templates.render(page.template, to_root, note=page.note, **page.context()),
            written=bool(page.note) or self._templates.is_overridden(page.template),
            searchable=page.template != PAIR_TEMPLATE,
            edit=page.edit if page.edit and (self._root / page.edit).is_file() else None,
        )
