"""The `gpuvs` plugin: generates pages into `docs_dir` and fits them into the site."""

import os
import posixpath
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel, file_sort_key
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from gpuvs.errors import GpuvsError
from gpuvs.pages.contents import Contents
from gpuvs.pages.document import Document
from gpuvs.pages.site import SCRIPT, STYLESHEET
from gpuvs.publish import (
    embeds,
    frames,
    generation,
    head,
    invocation,
    navigation,
    not_found,
    search,
    size,
)
from gpuvs.publish.internals.error_page import ErrorPage
from gpuvs.publish.internals.fast_page import FastRenderer
from gpuvs.publish.internals.page_spool import PageSpool
from gpuvs.publish.internals.repricing import Build, Repricer
from gpuvs.publish.internals.watching import Watcher
from gpuvs.publish.project import Project, folder_prefix

_FIRST, _EARLY, _LAST = 100, 90, -100
#: It builds the navigation anew, first among the `on_nav` events, and objects to a `nav`.
_NAV_PLUGIN = "awesome-nav"


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    """MkDocs prints this kind of error without a traceback."""
    try:
        yield
    except (GpuvsError, OSError) as error:
        raise PluginError(str(error)) from None


def _has_feature(config: MkDocsConfig, name: str) -> bool:
    return name in (config.theme.get("features") or ())


