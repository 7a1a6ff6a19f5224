import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import gpuvs
from tests import reuse

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# As the command line does, since the tests make millions of objects too.
gc.set_threshold(50_000)


#: The slowest files start first, so that no worker is left with one at the end.
FIRST = ("test_whole_site.py", "test_installed.py", "test_commands.py")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name not in FIRST)


@pytest.fixture(scope="session", autouse=True)
def reused():
    with pytest.MonkeyPatch.context() as patch:
        reuse.install(patch)
        yield


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """The catalogue that ships. Tests of it must hold whatever the prices are."""
    return gpuvs.load(tmp_path_factory.mktemp("empty"))


@pytest.fixture(scope="session")
def reference():
    """The folder of real upstream files, which the repository does not hold."""
    folder = os.environ.get("GPUVS_REFERENCE_DIR")
    if not folder:
        pytest.skip("GPUVS_REFERENCE_DIR is not set")
    return Path(folder)


@pytest.fixture
def write(tmp_path):
    """Writes a file of the project in `tmp_path`."""

    def write(relative, content):
        path = tmp_path / relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
