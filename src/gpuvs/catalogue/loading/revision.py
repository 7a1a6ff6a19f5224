"""A project's files as they were at a git revision."""

import io
import os
import subprocess
import tarfile
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from gpuvs import bundle
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.loading.loader import load_files, over_bundle
from gpuvs.catalogue.loading.reader import DataFile
from gpuvs.errors import GpuvsError


class Revision:
    def __init__(self, root: Path, name: str) -> None:
        if _git(root, "rev-parse", "--git-dir") is None:
            raise GpuvsError(
                f"{root.resolve()} is not in a git repository; run `git init` and commit"
            )
        found = _git(root, "rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")
        if found is None:
            remedy = "commit once first" if name == "HEAD" else "give a branch, a tag or a hash"
            raise GpuvsError(f"git has no commit {name!r:.80}; {remedy}")
        self._root, self._name, self._commit = root, name, found.decode().strip()

    def catalogue(self) -> Catalogue:
        """Its `data/`, over the bundled catalogue as it is today."""
        files = {}
        # Git refuses to archive a folder that the revision does not have.
        if archive := _git(self._root, "archive", "--format=tar", self._commit, "--", "data"):
            with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
                for member in tar:
                    relative = PurePosixPath(*PurePosixPath(member.name).parts[1:])
                    if member.isfile() and bundle.is_visible(relative):
                        content = (tar.extractfile(member) or io.BytesIO()).read()
                        files[str(relative)] = DataFile(f"{self._name}:{member.name}", content)
        return load_files(over_bundle(self._root, files))

    def read(self, path: str) -> bytes | None:
        """A file as it was, by its path from the project's folder."""
        return _git(self._root, "cat-file", "blob", f"{self._commit}:./{path}")

    def changed(self, folders: Iterable[str]) -> list[str]:
        """The files in these folders that were edited, added or removed since."""
        commands = (
            ("diff", "--name-only", "--no-renames", "--relative", self._commit),
            ("ls-files", "--others", "--exclude-standard"),
        )
        listings = (
            _git(self._root, *command, "-z", "--", folder) or b""
            for folder in folders
            for command in commands
        )
        names = {os.fsdecode(name) for listing in listings for name in listing.split(b"\0")}
        return sorted(name for name in names if name and bundle.is_visible(PurePosixPath(name)))


def _git(root: Path, *arguments: str) -> bytes | None:
    """What git prints, or `None` if it fails."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, capture_output=True, check=False)
    except FileNotFoundError:
        raise GpuvsError("git was not found; install it to compare revisions") from None
    return None if done.returncode else done.stdout