class GpuvsPlugin(BasePlugin[LegacyConfig]):
    project: Project

    def __init__(self) -> None:
        self._error_page = ErrorPage()
        self._repricer = Repricer(self, self._error_page)
        self._watcher = Watcher(self._repricer.on_price_edit)
        self._held = ExitStack()
        self._earlier: Contents | None = None

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """`Settings` judges the block later, so that its faults are listed with the data's."""
        self.project = Project(Path(config_file_path or "mkdocs.yml").absolute(), options)
        return [], []

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Having this event makes `serve` keep the plugin, and all that it holds, across builds."""

    def on_config(self, config: MkDocsConfig) -> None:
        self._pairs = invocation.current.get().pairs
        with _as_plugin_error():
            self._site, self._settings = self.project.open(self._pairs, self._earlier)
        self._earlier = self._site.contents
        self._prefix = folder_prefix(self._settings)
        if self._prefix + STYLESHEET not in config.extra_css:
            # First, so that the site's own stylesheets can override it.
            config.extra_css = [self._prefix + STYLESHEET, *config.extra_css]
        if self._prefix + SCRIPT not in map(str, config.extra_javascript):
            script = ExtraScriptValue(self._prefix + SCRIPT)
            script.type = "module"
            config.extra_javascript = [*config.extra_javascript, script]
        if not any(
            str(name).endswith(("md_in_html", "extra")) for name in config.markdown_extensions
        ):
            config.markdown_extensions.append("md_in_html")

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        docs_dir = Path(config.docs_dir)
        with _as_plugin_error():
            self._held.callback(generation.lock(docs_dir).release)
            # Here, since MkDocs empties `site_dir` next.
            generation.check_embeds(self.project, self._site, config)
            with self._watcher.generating:
                outcome = generation.generate(
                    self.project, self._site, docs_dir, self._prefix, self._watcher.expect
                )
        self._ours, self._paths = outcome.ours, outcome.paths

    @event_priority(_LAST)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self._nav = navigation.prefixed(self._site.nav(), self._prefix)
        if _NAV_PLUGIN not in config.plugins:
            config.nav = self._merged_nav(files, config)
        listed = {f"{self._prefix}index.md", *navigation.pages_in(config.nav)}
        for file in files.documentation_pages():
            if document := self._ours.get(file.src_uri):
                file.edit_uri = self._edit_uri(document, config)
            if file.src_uri in self._paths and file.src_uri not in listed:
                file.inclusion = InclusionLevel.NOT_IN_NAV
        self._renderer = FastRenderer(config)
        with _as_plugin_error():
            self._spool = self._held.enter_context(closing(PageSpool(Path(config.site_dir))))

    @event_priority(_EARLY)
    def _join_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> Navigation:
        if _NAV_PLUGIN not in config.plugins:
            return nav
        return navigation.joined(self._nav, nav, self._prefix, files, config)

    def _date_pages(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        # The sitemap would otherwise hold the day of the build.
        date = self._site.date.isoformat() if self._site.date else ""
        self._navigation = nav
        self._pages = [file.page for file in files.documentation_pages() if file.page]
        for page in self._pages:
            page.update_date = date if page.file.src_uri in self._ours else ""
        self._done = {"Rendering": 0, "Writing": 0}

    on_nav = CombinedEvent(_join_nav, _date_pages)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        frames.install(env)
        self._build = Build(config, files, self._navigation, env)

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        if self._is_fast(page):
            # A subclass of Page, made in `on_files`, would lose the title that `nav` gives it.
            page.render = partial(self._renderer.render, page)  # type: ignore[method-assign]

    @event_priority(_FIRST)
    def _set_meta(self, markdown: str, /, *, page: Page, config: MkDocsConfig, **_: object) -> None:
        if not (document := self._ours.get(page.file.src_uri)):
            return
        # The macros plugin would run these pages as templates, and they hold text from feeds.
        page.meta["render_macros"] = False
        if not document.searchable:
            page.meta["search"] = {"exclude": True}
        if self._is_fast(page) and frames.can_share(config):
            page.meta["template"] = frames.TEMPLATE
        # Our pages give up the sidebar for width only where tabs lead to all of them.
        if self._prefix or not _has_feature(config, "navigation.tabs"):
            page.meta["hide"] = [part for part in page.meta.get("hide", ()) if part != "navigation"]

    @event_priority(_LAST)
    def _embed(self, markdown: str, /, *, page: Page, config: MkDocsConfig, **_: object) -> str:
        """After other plugins, so that none takes a section's text for its own syntax."""
        document = self._ours.get(page.file.src_uri)
        if document and not document.written:
            return markdown
        with _as_plugin_error():
            return embeds.expand(
                markdown,
                self._site.embed,
                embeds.way_to(self._prefix, page.file.src_uri),
                self.project.name(Path(config.docs_dir, page.file.src_uri)),
            )

    on_page_markdown = CombinedEvent(_set_meta, _embed)

    @event_priority(_LAST)
    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        self._advance("Rendering")
        document = self._ours.get(page.file.src_uri)
        if not document or document.searchable or self._spool.closed:
            return html
        with _as_plugin_error():
            self._spool.put(page.file.src_uri, html)
        page.markdown = ""
        return ""

    def on_post_template(
        self, output_content: str, /, *, template_name: str, config: MkDocsConfig
    ) -> None:
        # MkDocs stamps the zipped sitemap with the newest page's date, and needs there to be one.
        if template_name == "sitemap.xml" and not any(page.update_date for page in self._pages):
            self._pages[0].update_date = "1970-01-01"

    @event_priority(_FIRST)
    def _before_search(self, context: TemplateContext, /, *, page: Page, **_: object) -> None:
        spooled = page.file.src_uri in self._spool
        self._content = self._spool.get(page.file.src_uri) if spooled else page.content
        if page.file.src_uri in self._ours:
            page.content = search.without_listings(page.content or "")

    @event_priority(_LAST)
    def _after_search(self, context: TemplateContext, /, *, page: Page, **_: object) -> None:
        if page.file.src_uri in self._ours:
            page.content = self._content

    on_page_context = CombinedEvent(_before_search, _after_search)

    @event_priority(_LAST)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        self._advance("Writing")
        if page.file.src_uri in self._spool:
            page.content = ""
        if page.file.src_uri in self._paths:
            output = search.with_index_on_demand(head.described(output, page, config))
        if _has_feature(config, "navigation.instant"):
            output = head.for_instant_navigation(output)
        return head.with_url_style(output, config)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._held.close()
        with _as_plugin_error():
            not_found.equip(config, self._prefix + SCRIPT)
        size.warn_if_large(Path(config.site_dir))
        self._repricer.last = self._build

    def on_build_error(self, *, error: Exception) -> None:
        self._held.close()
        self._error_page.cause, self._repricer.last = error, None

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        self._watcher.attach(server, self.project.root, Path(config.docs_dir))
        self._error_page.attach(server)
        self._repricer.attach(server)

    def reprice(self) -> bool:
        site, _ = self.project.open(self._pairs, self._earlier)
        if same := site.has_pages_of(self._site):
            self._site, self._earlier = site, site.contents
        return same

    def generated(self, file: File) -> str | None:
        path = file.src_uri
        return self._site.text_of(path.removeprefix(self._prefix)) if path in self._ours else None

    def _is_fast(self, page: Page) -> bool:
        document = self._ours.get(page.file.src_uri)
        return document is not None and not document.written and self._settings.renderer == "fast"

    def _merged_nav(self, files: Files, config: MkDocsConfig) -> navigation.Nav:
        if isinstance(config.nav, list):
            return navigation.explicit(self._nav, config.nav, self._prefix)
        pages = sorted(files.documentation_pages(), key=file_sort_key)
        listed = (file.src_uri for file in pages if file.inclusion.is_in_nav())
        own = [path for path in listed if path not in self._paths]
        return navigation.automatic(self._nav, own, self._prefix)

    def _edit_uri(self, document: Document, config: MkDocsConfig) -> str | None:
        if not document.edit:
            return None
        root = Path(os.path.relpath(self.project.root, config.docs_dir)).as_posix()
        return posixpath.join(root, document.edit)

    def _advance(self, stage: str) -> None:
        self._done[stage] += 1
        total = len(self._pages)
        invocation.current.get().progress(stage, min(self._done[stage], total), total)
