"""Builds a site, and serves it under a sub-path as GitHub Pages would."""

import shutil
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import yaml

from gpuvs.publish import commands
from gpuvs.publish.invocation import Invocation

REPOSITORY = Path(__file__).parents[2]
SUB_PATH = "/sub/site/"


@dataclass(frozen=True)
class Site:
    folder: Path
    url: str
    """Ends in a slash."""


class _Pages(SimpleHTTPRequestHandler):
    # Connections are kept, and a body must not wait for the headers to be acknowledged.
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def translate_path(self, path):
        if not path.startswith(SUB_PATH):
            return str(Path(self.directory, "outside-the-site"))
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def list_directory(self, path):
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code, message=None, explain=None):
        body = Path(self.directory, "404.html").read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def handle(self):
        # The browser drops its requests when it leaves a page.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    # A page asks for many modules at once, and an overflow costs a second each time.
    request_queue_size = 128


@contextmanager
def served(folder):
    with _Server(("127.0.0.1", 0), partial(_Pages, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Site(folder, f"http://127.0.0.1:{server.server_port}{SUB_PATH}")
        server.shutdown()


def build(project, settings, files, config):
    for name, text in {"content/.gitkeep": "", **files}.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, encoding="utf-8")
    whole = {
        "INHERIT": str(REPOSITORY / "mkdocs.yml"),
        "site_url": f"https://example.org{SUB_PATH}",
        "plugins": ["search", {"gpuvs": settings}],
        **config,
    }
    (project / "mkdocs.yml").write_text(yaml.safe_dump(whole, sort_keys=False))
    commands.build(project / "mkdocs.yml", Invocation())


def refresh_theme(site):
    theme, assets = REPOSITORY / "templates/theme", site / "assets/gpuvs"
    shutil.copytree(theme / "js", assets / "js", dirs_exist_ok=True)
    sheets = (path.read_text("utf-8") for path in sorted(theme.glob("css/*.css")))
    (assets / "gpuvs.css").write_text("\n".join(sheets), encoding="utf-8")
