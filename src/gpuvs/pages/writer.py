"""Writes documents into a folder that also holds people's own files.

A file is ours only while its content has a digest that the ledger records for its path. Each
digest is recorded before its file appears, so a run that is killed leaves no file unaccounted for.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import TextIO

from filelock import BaseFileLock, FileLock, Timeout

from gpuvs.bundle import is_visible
from gpuvs.errors import GpuvsError
from gpuvs.pages.document import RESERVED, Document, is_marked

#: Holds the ledger, the lock and the file being written. MkDocs skips hidden folders.
STATE = ".gpuvs"

_GITIGNORE = ".gitignore"
_GITIGNORE_HEADING = "# Written by gpuvs: the files that it generates here.\n"
_ENTRY = re.compile(r"^([0-9a-f]{32}) (.+)\n", re.MULTILINE)


@dataclass
class Outcome:
    """What a run did. Paths are relative to the folder."""

    ours: dict[str, Document] = field(default_factory=dict)
    """The generated files now on disk, without their text."""
    paths: set[str] = field(default_factory=set)
    """Those of all the documents, including any that a person's file stands in for."""
    changed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """People's files that differ from what would have been written there, or removed."""
    stale: list[str] = field(default_factory=list)
    """Generated files that were edited or copied, whose figures no longer follow the data."""


def lock(folder: Path, on_wait: Callable[[], None] = lambda: None) -> BaseFileLock:
    """Take the folder's lock, for the caller to release. It is re-entrant, and dies with us."""
    state = folder.resolve() / STATE
    state.mkdir(parents=True, exist_ok=True)
    held = FileLock(state / "lock", is_singleton=True)
    try:
        held.acquire(timeout=0)
    except Timeout:
        on_wait()
        held.acquire()
    return held


