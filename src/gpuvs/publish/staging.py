"""Builds a site aside and swaps it in whole, so that a failure leaves the last one as it was."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gpuvs.errors import GpuvsError

#: Any one of these shows a built site, even one that plain `mkdocs build` left unfinished.
_SIGNS = ("sitemap.xml.gz", "assets/javascripts/workers", "assets/gpuvs")


@contextmanager
def staged(site_dir: Path) -> Iterator[Path]:
    """A folder that replaces `site_dir` if the block succeeds. Hold the project's lock."""
    site_dir = site_dir.resolve()
    work = site_dir.with_name(f".{site_dir.name}.gpuvs")
    _settle(site_dir, work)
    _require_built_site(site_dir)
    try:
        (work / "new").mkdir(parents=True)
        (work / ".gitignore").write_text("*\n")
        if site_dir.exists():
            _copy_access(site_dir, work / "new")
        yield work / "new"
        if site_dir.exists():
            site_dir.rename(work / "old")
        (work / "new").rename(site_dir)
    finally:
        _settle(site_dir, work)


def _copy_access(old: Path, new: Path) -> None:
    """Owner, group, mode and access lists, before there are files to inherit them."""
    if hasattr(os, "chown"):
        # Only root may give a folder away, but any member of its group may keep the group.
        for owner in (-1, old.stat().st_uid):
            with suppress(PermissionError):
                os.chown(new, owner, old.stat().st_gid)
    shutil.copystat(old, new)


def _settle(site_dir: Path, work: Path) -> None:
    """Finish or undo a swap, wherever it was stopped."""
    old = work / "old"
    if old.is_dir():
        if not site_dir.exists():
            old.rename(site_dir)
        # Like MkDocs, keep hidden files: `site/` may be a git work tree.
        for hidden in list(old.glob(".*")):
            if not (site_dir / hidden.name).exists():
                hidden.rename(site_dir / hidden.name)
    if work.exists():
        shutil.rmtree(work)


def _require_built_site(site_dir: Path) -> None:
    if not site_dir.exists():
        return
    if site_dir.is_dir():
        empty = all(entry.name.startswith(".") for entry in site_dir.iterdir())
        if empty or any((site_dir / sign).exists() for sign in _SIGNS):
            return
    raise GpuvsError(
        f"{site_dir} is not a built site, and building would delete it; "
        "move it away, or set another site_dir in mkdocs.yml"
    )
