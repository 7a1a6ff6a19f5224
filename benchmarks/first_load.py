"""The bytes that a phone fetches for one page, in Chromium, from a server that gzips."""

import gzip
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

#: What static hosts use.
_GZIP_LEVEL = 6


def first_load(site: Path, page: str) -> dict[str, int]:
    """The gzipped size of each file that is asked for until the network is idle."""
    sent: dict[str, int] = {}

    class Gzipping(SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            path = Path(self.translate_path(self.path))
            file = path / "index.html" if path.is_dir() else path
            if not file.is_file():
                self.send_error(404)
                return
            body = gzip.compress(file.read_bytes(), _GZIP_LEVEL)
            sent[self.path] = sent.get(self.path, 0) + len(body)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(str(file)))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Gzipping, directory=str(site))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            names = ("chromium", "chromium-browser", "chromium-headless-shell")
            on_path = next(filter(None, map(shutil.which, names)), None)
            browser = playwright.chromium.launch(executable_path=on_path)
            phone = browser.new_page(viewport={"width": 360, "height": 740}, is_mobile=True)
            phone.goto(f"http://127.0.0.1:{server.server_port}/{page}", wait_until="networkidle")
            browser.close()
        server.shutdown()
    return sent
