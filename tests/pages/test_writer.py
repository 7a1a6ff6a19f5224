import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gpuvs.errors import GpuvsError
from gpuvs.pages import writer
from gpuvs.pages.document import Document, marked


def run(folder, texts):
    return writer.write(folder, (Document(path, text) for path, text in texts.items()))


def visible(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*"))
    return sorted(path.as_posix() for path in paths if not path.parts[0].startswith("."))


def test_only_changed_files_are_rewritten(tmp_path):
    run(tmp_path, {"a.md": "A", "b.md": "B"})
    before = (tmp_path / "a.md").stat()
    outcome = run(tmp_path, {"a.md": "A", "b.md": "B2"})
    after = (tmp_path / "a.md").stat()
    assert (after.st_ino, after.st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    assert (tmp_path / "b.md").read_text() == "B2"
    assert outcome.changed == ["b.md"]


def test_pages_move_when_their_folder_changes(tmp_path, write):
    write("old/mine.md", "Mine")
    run(tmp_path, {"old/a.md": "A", "old/deep/b.md": "B"})
    run(tmp_path, {"new/a.md": "A"})
    assert visible(tmp_path) == ["new", "new/a.md", "old", "old/mine.md"]


def test_a_persons_file_wins_and_is_reported(tmp_path, write):
    mine = write("a.md", "Mine")
    outcome = run(tmp_path, {"a.md": "A"})
    assert (mine.read_text(), outcome.kept, outcome.ours) == ("Mine", ["a.md"], {})


def test_an_identical_file_stays_its_authors_without_notice(tmp_path, write):
    guide = write("guide.md", "Same\r\n")
    assert run(tmp_path, {"guide.md": "Same\n"}).kept == []
    run(tmp_path, {"guide.md": "Newer"})
    run(tmp_path, {})
    assert guide.read_bytes() == b"Same\r\n"


@pytest.mark.parametrize("later", [{"a.md": "A2"}, {}])
def test_an_edited_page_is_neither_overwritten_nor_removed(tmp_path, later):
    run(tmp_path, {"a.md": "A"})
    (tmp_path / "a.md").write_text("Edited")
    assert run(tmp_path, later).kept == ["a.md"]
    assert (tmp_path / "a.md").read_text() == "Edited"


@pytest.mark.parametrize("undo", [Path.unlink, lambda path: path.write_text("A")])
def test_undoing_an_edit_hands_the_page_back(tmp_path, undo):
    run(tmp_path, {"a.md": "A"})
    (tmp_path / "a.md").write_text("Edited")
    run(tmp_path, {"a.md": "A2"})
    undo(tmp_path / "a.md")
    run(tmp_path, {"a.md": "A3"})
    assert (tmp_path / "a.md").read_text() == "A3"


def test_a_link_or_a_folder_in_a_pages_place_is_kept(tmp_path, write):
    (tmp_path / "a.md").symlink_to(tmp_path / "nowhere")
    write("b.md/inner.txt", "Mine")
    assert run(tmp_path, {"a.md": "A", "b.md": "B"}).kept == ["a.md", "b.md"]
    assert (tmp_path / "a.md").is_symlink()


def test_a_damaged_ledger_reaches_nothing_outside_the_folder(tmp_path, write):
    outside = write("outside.md", "Mine")
    write("docs/.gpuvs/ledger", f"{writer.digest_at(outside)} ../outside.md\nrubbish\n0a1")
    run(tmp_path / "docs", {"a.md": "A"})
    assert outside.exists()
    assert run(tmp_path / "docs", {}).removed == ["a.md"]


def test_a_killed_run_leaves_nothing_unaccounted_for(tmp_path):
    run(tmp_path, {"a.md": "A", "b.md": "B"})
    dying = """
import os, pathlib, sys
from gpuvs.pages import writer
from gpuvs.pages.document import Document
def documents():
    yield Document("a.md", "A2")
    yield Document("c.md", "C")
    os._exit(9)
writer.write(pathlib.Path(sys.argv[1]), documents())
"""
    assert subprocess.run([sys.executable, "-c", dying, tmp_path]).returncode == 9
    outcome = run(tmp_path, {"a.md": "A3"})
    assert (outcome.kept, outcome.removed) == ([], ["b.md", "c.md"])
    assert (tmp_path / "a.md").read_text() == "A3"


def test_git_sees_only_what_people_wrote_or_edited(tmp_path, write):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    pages = {"gpus/a.md": "A", "gpus/b.md": "B"}
    run(tmp_path, pages)
    write("gpus/b.md", "Edited")
    write("gpus/mine.md", "Mine")
    run(tmp_path, pages)
    status = subprocess.check_output(["git", "status", "-s", "-uall"], cwd=tmp_path, text=True)
    assert status.splitlines() == ["?? gpus/b.md", "?? gpus/mine.md"]


def test_a_lost_ledger_stops_the_run_until_the_old_pages_are_gone(tmp_path):
    run(tmp_path, {"a.md": "old"})
    shutil.rmtree(tmp_path / writer.STATE)
    for _ in range(2):
        with pytest.raises(GpuvsError, match="git clean"):
            run(tmp_path, {"a.md": "new"})
    for name in ("a.md", ".gitignore"):
        (tmp_path / name).unlink()
    assert run(tmp_path, {"a.md": "new"}).changed == ["a.md"]


@pytest.mark.parametrize("name", ["a.md", "gone.md", "elsewhere/copy.md"])
@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_an_edited_page_is_stale_even_in_a_clone_without_the_ledger(tmp_path, write, name, saved):
    write(name, saved(marked("---\ntitle: A\n---\nOld price, and my words")))
    assert run(tmp_path, {"a.md": marked("New price")}).stale == [name]


def test_a_page_without_the_mark_is_its_authors_to_keep_up(tmp_path, write):
    run(tmp_path, {"a.md": marked("A")})
    write("a.md", "---\ntitle: Mine\n---\ngenerator: gpuvs is the line that I deleted")
    outcome = run(tmp_path, {"a.md": marked("A2")})
    assert (outcome.stale, outcome.kept) == ([], ["a.md"])


def test_a_download_that_was_saved_again_is_stale_under_any_name(tmp_path, write):
    for name in ("data/v1/offers.csv", "data/v1/offers.xlsx", "data/mine.csv"):
        write(name, "Saved")
    outcome = run(tmp_path, {"data/v1/offers.csv": "New"})
    assert outcome.stale == ["data/v1/offers.csv", "data/v1/offers.xlsx"]


def test_committed_generated_files_follow_the_data_again(tmp_path, write):
    texts = {"a.md": marked("A"), "data/v1/a.csv": "A"}
    for name, text in texts.items():
        write(name, text)
    assert run(tmp_path, texts).stale == []
    assert run(tmp_path, {}).removed == list(texts)


def test_generated_folders_are_ignored_beside_a_persons_own_gitignore(tmp_path, write):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    write(".gitignore", "*.tmp\n")
    run(tmp_path, {"gpus/a.md": "A", "gpus/deep/b.md": "B"})
    status = subprocess.check_output(["git", "status", "-s", "-uall"], cwd=tmp_path, text=True)
    assert status.splitlines() == ["?? .gitignore"]
