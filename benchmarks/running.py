"""Runs real commands in scratch projects, and says what they took. Needs Linux or macOS."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from pathlib import Path

from gpuvs.bundle import BUNDLE

GPUVS = (sys.executable, "-m", "gpuvs")
MB = 1e6
_POLL_S = 0.2


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    """Of the command and its workers."""
    peak_mb: float


def project(folder: Path, *settings: str, source: Path = BUNDLE) -> Path:
    """The repository's own configuration, with more lines in the plugin's block."""
    block = "".join(f"      {line}\n" for line in settings)
    config = (source / "mkdocs.yml").read_text(encoding="utf-8")
    (folder / "content").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text(config.replace("  - gpuvs:\n", f"  - gpuvs:\n{block}"))
    return folder


def environment(source: Path = BUNDLE) -> dict[str, str]:
    """Runs the code in `source`, from compiled modules as an installed package has them."""
    kept = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    return kept | {"PYTHONPATH": str(source / "src")}


def run(folder: Path, command: Sequence[str], source: Path = BUNDLE) -> Run:
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, env=environment(source), stdout=log, stderr=log
        )
        peak = 0
        with ThreadPoolExecutor(1) as waiting:
            ending = waiting.submit(os.wait4, process.pid, 0)
            while wait([ending], _POLL_S).not_done:
                peak = max(peak, _resident_bytes(process.pid))
        seconds = time.perf_counter() - start
        _, process.returncode, usage = ending.result()
        if process.returncode:
            log.seek(0)
            sys.exit(f"{' '.join(command)} failed in {folder}:\n{log.read().decode()}")
    alone = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(seconds, usage.ru_utime + usage.ru_stime, max(alone, peak) / MB)


def _resident_bytes(pid: int) -> int:
    """Of a process and its workers, which only Linux has. Pages that they share count in each."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        workers = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") + sum(_resident_bytes(int(each)) for each in workers)
