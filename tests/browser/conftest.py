"""Real Chromium against a built site, served under a sub-path as GitHub Pages would serve it.

To keep the shared build between runs, name a folder for it in GPUVS_BROWSER_SITE. It is built
only if it is missing, and its scripts and styles are then served from `templates/theme`.
"""

import json
import os
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml
from filelock import FileLock
from playwright.sync_api import Error, expect, sync_playwright

from gpuvs.pages.browser import names, wording
from gpuvs.pages.contents import Contents
from gpuvs.pages.settings import Settings

REPOSITORY = Path(__file__).parents[2]
SUB_PATH = "/sub/site/"
FEATURED = [
    "a100-sxm4-80gb vs rtx-4090",
    "rtx-3090 vs rtx-4090",
    "a100-sxm4-80gb vs l40s",
    "a100-sxm4-80gb vs h100-pcie-80gb",
    "h100-sxm5-80gb vs h200-sxm-141gb",
    "rtx-3090 vs rtx-a6000",
    "b200-sxm-180gb vs t4",
]
#: One of each kind that a page treats differently. A test that needs another adds it here.
GPUS = [
    *("a100", "h100", "h200-sxm-141gb", "b200-sxm-180gb", "v100-sxm2-16gb", "mi300x", "mi355x"),
    *("a10", "a10g", "a40", "l4", "l40s", "p40", "t4", "rtx-a6000", "apple-m4-max-40c"),
    *("rtx-3090", "rtx-3090-ti", "rtx-4090", "rtx-5090", "rx-7900-xtx", "titan-rtx"),
    *("rtx-3060-12gb", "rtx-3070", "rtx-4080", "radeon-ai-pro-r9700", "ryzen-ai-max-395"),
]
MODELS = [
    *("llama-2-7b", "llama-3.1-8b", "llama-3.1-70b", "llama-3.2-3b", "llama-3.3-70b"),
    *("qwen3-32b", "gpt-oss-120b", "flux.1-dev", "sdxl"),
]
SETTINGS = {"gpus": GPUS, "models": MODELS, "pairs": "featured", "featured": FEATURED}
DESKTOP = {"width": 1280, "height": 800}
#: Generous, since it is only ever waited out by a test that fails.
TIMEOUT_MS = 20_000
#: A full Chromium starts renderers for its address bar in each context, which doubles a test's
#: cost. The switch replaces Playwright's own, so the last four lines repeat that one's list.
UNUSED_FEATURES = (
    "SpareRendererForSitePerProcess,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,AimEnabled,"
    "AvoidCorsURLLoaderRestartOnRedirect,NetworkTimeServiceQuerying,PreconnectToSearch"
)


@dataclass(frozen=True)
class Site:
    folder: Path
    url: str
    """Ends in a slash."""


class _Pages(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        if not path.startswith(SUB_PATH):
            return str(Path(self.directory, "outside-the-site"))
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def list_directory(self, path):
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code, message=None, explain=None):
        self._send(code, "text/html", Path(self.directory, "404.html").read_bytes())

    def _send(self, code, kind, body):
        self.send_response(code)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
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


