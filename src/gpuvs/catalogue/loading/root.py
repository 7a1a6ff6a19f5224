"""Notices a command that was run inside a site instead of at its top."""

import os
from contextlib import suppress
from pathlib import Path

from gpuvs.errors import GpuvsError


def refuse_subfolder(root: Path) -> None:
    """There it would answer from the bundled data alone, or import into a second `data/`."""
    folder = root.resolve()
    if (folder / "data").is_dir() or (folder / "mkdocs.yml").is_file():
        return
    if site := next(filter(_is_site, folder.parents), None):
        way = os.path.relpath(site, folder)
        raise GpuvsError(f"this folder is inside the site {site}; run `cd {way}` and try again")


def _is_site(folder: Path) -> bool:
    with suppress(OSError):
        return b"gpuvs" in (folder / "mkdocs.yml").read_bytes()
    return False
