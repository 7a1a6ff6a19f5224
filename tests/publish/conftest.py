import os
import subprocess
import sys
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest
import yaml

SMALL = {
    "gpus": ["a100-sxm4-80gb", "rtx-4090"],
    "workloads": ["small-local-llm"],
    "models": ["llama-3.1-8b"],
}


@pytest.fixture
def configure(write):
    """Writes the mkdocs.yml of a two-card site in `tmp_path`."""

    def configure(gpuvs=None, **config):
        write("docs/.gitkeep", "")
        base = {
            "site_name": "Test",
            "site_url": "https://example.org/sub/",
            "theme": {"name": "material", "font": False},
            "validation": {"anchors": "warn"},
            "plugins": ["search", {"gpuvs": SMALL | (gpuvs or {})}],
        }
        return write("mkdocs.yml", yaml.safe_dump(base | config, sort_keys=False))

    return configure


@pytest.fixture(scope="session")
def run():
    """Runs `python -m MODULE ...` in a folder, and returns the exit code and all the output."""

    def run(folder, *command, python=sys.executable, env=None, **options):
        done = subprocess.run(
            [python, "-m", *map(str, command)],
            cwd=folder,
            env=os.environ | (env or {}),
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            **options,
        )
        return done.returncode, done.stdout

    return run


@pytest.fixture(scope="session")
def snapshot():
    def snapshot(folder):
        files = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

    return snapshot


class _References(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.urls, self.ids = set(), set()
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        found = dict(attrs)
        self.urls.update(filter(None, (found.get("href"), found.get("src"))))
        self.ids.add(found.get("id"))


@pytest.fixture(scope="session")
def broken_links():
    """The relative links of a built site that lead to no file or no anchor."""

    def broken_links(site):
        pages = {path: _References(path.read_text("utf-8")) for path in site.rglob("index.html")}
        assert pages
        broken = []
        for path, page in pages.items():
            for url in page.urls:
                parts = urlsplit(url)
                if parts.scheme or url.startswith("/"):
                    continue
                target = (path.parent / unquote(parts.path)).resolve()
                target = target / "index.html" if target.is_dir() else target
                anchored = not parts.fragment or parts.fragment in pages.get(target, page).ids
                if not (target.is_file() and anchored):
                    broken.append(f"{path.relative_to(site)}: {url}")
        return sorted(broken)

    return broken_links
