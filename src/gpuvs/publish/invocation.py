"""What the `gpuvs` command tells the plugin, which MkDocs constructs out of its reach."""

import logging
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass

#: Notices are logged as information: a warning would fail a strict build.
log = logging.getLogger("mkdocs.plugins.gpuvs")

#: Hears the stage, the pages done and the pages in all.
Progress = Callable[[str, int, int], None]


def _silent(stage: str, done: int, total: int) -> None:
    """Plain `mkdocs` prints its own messages."""


@dataclass(frozen=True)
class Invocation:
    pairs: str | None = None
    """Stands in for the `pairs` setting."""
    progress: Progress = _silent


_PLAIN_MKDOCS = Invocation()
current: ContextVar[Invocation] = ContextVar("invocation", default=_PLAIN_MKDOCS)
