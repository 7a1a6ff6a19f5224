"""Progress and MkDocs' messages, on standard error."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress

from gpuvs.publish.invocation import log

#: Without a terminal, a stage prints a line when it starts and after each so many pages.
_PAGES_PER_LINE = 1000


class Reporter(logging.Handler):
    def __init__(self, *, verbose: bool) -> None:
        super().__init__(logging.INFO)
        self._verbose = verbose
        self._console = Console(stderr=True, soft_wrap=True)
        self._bar: Progress | None = None

    def emit(self, record: logging.LogRecord) -> None:
        if self._verbose or record.levelno > logging.INFO or record.name == log.name:
            label = "Warning: " if record.levelno == logging.WARNING else ""
            self._console.out(label + record.getMessage(), highlight=False)

    def progress(self, stage: str, done: int, total: int) -> None:
        if not self._console.is_terminal:
            if done == 1:
                self._console.out(f"{stage} {total:,} files")
            elif done % _PAGES_PER_LINE == 0 and done < total:
                self._console.out(f"  {done:,}")
            return
        if done == 1:
            self.clear()
            columns = stage, BarColumn(), MofNCompleteColumn()
            self._bar = Progress(*columns, console=self._console, transient=True)
            self._bar.add_task(stage, total=total)
            self._bar.start()
        if done == total:
            self.clear()
        elif self._bar:
            self._bar.update(self._bar.task_ids[0], completed=done)

    def clear(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None


@contextmanager
def reporting(*, verbose: bool = False) -> Iterator[Reporter]:
    """Shows warnings, errors and our own notices; if `verbose`, all that MkDocs says."""
    logger, reporter = logging.getLogger("mkdocs"), Reporter(verbose=verbose)
    level = logger.level
    logger.setLevel(logging.INFO)
    logger.addHandler(reporter)
    try:
        yield reporter
    finally:
        reporter.clear()
        logger.removeHandler(reporter)
        logger.setLevel(level)
