"""Workers change how fast pages are made, and nothing else.

Each case runs in an interpreter of its own, since the test runner has threads and must not fork.
"""

import subprocess
import sys
import threading
from textwrap import dedent

import pytest

from gpuvs.pages.parallel import workers_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks workers")

PRELUDE = """
import multiprocessing, os, signal
from gpuvs.pages.parallel import workers_for, shared_map
MAIN = os.getpid()
"""


def run(program):
    """Returns only once every process that shares the output has ended."""
    command = [sys.executable, "-c", PRELUDE + dedent(program)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


def test_workers_make_everything_and_it_arrives_in_order():
    result = run("""
        with shared_map(lambda n: (n * n, os.getpid()), range(100), 3) as made:
            squares, makers = zip(*made)
        print(squares == tuple(n * n for n in range(100)), MAIN in makers)
    """)
    assert result.stdout == "True False\n"


def test_an_error_is_raised_once_and_at_its_own_item():
    result = run("""
        with shared_map(lambda n: 12 // n, [4, 3, 2, 0, 1], 2) as made:
            try:
                for each in made:
                    print(each)
            except ZeroDivisionError:
                print("failed")
    """)
    assert (result.stdout.split(), result.stderr) == (["3", "4", "6", "failed"], "")


def test_the_share_of_a_killed_worker_is_made_all_the_same():
    result = run("""
        def make(n):
            if n == 2 and os.getpid() != MAIN:
                os.kill(os.getpid(), signal.SIGKILL)
            return n
        with shared_map(make, range(6), 2) as made:
            print(list(made))
    """)
    assert result.stdout == "[0, 1, 2, 3, 4, 5]\n"


def test_a_host_without_semaphores_does_without_workers():
    result = run("""
        import _multiprocessing, multiprocessing.synchronize
        def refuse(*arguments):
            raise OSError(38, "Function not implemented")
        _multiprocessing.SemLock = refuse
        with shared_map(lambda n: os.getpid() == MAIN, range(2), 2) as made:
            print(list(made))
    """)
    assert result.stdout == "[True, True]\n"


def test_no_worker_outlives_a_reader_that_stops_early():
    result = run("""
        with shared_map(lambda n: "page" * 10_000, range(2000), 2) as made:
            print(len(next(made)), len(multiprocessing.active_children()))
        print(multiprocessing.active_children())
    """)
    assert result.stdout == "40000 2\n[]\n"


def test_no_worker_outlives_a_killed_build():
    result = run("""
        with shared_map(lambda n: "page" * 10_000, range(2000), 3) as made:
            next(made)
            os.kill(MAIN, signal.SIGKILL)
    """)
    assert (result.returncode, result.stderr) == (-9, "")


def test_workers_follow_the_cores_and_the_amount_of_work():
    result = run("""
        for cores in (1, 2, 64):
            os.sched_getaffinity = lambda pid: range(cores)
            print(workers_for(220), workers_for(2554))
    """)
    assert result.stdout == "0 0\n0 2\n0 4\n"


def test_a_process_with_threads_does_not_fork():
    counts = []
    thread = threading.Thread(target=lambda: counts.append(workers_for(10_000)))
    thread.start()
    thread.join()
    assert counts == [0]


def test_a_site_is_the_same_with_workers_as_without(tmp_path):
    result = run(f"""
        from pathlib import Path
        import gpuvs
        from gpuvs.pages import site
        from gpuvs.pages.settings import Settings

        root = Path({str(tmp_path)!r})
        settings = Settings(gpus=["a100", "rtx-4090", "mi300x"], models=["llama-3.1-8b"])
        def documents(workers):
            site.workers_for = lambda items: workers
            return list(site.Site(gpuvs.load(root), settings, root).documents())
        shared = documents(2)
        print(shared == documents(0), sum("-vs-" in document.path for document in shared))
    """)
    assert result.stdout == "True 15\n", result.stderr
