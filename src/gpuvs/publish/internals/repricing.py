"""Under `serve`, shows a price edit without a rebuild: each file is made anew when it is asked for.

Prices are on nearly every page, so a rebuild would take most of the time of a cold build.
"""

import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from jinja2 import Environment
from mkdocs.commands.build import _build_page, _populate_page
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation

from gpuvs.errors import GpuvsError
from gpuvs.publish.internals.error_page import ErrorPage
from gpuvs.publish.internals.watching import ask_for_rebuild
from gpuvs.publish.invocation import log


@dataclass(frozen=True)
class Build:
    """What MkDocs made the pages with."""

    config: MkDocsConfig
    files: Files
    nav: Navigation
    env: Environment


class Source(Protocol):
    def reprice(self) -> bool:
        """Read the data again. False if the site would now have other pages."""

    def generated(self, file: File) -> str | None:
        """The file's text at the new prices; `None` for one that gpuvs does not generate."""


class Repricer:
    """Lives as long as the server, across rebuilds."""

    def __init__(self, source: Source, error_page: ErrorPage) -> None:
        self.last: Build | None = None
        """`None` while a build runs, and after one has failed."""
        self._source, self._error_page = source, error_page
        self._stale: dict[str, File] = {}
        self._building = threading.Lock()

    def attach(self, server: LiveReloadServer) -> None:
        self._server, self._build, self._app = server, server.builder, server.get_app()
        server.builder = self._rebuild
        server.set_app(self._respond)

    def on_price_edit(self) -> bool:
        """False if only a rebuild can show the edit."""
        with self._building:
            try:
                if self.last is None or not self._source.reprice():
                    return False
            except GpuvsError as error:
                self._error_page.message = str(error)
                log.error(error)
            except Exception:
                # It would end the watcher's thread. A rebuild reports it.
                return False
            else:
                self._error_page.message = ""
                self._stale = {file.dest_uri: file for file in self.last.files}
        self._reload_browsers()
        log.info("Prices changed. Reloading browsers")
        return True

    def _reload_browsers(self) -> None:
        server = self._server
        with server._rebuild_cond, server._epoch_cond:
            # Otherwise a rebuild is under way, and reloads the browsers when it ends.
            if server._visible_epoch == server._wanted_epoch:
                server._visible_epoch = server._wanted_epoch = round(time.monotonic() * 1000)
                server._epoch_cond.notify_all()

    def _rebuild(self) -> None:
        with self._building:
            self.last, self._stale = None, {}
            self._build()

    def _respond(self, environ: dict[str, Any], start: Callable[..., Any]) -> Iterable[bytes]:
        address = environ["PATH_INFO"].encode("latin-1").decode(errors="ignore")
        path = address + "index.html" if address.endswith("/") else address
        if (path := path.removeprefix(self._server.mount_path)) in self._stale:
            with self._building:
                self._refresh(path)
        assert self._app, "the server had one"
        return self._app(environ, start)

    def _refresh(self, path: str) -> None:
        if self.last and (file := self._stale.get(path)):
            try:
                _write(file, self._source.generated(file), self.last)
            except Exception:
                # A rebuild reports the fault, in the browser too.
                ask_for_rebuild(self._server)
            del self._stale[path]


def _write(file: File, text: str | None, build: Build) -> None:
    """A written page is made anew too, since it may embed sections."""
    if file.page:
        if text is not None:
            file.content_string = text
        pages, excluded = build.files.documentation_pages(), file.inclusion.is_excluded()
        _populate_page(file.page, build.config, build.files)
        _build_page(file.page, build.config, pages, build.nav, build.env, excluded=excluded)
    elif text is not None:
        Path(file.abs_dest_path).write_bytes(text.encode())
