"""Live reload: one rebuild for each edit, and none for the pages that a rebuild writes."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mkdocs.livereload import LiveReloadServer
from watchdog.events import FileSystemEvent, FileSystemEventHandler

from gpuvs.pages import writer

_SOURCES = ("data", "templates")
_PRICES = ("api-prices", "instances", "prices", "purchases")


def ask_for_rebuild(server: LiveReloadServer) -> None:
    """MkDocs offers no public way to."""
    with server._rebuild_cond:
        server._want_rebuild = True
        server._rebuild_cond.notify_all()


class Watcher(FileSystemEventHandler):
    """Lives as long as the server, across rebuilds."""

    def __init__(self, on_price_edit: Callable[[], bool]) -> None:
        """`on_price_edit` says whether it has dealt with the edit, which then needs no rebuild."""
        self._on_price_edit = on_price_edit
        self.generating = threading.Lock()
        """Held while pages are written, so that no event is judged on a half-made change."""
        self._expected: dict[Path, str | None] = {}
        self._folders: list[Path] = []

    def expect(self, path: Path, digest: str | None) -> None:
        """Note a change that gpuvs itself is making."""
        self._expected[path] = digest

    def attach(self, server: LiveReloadServer, root: Path, docs_dir: Path) -> None:
        self._server, self._root = server, root
        server.unwatch(str(docs_dir))
        for folder in (docs_dir, *(root / name for name in _SOURCES)):
            self._watch(folder)
        # For a `data/` or `templates/` that is made while the server runs.
        server.observer.schedule(self, str(root), recursive=False)

    def on_any_event(self, event: FileSystemEvent) -> None:
        paths = [Path(os.fsdecode(path)) for path in (event.src_path, event.dest_path) if path]
        if event.is_directory:
            made = paths[-1].parent == self._root and paths[-1].name in _SOURCES
            edited = made and event.event_type in ("created", "moved") and self._watch(paths[-1])
        else:
            with self.generating:
                edited = any(map(self._is_edit, paths))
        if edited and not self._is_repriced(paths):
            ask_for_rebuild(self._server)

    def _is_repriced(self, paths: list[Path]) -> bool:
        if not {path.parent for path in paths} <= {self._root / "data" / name for name in _PRICES}:
            return False
        # One save can raise several events.
        with suppress(OSError):
            self._expected.update((path, writer.digest_at(path)) for path in paths)
        return self._on_price_edit()

    def _watch(self, folder: Path) -> bool:
        if not folder.is_dir() or folder in self._folders:
            return False
        self._folders.append(folder)
        self._server.observer.schedule(self, str(folder), recursive=True)
        return True

    def _is_edit(self, path: Path) -> bool:
        folder = next((folder for folder in self._folders if folder in path.parents), None)
        if folder is None or path.name.endswith("~"):
            return False
        # Editors' swap files, spreadsheets' locks and the writer's own state.
        if any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts):
            return False
        if path in self._expected and self._expected[path] == writer.digest_at(path):
            return False
        self._expected.pop(path, None)
        return True
