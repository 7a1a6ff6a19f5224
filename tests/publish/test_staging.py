import pytest

from gpuvs.errors import GpuvsError
from gpuvs.publish import size, staging


def test_a_new_site_replaces_the_old_but_for_hidden_files(tmp_path, write, snapshot):
    for name in ("sitemap.xml.gz", "stale.html", ".git/HEAD"):
        write(f"site/{name}", "old")
    with staging.staged(tmp_path / "site") as aside:
        (aside / "index.html").write_text("new")
    assert snapshot(tmp_path) == {"site/index.html": b"new", "site/.git/HEAD": b"old"}


@pytest.mark.parametrize("mode", [0o750, 0o2775])
def test_the_site_folder_keeps_its_mode_from_the_first_file_on(tmp_path, mode):
    site = tmp_path / "site"
    site.mkdir()
    site.chmod(mode)
    with staging.staged(site) as aside:
        assert aside.stat().st_mode & 0o7777 == mode
    assert site.stat().st_mode & 0o7777 == mode


def test_a_kill_between_the_two_renames_is_undone_by_the_next_run(tmp_path, write, snapshot):
    write(".site.gpuvs/old/sitemap.xml.gz", "old")
    write(".site.gpuvs/new/index.html", "new")
    with pytest.raises(RuntimeError), staging.staged(tmp_path / "site"):
        raise RuntimeError
    assert snapshot(tmp_path) == {"site/sitemap.xml.gz": b"old"}


def test_a_folder_that_is_no_built_site_is_refused(tmp_path, write, snapshot):
    write("site/index.html", "by hand")
    with pytest.raises(GpuvsError, match="not a built site"), staging.staged(tmp_path / "site"):
        pass
    assert snapshot(tmp_path) == {"site/index.html": b"by hand"}


def test_a_linked_site_folder_stays_a_link(tmp_path):
    (tmp_path / "www").mkdir()
    (tmp_path / "site").symlink_to(tmp_path / "www")
    with staging.staged(tmp_path / "site") as aside:
        (aside / "index.html").write_text("new")
    assert (tmp_path / "site").is_symlink()
    assert (tmp_path / "www/index.html").read_text() == "new"


@pytest.mark.parametrize(("megabytes", "warned"), [(300, False), (900, True)])
def test_a_site_near_one_gigabyte_names_the_setting(tmp_path, write, caplog, megabytes, warned):
    with write("compare/sparse.html", "").open("wb") as file:
        file.truncate(megabytes * 10**6)
    with caplog.at_level("INFO"):
        size.warn_if_large(tmp_path)
    assert ("max_pairs" in caplog.text) == warned
