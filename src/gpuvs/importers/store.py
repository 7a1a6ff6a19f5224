"""Writes into a project's `data/`, one import at a time and never half a file."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from gpuvs.errors import GpuvsError

LOCK_WAIT_S = 60.0
STATE = ".gpuvs"

_STAGED = ".importing"


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """The system frees the lock of a process that is killed, whose leavings are cleared here."""
    folder = root / STATE
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / "import.lock", timeout=LOCK_WAIT_S):
            if not (ignore := folder / ".gitignore").exists():
                ignore.write_text("*\n")
            for leftover in (root / "data").glob(f"*/.*{_STAGED}"):
                leftover.unlink()
            yield
    except Timeout:
        raise GpuvsError("another import is running here; try again when it has finished") from None


def write(data: Path, files: Mapping[str, bytes]) -> None:
    """Put all the files on disk under hidden names, then rename them in the order given.

    A full disk thus changes nothing. A kill between two renames leaves only the earlier files,
    so each file must be valid without those after it.
    """
    staged: dict[Path, Path] = {}
    try:
        for relative, content in files.items():
            target = data / relative
            if data.resolve() not in target.parent.resolve().parents:
                raise GpuvsError(f"{target} lies outside {data}; replace the link with a folder")
            target.parent.mkdir(parents=True, exist_ok=True)
            staged[target] = target.with_name(f".{target.name}{_STAGED}")
            with staged[target].open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, staged[target])
        for target, copy in staged.items():
            copy.replace(target)
    except OSError as error:
        remedy = "free some space or check its permissions, then import again"
        raise GpuvsError(f"{target}: {error.strerror}; {remedy}") from None
    finally:
        for copy in staged.values():
            copy.unlink(missing_ok=True)
