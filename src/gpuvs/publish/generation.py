"""Generates a project's pages into `docs_dir`, and says which files were left alone."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from filelock import BaseFileLock

from gpuvs.pages import writer
from gpuvs.pages.document import Document
from gpuvs.pages.site import Site
from gpuvs.publish import invocation
from gpuvs.publish.invocation import log
from gpuvs.publish.project import Project

_MAX_NOTICES = 10


def lock(docs_dir: Path) -> BaseFileLock:
    """Wait for any other run in this project. The caller releases the lock."""
    return writer.lock(docs_dir, lambda: log.info("Waiting for another gpuvs run in this project"))


def generate(
    project: Project,
    site: Site,
    docs_dir: Path,
    prefix: str,
    on_change: Callable[[Path, str | None], None] = lambda path, digest: None,
) -> writer.Outcome:
    outcome = writer.write(docs_dir, _documents(site, prefix), on_change)
    for path in outcome.kept[:_MAX_NOTICES]:
        log.info(
            f"{project.name(docs_dir / path)}: written or edited by hand, so it is kept and will "
            "not follow the data; delete it to let gpuvs take over"
        )
    if len(outcome.kept) > _MAX_NOTICES:
        log.info(f"The same goes for {len(outcome.kept) - _MAX_NOTICES:,} more files")
    return outcome


def _documents(site: Site, prefix: str) -> Iterator[Document]:
    progress, total = invocation.current.get().progress, len(site)
    for done, document in enumerate(site.documents(), 1):
        yield replace(document, path=prefix + document.path)
        progress("Generating", min(done, total), total)
    progress("Generating", total, total)
