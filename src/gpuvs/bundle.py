"""Where the files that ship with gpuvs are, and how a publisher's own lie over them."""

from collections.abc import Iterator
from pathlib import Path, PurePath

from gpuvs.errors import GpuvsError

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL = _PACKAGE / "bundled"
#: Editors and spreadsheets leave hidden files and `~$` lock files.
_HIDDEN = (".", "~$")

#: Holds `data/`, `templates/` and `content/guides/`: inside the wheel, or the checkout itself.
BUNDLE = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent.parent


def layers(root: Path, folder: str) -> list[Path]:
    """The bundled `folder`, then the project's own if it has one."""
    ours, theirs = BUNDLE / folder, root.resolve() / folder
    _refuse_broken_link(theirs)
    return [ours, theirs] if theirs.is_dir() and theirs != ours else [ours]


def is_visible(relative: PurePath) -> bool:
    return not any(part.startswith(_HIDDEN) for part in relative.parts)


def overlay(folders: list[Path]) -> dict[str, Path]:
    """Files by relative path, sorted. A later folder replaces a path or adds to the set."""
    files: dict[str, Path] = {}
    for folder in folders:
        _refuse_broken_link(folder)
        if folder.is_dir():
            files.update(_files(folder, "", ()))
    return dict(sorted(files.items()))


def _files(folder: Path, prefix: str, above: tuple[Path, ...]) -> Iterator[tuple[str, Path]]:
    """Follows links. What cannot be read is an error, since it would silently be missing."""
    if (real := folder.resolve()) in above:
        raise GpuvsError(f"{folder} is a link to a folder that holds it; remove the link")
    try:
        for path in folder.iterdir():
            if path.name.startswith(_HIDDEN):
                continue
            if path.is_file():
                yield prefix + path.name, path
            elif path.is_dir():
                yield from _files(path, f"{prefix}{path.name}/", (*above, real))
            else:
                _refuse_broken_link(path)
    except OSError as error:
        message = f"{folder} cannot be read: {error.strerror}; check its permissions"
        raise GpuvsError(message) from None


def _refuse_broken_link(path: Path) -> None:
    if path.is_symlink() and not path.exists():
        raise GpuvsError(f"{path} is a link to something that is missing; correct or remove it")
