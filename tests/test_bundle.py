import pytest

import gpuvs
from gpuvs.errors import GpuvsError

ROWS = "provider,gpu,price,date,region\nlab,l4,1,2026-01-01,east\nlab,l4,2,2026-02-01,west\n"


def test_a_linked_folder_is_read_and_each_regions_price_stands(tmp_path, write):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/prices").symlink_to(write("shared/lab.csv", ROWS).parent)
    own = [(o.region, o.ended) for o in gpuvs.load(tmp_path).offers if o.sheet == "lab"]
    assert own == [("east", False), ("west", False)]


@pytest.mark.parametrize(("target", "fault"), [("gone", "is missing"), (".", "that holds it")])
def test_a_link_that_cannot_be_followed_is_an_error(tmp_path, target, fault):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/prices").symlink_to(target)
    with pytest.raises(GpuvsError, match=fault):
        gpuvs.load(tmp_path)


def test_a_folder_that_cannot_be_read_is_an_error(tmp_path, write, monkeypatch):
    # Permissions do not stop root, as whom CI may run.
    locked, iterdir = write("data/prices/lab.csv", ROWS).parent, type(tmp_path).iterdir

    def refusing(folder):
        if folder == locked:
            raise PermissionError(13, "Permission denied")
        return iterdir(folder)

    monkeypatch.setattr(type(tmp_path), "iterdir", refusing)
    with pytest.raises(GpuvsError, match="prices cannot be read"):
        gpuvs.load(tmp_path)


def test_a_publishers_name_for_a_provider_replaces_the_bundled_one(tmp_path, write):
    write("data/providers/own.yaml", "vastai: {name: Vast}\n")
    assert gpuvs.load(tmp_path).provider_name("vastai") == "Vast"
