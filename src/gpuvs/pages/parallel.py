"""Shares the rendering of many pages among forked helpers, where forking is safe.

A helper only computes and sends. Whatever it does not deliver is made in the main process, so an
error is raised there, at the same page as without helpers.
"""

import gc
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle
from multiprocessing.connection import Connection
from typing import TypeVar

Item = TypeVar("Item")
Made = TypeVar("Made")

#: Chosen so that a helper earns back compiling the templates and filling its caches anew.
_MIN_ITEMS_EACH = 250
#: Chosen to bound memory, as each takes about 100 MB. The gain was measured with two.
_MAX_HELPERS = 4


def helpers_for(items: int) -> int:
    """Zero where there is too little to share, or where a fork could inherit a held lock."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 0
    if multiprocessing.current_process().daemon:
        return 0
    helpers = min(len(os.sched_getaffinity(0)), items // _MIN_ITEMS_EACH, _MAX_HELPERS)
    return helpers if helpers > 1 else 0


@contextmanager
def shared_map(
    make: Callable[[Item], Made], items: Sequence[Item], helpers: int
) -> Iterator[Iterator[Made]]:
    """`map`, in order. The helpers start on entry and are gone on exit."""
    with ExitStack() as running:
        try:
            pipes = [
                running.enter_context(_helper(make, items[n::helpers])) for n in range(helpers)
            ]
        except OSError:
            pipes = []
        yield _collect(make, items, pipes) if pipes else map(make, items)


def _collect(
    make: Callable[[Item], Made], items: Sequence[Item], pipes: Sequence[Connection]
) -> Iterator[Made]:
    for item, pipe in zip(items, cycle(pipes)):
        try:
            made: Made = pipe.recv()
        except (EOFError, OSError):
            made = make(item)
        yield made


@contextmanager
def _helper(make: Callable[[Item], Made], items: Sequence[Item]) -> Iterator[Connection]:
    ours, theirs = multiprocessing.Pipe()

    def work() -> None:
        # With our end closed here, sending fails as soon as the main process is killed.
        ours.close()
        # The collector would otherwise touch, and so copy, all the memory that we share.
        gc.freeze()
        with suppress(BaseException):
            for item in items:
                theirs.send(make(item))

    process = multiprocessing.get_context("fork").Process(target=work, daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()
