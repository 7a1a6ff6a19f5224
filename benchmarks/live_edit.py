"""How long `gpuvs serve --pairs featured` takes to show a changed price."""

import socket
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from running import GPUVS, environment

_PATIENCE_S = 300
_POLL_S = 0.05
_SHEET = f"provider,gpu,price,date\nBenchmark,rtx-4090,{{}},{date.today() - timedelta(1)}\n"


def edit_times(folder: Path, edits: int) -> list[float]:
    """For each edit, the seconds from saving a sheet until the GPU's page has its price."""
    sheet = folder / "data/prices/own.csv"
    sheet.parent.mkdir(parents=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def shown(price: str, start: float) -> float:
        while server.poll() is None and time.perf_counter() - start < _PATIENCE_S:
            if f"${price}" in _fetch(f"http://{address}/gpus/rtx-4090/"):
                return time.perf_counter() - start
            time.sleep(_POLL_S)
        sys.exit(f"The served page never showed ${price}.")

    def edit(price: str) -> float:
        sheet.write_text(_SHEET.format(price))
        return shown(price, time.perf_counter())

    # Prices that no real offer on the page has.
    first, *prices = (f"1.{71 + number}" for number in range(edits + 1))
    sheet.write_text(_SHEET.format(first))
    command = [*GPUVS, "serve", "--pairs", "featured", "--address", address]
    # A server that is terminated leaves its temporary site behind.
    env, quiet = environment() | {"TMPDIR": str(folder)}, subprocess.DEVNULL
    server = subprocess.Popen(command, cwd=folder, env=env, stdout=quiet, stderr=quiet)
    try:
        shown(first, time.perf_counter())
        page = _fetch(f"http://{address}/gpus/rtx-4090/")
        assert not any(f"${price}" in page for price in prices), "choose other prices"
        return [edit(price) for price in prices]
    finally:
        server.terminate()
        server.wait()


def _fetch(url: str) -> str:
    try:
        with build_opener(ProxyHandler({})).open(url, timeout=_PATIENCE_S) as response:
            return str(response.read().decode())
    except OSError:
        return ""
