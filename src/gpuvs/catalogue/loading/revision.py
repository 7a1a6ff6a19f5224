"""Loads a project's catalogue as it was at a git revision."""

import io
import subprocess
import tarfile
from pathlib import Path, PurePosixPath

from gpuvs import bundle
from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.catalogue.loading.loader import load_files
from gpuvs.catalogue.loading.reader import DataFile
from gpuvs.errors import GpuvsError


def load_revision(root: Path, revision: str) -> Catalogue:
    """That revision's `data/`, over the bundled catalogue as it is today."""
    if _git(root, "rev-parse", "--git-dir") is None:
        raise GpuvsError(f"{root.resolve()} is not in a git repository; run `git init` and commit")
    found = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if found is None:
        remedy = "commit once first" if revision == "HEAD" else "give a branch, a tag or a hash"
        raise GpuvsError(f"git has no commit {revision!r:.80}; {remedy}")
    commit, files = found.decode().strip(), {}
    ours = bundle.BUNDLE / "data"
    if ours != root.resolve() / "data":
        files = {name: DataFile(str(path), path) for name, path in bundle.overlay([ours]).items()}
    # Git refuses to archive a folder that the revision does not have.
    if archive := _git(root, "archive", "--format=tar", commit, "--", "data"):
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            for member in tar:
                relative = PurePosixPath(*PurePosixPath(member.name).parts[1:])
                if member.isfile() and bundle.is_visible(relative):
                    content = (tar.extractfile(member) or io.BytesIO()).read()
                    files[str(relative)] = DataFile(f"{revision}:{member.name}", content)
    return load_files(files)


def _git(root: Path, *arguments: str) -> bytes | None:
    """What git prints, or `None` if it fails."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, capture_output=True, check=False)
    except FileNotFoundError:
        raise GpuvsError("git was not found; install it to compare revisions") from None
    return None if done.returncode else done.stdout