def digest_at(path: Path) -> str | None:
    """The digest of a file's content; None if nothing is there, and empty if it is no file."""
    if path.is_symlink():
        return ""
    try:
        return _digest(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        if path.is_dir():
            return ""
        raise


def write(
    folder: Path,
    documents: Iterable[Document],
    on_change: Callable[[Path, str | None], None] = lambda path, digest: None,
    prefix: str = "",
) -> Outcome:
    """Make `documents`, whose paths start with `prefix`, the generated files of `folder`.

    `on_change` hears of each file that is touched.
    """
    held = lock(folder)
    try:
        ledger = folder / STATE / "ledger"
        recorded = _read_ledger(ledger)
        if not recorded:
            _refuse_unrecorded(folder)
        with ledger.open("a", encoding="utf-8", newline="\n") as journal:
            # Ends a line that a kill may have cut short.
            journal.write("\n")
            run = _Run(folder, recorded, journal, on_change)
            for document in documents:
                run.put(document)
            run.finish()
        run.outcome.stale = _stale(folder, prefix, run.outcome)
        entries = sorted((path, digest) for path in run.seen for digest in recorded.get(path, ()))
        run.replace(ledger, "".join(f"{digest} {path}\n" for path, digest in entries).encode())
        return run.outcome
    finally:
        held.release()


def _digest(content: bytes) -> str:
    # Git on Windows changes line endings, which is nobody's edit.
    plain = content.replace(b"\r\n", b"\n") if b"\r" in content else content
    return hashlib.sha256(plain).hexdigest()[:32]


def _stale(folder: Path, prefix: str, outcome: Outcome) -> list[str]:
    """Told by content and place, since a fresh clone has the edited file and no ledger."""
    reserved = tuple(f"{prefix}{name}/" for name in RESERVED)
    found = []
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if name in outcome.ours or not is_visible(Path(name)) or not path.is_file():
            continue
        if name.endswith(".md"):
            generated = is_marked(path.read_bytes())
        else:
            generated = name in outcome.kept or name.startswith(reserved)
        if generated:
            found.append(name)
    return sorted(found)


def _read_ledger(ledger: Path) -> dict[str, set[str]]:
    recorded = defaultdict(set)
    if ledger.exists():
        for digest, path in _ENTRY.findall(ledger.read_text("utf-8", errors="replace")):
            if not Path(path).anchor and ".." not in Path(path).parts:
                recorded[path].add(digest)
    return recorded


def _refuse_unrecorded(folder: Path) -> None:
    """Without the ledger, old pages would pass for people's own and be published as they are."""
    listing = folder / _GITIGNORE
    text = listing.read_text("utf-8", errors="replace") if listing.is_file() else ""
    if not text.startswith(_GITIGNORE_HEADING):
        return
    named = {line[1:] for line in text.splitlines() if line.startswith("/")} - {_GITIGNORE, STATE}
    if left := sum((folder / name).is_file() for name in named):
        raise GpuvsError(
            f"{folder / STATE} is lost, so gpuvs cannot tell whether you edited the {left:,} files "
            f"that it generated. Delete those that {listing} lists, and then that file "
            f"(`git clean -dfX` in that folder does both); first move out any that you edited"
        )


@dataclass
class _Run:
    folder: Path
    recorded: dict[str, set[str]]
    journal: TextIO
    on_change: Callable[[Path, str | None], None]
    seen: set[str] = field(default_factory=set)
    outcome: Outcome = field(default_factory=Outcome)

    def put(self, document: Document) -> None:
        self.outcome.paths.add(document.path)
        if self._store(document.path, document.text.encode(), self.outcome):
            self.outcome.ours[document.path] = replace(document, text="")

    def finish(self) -> None:
        names = [STATE, *sorted(self.outcome.ours)]
        if not self._ignore("", names):
            # The folder has a person's own .gitignore, so each folder within it gets one.
            self._store(f"{STATE}/{_GITIGNORE}", b"*\n", Outcome())
            for top, paths in groupby(names, lambda name: name[: name.find("/") + 1]):
                if top:
                    self._ignore(top, [path.removeprefix(top) for path in paths])
        for relative in sorted(self.recorded.keys() - self.seen):
            self._remove(relative)

    def replace(self, path: Path, content: bytes) -> None:
        draft = self.folder / STATE / "draft"
        draft.write_bytes(content)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(path)

    def _ignore(self, inside: str, paths: list[str]) -> bool:
        """Naming each file lets git see every page that a person adds or edits among them."""
        names = (re.sub(r"[\\*?\[]", r"\\\g<0>", path) for path in (_GITIGNORE, *paths))
        listing = _GITIGNORE_HEADING + "".join(f"/{name}\n" for name in names)
        return self._store(inside + _GITIGNORE, listing.encode(), Outcome())

    def _store(self, relative: str, content: bytes, outcome: Outcome) -> bool:
        """Write the file unless it is a person's. Returns whether it is ours."""
        self.seen.add(relative)
        path, wanted = self.folder / relative, _digest(content)
        found = digest_at(path)
        # A copy of a guide may be its source. Anything else that is as we would write it is ours.
        adopted = found == wanted and (is_marked(content) or not relative.endswith(".md"))
        if found is not None and not adopted and found not in self.recorded.get(relative, ()):
            if found != wanted:
                outcome.kept.append(relative)
            return False
        if found != wanted:
            self.journal.write(f"{wanted} {relative}\n")
            self.journal.flush()
            self.on_change(path, wanted)
            self.replace(path, content)
            outcome.changed.append(relative)
        self.recorded[relative] = {wanted}
        return True

    def _remove(self, relative: str) -> None:
        path = self.folder / relative
        found = digest_at(path)
        if found in self.recorded[relative]:
            self.on_change(path, None)
            path.unlink()
            self.outcome.removed.append(relative)
        elif found is not None:
            self.outcome.kept.append(relative)
        with suppress(OSError):
            for parent in Path(relative).parents[:-1]:
                (self.folder / parent).rmdir()
