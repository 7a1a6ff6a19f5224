"""Keeps rendered pages on disk until the theme wants them.

MkDocs renders every page before it writes the first, which for thousands of pairs would hold
most of a gigabyte of text.
"""

import os
import tempfile
from contextlib import suppress
from pathlib import Path


class PageSpool:
    def __init__(self, folder: Path) -> None:
        """`folder` is on the site's own disk, since the temporary one is often memory."""
        folder.mkdir(parents=True, exist_ok=True)
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115
        self._places: dict[str, tuple[int, int]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._places

    @property
    def closed(self) -> bool:
        return self._file.closed

    def put(self, key: str, text: str) -> None:
        content = text.encode()
        self._places[key] = self._file.seek(0, os.SEEK_END), len(content)
        self._file.write(content)

    def get(self, key: str) -> str:
        start, size = self._places[key]
        self._file.seek(start)
        return self._file.read(size).decode()

    def close(self) -> None:
        self._places.clear()
        # Closing flushes, which fails again if the disk is what stopped the build.
        with suppress(OSError):
            self._file.close()