def _build(project, settings, files, config):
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
    command = [sys.executable, "-m", "gpuvs", "build"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def _refresh_theme(site):
    theme, assets = REPOSITORY / "templates/theme", site / "assets/gpuvs"
    shutil.copytree(theme / "js", assets / "js", dirs_exist_ok=True)
    sheets = (path.read_text("utf-8") for path in sorted(theme.glob("css/*.css")))
    (assets / "gpuvs.css").write_text("\n".join(sheets), encoding="utf-8")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        on_path = shutil.which("chromium") or shutil.which("chromium-browser")
        try:
            chromium = playwright.chromium.launch(
                executable_path=on_path,
                args=["--disable-gpu", f"--disable-features={UNUSED_FEATURES}"],
            )
        except Error as error:
            reason = (
                "browser tests need Chromium on PATH, or `python -m playwright install chromium`: "
                + error.message.splitlines()[0]
            )
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
        expect.set_options(timeout=TIMEOUT_MS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def publish(browser, tmp_path_factory):
    """Builds a site once for the whole run, whatever the number of workers, and serves it.

    `settings` is the gpuvs block, `files` are the project's own, and `config` is the rest of
    mkdocs.yml, over this repository's. It takes `browser` so that a skip comes before a build.
    """
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    with ExitStack() as servers:

        def publish(name, settings, files=None, project=None, **config):
            project = project or shared / f"site-{name}"
            project.mkdir(parents=True, exist_ok=True)
            with FileLock(project / "build.lock"):
                if not (project / "site").exists():
                    _build(project, settings, files or {}, config)
            server = _Server(("127.0.0.1", 0), partial(_Pages, directory=project / "site"))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.server_close)
            servers.callback(server.shutdown)
            return Site(project / "site", f"http://127.0.0.1:{server.server_port}{SUB_PATH}")

        yield publish


@pytest.fixture(scope="session")
def site(publish):
    """Some two dozen GPUs and a few models, with a page for the featured pairs only."""
    kept = os.environ.get("GPUVS_BROWSER_SITE")
    site = publish("shared", SETTINGS, project=Path(kept).absolute() if kept else None)
    if kept:
        _refresh_theme(site.folder)
    return site


@pytest.fixture(scope="session")
def published(bundled):
    """The part of the catalogue that `site` shows."""
    return Contents(bundled, Settings(**SETTINGS)).catalogue


@pytest.fixture(scope="session")
def all_names(bundled, tmp_path_factory):
    """The whole catalogue's `names.json`, for a test to serve in place of the site's own."""
    contents = Contents(bundled, Settings(pairs="featured", featured=FEATURED))
    templates = contents.templates(tmp_path_factory.mktemp("empty"))
    return json.dumps(names.payload(contents, wording(templates)))


@pytest.fixture(scope="session")
def host_site(publish):
    """Five cards and no prices, under `gpus/` in a site that has pages and a 404 of its own."""
    settings = {
        "path": "gpus",
        "gpus": ["a100-sxm4-80gb", "h100-sxm5-80gb", "l40s", "rtx-3090", "rtx-4090"],
        "providers": [],
        "workloads": ["small-local-llm"],
        "models": ["llama-3.1-8b"],
    }
    files = {
        "content/index.md": "# Our cloud\n\nWelcome.\n",
        "content/billing.md": "# Billing\n\nInvoices for an RTX 4090 go out fortnightly.\n",
        "overrides/404.html": (
            '{% extends "main.html" %}{% block content %}<h1>Lost in our cloud</h1>{% endblock %}'
        ),
    }
    theme = {"custom_dir": "overrides"}
    return publish("host", settings, files, theme=theme, extra_css=[], extra_javascript=[])


@pytest.fixture
def new_page(browser, site):
    """Opens pages with Playwright's context options. Relative addresses are the shared site's.

    The test fails on a console error or a request to another host. A test that provokes an
    error on purpose takes it out of `page.problems`.
    """
    pages = []

    def new_page(**options):
        context = browser.new_context(**{"base_url": site.url, "viewport": DESKTOP, **options})
        context.set_default_timeout(TIMEOUT_MS)
        page = context.new_page()
        page.problems = []
        visited = set()

        def on_request(sent):
            parts = urlsplit(sent.url)
            if parts.scheme not in ("data", "blob") and parts.hostname != "127.0.0.1":
                page.problems.append(f"request to {sent.url}")
            if sent.is_navigation_request():
                visited.add(sent.url)

        def on_console(message):
            url = message.location["url"]
            # Chromium logs the status of the 404 page itself as an error.
            own_status = "status of 404" in message.text and url.partition("#")[0] in visited
            if message.type == "error" and not own_status:
                page.problems.append(f"{message.text} ({url})")

        context.on("request", on_request)
        page.on("console", on_console)
        page.on("pageerror", lambda error: page.problems.append(error.stack or error.message))
        pages.append(page)
        return page

    yield new_page
    problems = [problem for page in pages for problem in page.problems]
    for page in pages:
        page.context.close()
    assert not problems


@pytest.fixture
def page(new_page):
    return new_page()
