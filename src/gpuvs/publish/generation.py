"""Generates a project's pages into `docs_dir`, and refuses to publish stale copies of them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from filelock import BaseFileLock
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import get_files

from gpuvs.errors import DataError, Problem
from gpuvs.files.text import decode
from gpuvs.pages import writer
from gpuvs.pages.document import MARK, Document, is_marked
from gpuvs.pages.site import Site
from gpuvs.publish import embeds, invocation
from gpuvs.publish.invocation import log
from gpuvs.publish.project import Project

_MAX_NOTICES = 10
#: By whether the file is a page.
_STALE = {
    True: "an edited or copied generated page, which would be published with old figures and "
    "whatever your settings now hide; put your words in data/notes/ or templates/ and delete it, "
    f"or delete its line `{MARK}` to keep it up yourself",
    False: "not as gpuvs generated it, and may hold old figures or whatever your settings now "
    "hide; move it out of this folder. Styles and scripts of your own go in templates/theme/",
}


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
    outcome = writer.write(docs_dir, _documents(site, prefix), on_change, prefix)
    if outcome.stale:
        raise DataError(
            Problem(project.name(docs_dir / path), 1, "", _STALE[path.endswith(".md")])
            for path in outcome.stale
        )
    for path in outcome.kept[:_MAX_NOTICES]:
        log.info(f"{project.name(docs_dir / path)}: your own page stands in for the generated one")
    if len(outcome.kept) > _MAX_NOTICES:
        log.info(f"The same goes for {len(outcome.kept) - _MAX_NOTICES:,} more files")
    return outcome


def check_embeds(project: Project, site: Site, config: MkDocsConfig) -> None:
    """Raises `DataError` with every faulty marker in the written pages and in the notes."""
    files = get_files(config).documentation_pages()
    texts = {
        project.name(Path(config.docs_dir, file.src_uri)): decode(content)
        for file in files
        if not is_marked(content := file.content_bytes)
    }
    shown = {*site.catalogue.gpus}
    for key, note in site.catalogue.notes.items():
        if shown.issuperset(key.split("-vs-")):
            texts[f"data/notes/{key}.md"] = note
    problems: list[Problem] = []
    for name, text in texts.items():
        try:
            embeds.expand(text, site.embed, "", name)
        except DataError as error:
            problems += error.problems
    if problems:
        raise DataError(problems)


def _documents(site: Site, prefix: str) -> Iterator[Document]:
    progress, total = invocation.current.get().progress, len(site)
    for done, document in enumerate(site.documents(), 1):
        yield replace(document, path=prefix + document.path)
        progress("Generating", min(done, total), total)
    progress("Generating", total, total)
