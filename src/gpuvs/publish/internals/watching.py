"""Live reload: one rebuild for each edit, and none for the pages that a rebuild writes."""

import os
import threading
from pathlib import Path

from mkdocs.livereload import LiveReloadServer
from watchdog.events import FileSystemEvent, FileSystemEventHandler

from gpuvs.pages import writer

_SOURCES = ("data", "templates")


class Watcher(FileSystemEventHandler):
    """Lives as long as the server, across rebuilds."""

    def __init__(self) -> None:
        self.generating = threading.Lock()
        """Held while pages are written, so that no event is judged on a half-made change."""
        self._generated: dict[Path, str | None] = {}
        self._folders: list[Path] = []

    def expect(self, path: Path, digest: str | None) -> None:
        """Note a change that gpuvs itself is making."""
        self._generated[path] = digest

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
        if edited:
            # MkDocs offers no public way to ask for a rebuild.
            with self._server._rebuild_cond:
                self._server._want_rebuild = True
                self._server._rebuild_cond.notify_all()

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
        if path in self._generated and self._generated[path] == writer.digest_at(path):
            return False
        self._generated.pop(path, None)
        return True
