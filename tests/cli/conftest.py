import pytest

from gpuvs import bundle
from tests.small_bundle import write_bundle

RESULTS = "series,gpu,value\nchat,a100-sxm4-80gb,140\nchat,rtx-4090,100\n"


@pytest.fixture(scope="session")
def two_cards(tmp_path_factory):
    root, gpus = tmp_path_factory.mktemp("bundle"), ("gpus/a100-sxm4-80gb.*", "gpus/rtx-4090.*")
    return write_bundle(root, *gpus, written={"benchmarks/chat.csv": RESULTS})


@pytest.fixture
def small_catalogue(two_cards, monkeypatch):
    """An A100 that is 1.4 times as fast at chat as an RTX 4090, and no prices."""
    monkeypatch.setattr(bundle, "BUNDLE", two_cards)
