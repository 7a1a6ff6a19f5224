"""Shows a failed rebuild in the browser, where MkDocs would leave every request hanging."""

import html
from collections.abc import Callable, Iterable
from typing import Any

from mkdocs.exceptions import Abort, MkDocsException
from mkdocs.livereload import LiveReloadServer

from gpuvs.publish.invocation import log

_PAGE = """\
<!doctype html><html lang="en"><meta charset="utf-8"><title>The site did not build</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<body style="font: 1rem/1.5 system-ui; max-width: 60rem; margin: 2rem auto; padding: 0 1rem">
<h1>The site did not build</h1>
<pre style="white-space: pre-wrap; overflow-wrap: anywhere">{}</pre>
<p>Correct this and save. The page then comes back by itself.</p></body></html>"""


class ErrorPage:
    """Lives as long as the server, across rebuilds."""

    def __init__(self) -> None:
        self.cause: Exception | None = None
        """What stopped this build. MkDocs raises a bare `Abort` in its place."""
        self.message = ""
        """Shown in place of every page, unless it is empty."""

    def attach(self, server: LiveReloadServer) -> None:
        self._server, self._build = server, server.builder
        server.builder = self._rebuild
        server.set_app(self._respond)

    def _rebuild(self) -> None:
        self.cause, self.message = None, ""
        try:
            self._build()
        except Exception as error:
            self.message = str(self.cause or error) or repr(error)
            if not (self.cause and isinstance(error, Abort)):
                log.error(self.message, exc_info=not isinstance(error, MkDocsException))

    def _respond(self, environ: dict[str, Any], start: Callable[..., Any]) -> Iterable[bytes]:
        server = self._server
        if not environ["PATH_INFO"].startswith("/livereload/"):
            with server._epoch_cond:
                server._epoch_cond.wait_for(lambda: server._visible_epoch == server._wanted_epoch)
                message, epoch = self.message, server._visible_epoch
            if message:
                start("500 Internal Server Error", [("Content-Type", "text/html")])
                page = _PAGE.format(html.escape(message)).encode(errors="replace")
                return [server._inject_js_into_html(page, epoch)]
        return server.serve_request(environ, start)
