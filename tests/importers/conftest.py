"""A small bundled catalogue with a fixed price history, a project over it, and a local server."""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from typer.main import get_command

from gpuvs import bundle
from gpuvs.cli import imports
from gpuvs.errors import GpuvsError
from gpuvs.importers import download
from tests.small_bundle import write_bundle

COPIED = [
    "families/[ah]100.yaml",
    "formats/bf16.yaml",
    "gpus/[ah]100-*",
    "gpus/a40.yaml",
    "gpus/l40s.yaml",
    "gpus/rtx-3080-10gb.yaml",
    "gpus/rtx-4090.yaml",
]
IMPORT = get_command(imports.app)
CLOUDS = {"alder": 1.0, "birch": 1.1, "cedar": 1.2, "dogwood": 1.3}
BASE_PRICES = {"h100-sxm": 3.0, "rtx-4090": 0.5, "a40": 1.0}
WRITTEN = {
    "feeds/gpurentalprices.yaml": """
source: gpurentalprices
baseline: 2025-01-01
gpus: {h100: h100, h100-sxm: h100-sxm5-80gb, h100-nvl: h100-nvl-94gb}
exclusions:
  - {provider: hostless, reason: The machine is billed apart.}
  - {provider: dated, url: "https://old.example", reason: Out of date.}
""",
    "providers/clouds.yaml": "alder: {name: Alder Cloud}\n",
    "prices/gpurentalprices.csv": "provider,gpu,usd_per_gpu_hour,first_seen,last_seen\n"
    + "".join(
        f"{cloud},{gpu},{price * factor:.4g},2025-01-01,2025-03-01\n"
        for cloud, factor in CLOUDS.items()
        for gpu, price in BASE_PRICES.items()
    ),
}


@pytest.fixture(scope="session")
def small_bundle(tmp_path_factory):
    return write_bundle(tmp_path_factory.mktemp("bundle"), *COPIED, written=WRITTEN)


@dataclass
class Outcome:
    ok: bool
    text: str
    """All that the user sees."""
    stdout: str

    @property
    def json(self):
        assert self.ok, self.text
        return json.loads(self.stdout)


@pytest.fixture
def imp(small_bundle, tmp_path, monkeypatch, capsys):
    """Runs `gpuvs import` in a project over the small catalogue. Only our own errors pass."""
    monkeypatch.setattr(bundle, "BUNDLE", small_bundle)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HF_TOKEN", raising=False)
    monkeypatch.setattr(download, "RETRY", download.RETRY.new(backoff_factor=0))

    def imp(*arguments):
        capsys.readouterr()
        try:
            IMPORT.main([*map(str, arguments)], standalone_mode=False)
        except GpuvsError as error:
            return Outcome(False, str(error), "")
        printed = capsys.readouterr()
        return Outcome(True, printed.out + printed.err, printed.out)

    return imp


@pytest.fixture
def data(tmp_path):
    """Gives every file under the project's `data/`, hidden ones too."""
    return lambda: {
        path.relative_to(tmp_path / "data").as_posix(): path.read_bytes()
        for path in (tmp_path / "data").rglob("*")
        if path.is_file()
    }


class Feed:
    """Writes snapshots in the feed's shape."""

    def __init__(self, write):
        self._write = write

    def offer(self, provider, gpu, usd_hr, **more):
        url = f"https://{provider}.example/pricing"
        return {"provider": provider, "gpu": gpu, "usd_hr": usd_hr, "kind": "on-demand"} | {
            "source_url": url,
            **more,
        }

    def usual(self):
        """The offers of the history, unchanged: three from each of four providers."""
        return [
            self.offer(cloud, gpu, round(price * factor, 4))
            for cloud, factor in CLOUDS.items()
            for gpu, price in BASE_PRICES.items()
        ]

    def text(self, offers=None, day="2025-03-02", **more):
        rows = self.usual() if offers is None else offers
        dated = [{"fetched_at": f"{day}T06:21:49.413Z", **row} for row in rows]
        return json.dumps({"date": day, "offers": dated, "providers": {}, **more})

    def file(self, offers=None, day="2025-03-02", **more):
        return self._write("snapshot.json", self.text(offers, day, **more))


@pytest.fixture
def feed(write):
    return Feed(write)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append((self.path, self.headers))
        answer = server.answers[min(len(server.requests), len(server.answers)) - 1]
        try:
            if callable(answer):
                answer(self)
            else:
                self.answer(*answer)
        except OSError:
            pass  # The client has given up, as several tests intend.

    def do_HEAD(self):
        self.do_GET()

    def answer(self, status, body, headers=None):
        body = body.encode() if isinstance(body, str) else body
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    """Gives its `answers` in turn, repeating the last. It also stands in for the model hub."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.answers, server.requests, server.over = [], [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.over.set()
        server.shutdown()
