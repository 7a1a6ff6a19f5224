"""Where the files that ship with gpuvs are, and how a publisher's own lie over them."""

from pathlib import Path, PurePath

_PACKAGE = Path(__file__).resolve().parent
_IN_WHEEL = _PACKAGE / "bundled"

#: Holds `data/`, `templates/` and `content/guides/`: inside the wheel, or the checkout itself.
BUNDLE = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent.parent


def layers(root: Path, folder: str) -> list[Path]:
    """The bundled `folder`, then the project's own if it has one."""
    ours, theirs = BUNDLE / folder, root.resolve() / folder
    return [ours, theirs] if theirs.is_dir() and theirs != ours else [ours]


def is_visible(relative: PurePath) -> bool:
    """Hidden files and `~$` lock files are left by editors and spreadsheets."""
    return not any(part.startswith((".", "~$")) for part in relative.parts)


def overlay(folders: list[Path]) -> dict[str, Path]:
    """Files by relative path, sorted. A later folder replaces a path or adds to the set."""
    files = {}
    for folder in folders:
        for path in folder.rglob("*"):
            relative = path.relative_to(folder)
            if is_visible(relative) and path.is_file():
                files[relative.as_posix()] = path
    return dict(sorted(files.items()))
