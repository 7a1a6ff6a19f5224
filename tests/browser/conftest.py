"""Real Chromium against a built site, served under a sub-path as GitHub Pages would serve it.

To keep the shared build between runs, name a folder for it in GPUVS_BROWSER_SITE. It is built
only if it is missing, and its scripts and styles are then served from `templates/theme`.
"""

import json
import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import Error, expect, sync_playwright

from gpuvs.pages.browser import names, wording
from gpuvs.pages.contents import Contents
from gpuvs.pages.settings import Settings
from tests.browser.sites import build, refresh_theme, served
from tests.browser.tabs import PHONE, TIMEOUT_MS, lend, open_tab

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
#: The headless shell takes an eighth less time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
#: The first two lines spare a new frame for each page, and renderers for the address bar. The
#: switch replaces Playwright's own, so the last four repeat that one's list.
UNUSED_FEATURES = (
    "RenderDocument,SpareRendererForSitePerProcess,PreloadTopChromeWebUI,InitialWebUI,"
    "WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,OptimizationHints,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning,AimEnabled,"
    "AvoidCorsURLLoaderRestartOnRedirect,NetworkTimeServiceQuerying,PreconnectToSearch"
)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        on_path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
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
                    build(project, settings, files or {}, config)
            return servers.enter_context(served(project / "site"))

        yield publish


@pytest.fixture(scope="session")
def site(publish):
    """Some two dozen GPUs and a few models, with a page for the featured pairs only."""
    kept = os.environ.get("GPUVS_BROWSER_SITE")
    site = publish("shared", SETTINGS, project=Path(kept).absolute() if kept else None)
    if kept:
        refresh_theme(site.folder)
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


@pytest.fixture(scope="session")
def desktop_tab(browser, site):
    return open_tab(browser, base_url=site.url)


@pytest.fixture(scope="session")
def phone_tab(browser, site):
    return open_tab(browser, base_url=site.url, viewport=PHONE, has_touch=True)


@pytest.fixture
def page(desktop_tab):
    """Relative addresses are those of `site`. Tests share the tab, as a new one doubles their cost.

    The test fails on a console error or a request to another host. A test that provokes an
    error on purpose takes it out of `page.problems`.
    """
    yield from lend(desktop_tab)


@pytest.fixture
def phone(phone_tab):
    """As `page`, but 360 px wide and with a touch screen."""
    yield from lend(phone_tab)


@pytest.fixture
def new_page(browser, site):
    """Opens a tab of the test's own, for a clock, a listener or Playwright's context options."""
    pages = []

    def new_page(**options):
        pages.append(open_tab(browser, base_url=site.url, **options))
        return pages[-1]

    yield new_page
    problems = [problem for page in pages for problem in page.problems]
    for page in pages:
        page.context.close()
    assert not problems


@pytest.fixture
def prices(page, site):
    """Replaces every price that the advisor and the machine's page know, by GPU."""
    path = "assets/gpuvs/data/advisor.json"

    def rent(usd):
        offer = {"usd": usd, "minGpus": 1, "provider": "Cloud", "instance": None}
        days = dict.fromkeys(("oldest", "newest"), "2026-08-22")
        market = {"kind": "on-demand", "broad": True, "providers": 3, "offers": [offer]}
        return {"median": usd, **market, **days}

    def purchase(usd, condition):
        return {"usd": usd, "condition": condition, "date": "2026-07", "firstDay": "2026-07-01"}

    def prices(rents=(), used=(), launch=()):
        data = json.loads((site.folder / path).read_text("utf-8"))
        bought = {key: purchase(used[key], "used") for key in used}
        bought |= {key: purchase(launch[key], "launch") for key in launch}
        for gpu in data["gpus"]:
            gpu["rent"] = rent(rents[gpu["id"]]) if gpu["id"] in rents else None
            gpu["purchase"] = bought.get(gpu["id"])
        page.route(f"**/{path}", lambda route: route.fulfill(json=data))

    return prices
