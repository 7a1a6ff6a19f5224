"""Shares the rendering of many pages among forked workers, where forking is safe.

A worker only computes. Whatever the workers do not deliver is made in the main process, so an
error is raised there, at the same page as without them.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

Item = TypeVar("Item")
Made = TypeVar("Made")

#: Chosen so that a worker earns back compiling the templates and filling its caches anew.
_MIN_ITEMS_EACH = 250
#: Chosen to bound memory. The gain was measured with two.
_MAX_WORKERS = 4
#: Chosen: enough to hide the cost of a message, and few enough for the workers to end together.
_ITEMS_A_TASK = 16

#: Set in each worker. It comes with the fork, since a site cannot be pickled.
_make_at: Callable[[int], Any]


def workers_for(items: int) -> int:
    """Zero where there is too little to share, or where a fork could inherit a held lock."""
    if sys.platform != "linux" or threading.active_count() > 1:
        return 0
    if multiprocessing.current_process().daemon:
        return 0
    workers = min(len(os.sched_getaffinity(0)), items // _MIN_ITEMS_EACH, _MAX_WORKERS)
    return workers if workers > 1 else 0


@contextmanager
def shared_map(
    make: Callable[[Item], Made], items: Sequence[Item], workers: int
) -> Iterator[Iterator[Made]]:
    """`map`, in order. The workers start on entry and are gone on exit."""
    pool = _pool(lambda index: make(items[index]), workers) if workers else None
    if pool is None:
        yield map(make, items)
        return
    try:
        delivered = pool.map(_work, range(len(items)), chunksize=_ITEMS_A_TASK)
        yield _completed(delivered, make, items)
    finally:
        pool.shutdown(cancel_futures=True)


def _pool(make_at: Callable[[int], object], workers: int) -> ProcessPoolExecutor | None:
    """`None` on a build host that has no semaphores."""
    with suppress(OSError, NotImplementedError):
        return ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start, (make_at,))
    return None


def _completed(
    delivered: Iterator[Made], make: Callable[[Item], Made], items: Sequence[Item]
) -> Iterator[Made]:
    done = 0
    with suppress(Exception):
        for made in delivered:
            yield made
            done += 1
    yield from map(make, items[done:])


def _start(make_at: Callable[[int], object]) -> None:
    global _make_at
    _make_at = make_at
    # The collector would otherwise touch, and so copy, all the memory that the workers share.
    gc.freeze()
    # Ctrl-C reaches the whole process group, and the main process answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A pool's workers would wait for ever for a killed build, holding the project's lock."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(index: int) -> Any:
    return _make_at(index)
