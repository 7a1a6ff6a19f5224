"""gpuvs as a publisher has it: installed in a clean environment, far from the checkout."""

import re
import shutil
import subprocess
import venv
from functools import partial
from pathlib import Path

import pytest

pytestmark = pytest.mark.install

CHECKOUT = Path(__file__).parents[2]
PIP_INSTALL = ("pip", "install", "--no-compile", "-c", CHECKOUT / "constraints.txt")


@pytest.fixture(scope="module")
def installed(tmp_path_factory, run):
    """Runs a module in the new environment, and requires it to succeed."""

    def succeed(*arguments, **options):
        code, output = run(*arguments, **options)
        assert code == 0, output

    folder = tmp_path_factory.mktemp("installed")
    # By way of the source archive, so that a file missing from either is noticed.
    succeed(CHECKOUT, "build", "--outdir", folder)
    builder = venv.EnvBuilder(with_pip=True)
    builder.create(folder / "venv")
    installed = partial(succeed, python=builder.ensure_directories(folder / "venv").env_exe)
    installed(folder, *PIP_INSTALL, *folder.glob("*.whl"))
    return installed


@pytest.fixture
def example(installed, tmp_path, broken_links, snapshot):
    def example(name):
        skip = shutil.ignore_patterns("site")
        folder = shutil.copytree(CHECKOUT / "examples" / name, tmp_path / name, ignore=skip)
        installed(folder, "gpuvs", "build")
        assert broken_links(folder / "site") == []
        files = snapshot(folder / "site")
        return {path: content.decode(errors="replace") for path, content in files.items()}

    return example


def test_the_lab_shows_its_own_cards_prices_benchmark_and_note(example):
    site = example("lab")
    assert sum("-vs-" in path for path in site) == 10
    pair = site["compare/a40-vs-harbour-48/index.html"]
    assert all(text in pair for text in ("$0.47", "$0.30", "Plankton segmentation", "463", "287"))
    assert "<strong>reserved for teaching</strong>" in site["gpus/harbour-48/index.html"]
    assert "Which GPU should I book?" in site["index.html"]
    # Sources are cited in full, so these are cards that no source of the lab's has in its title.
    others = re.compile(r"\b(?:rtx[ -]3080|l40s|v100|mi300x|runpod|vast\.ai)\b", re.IGNORECASE)
    assert [p for p, text in site.items() if others.search(text) and not p.endswith(".js")] == []


def test_the_docs_site_stays_itself_and_embeds_a_matrix(example):
    site = example("docs-site")
    assert "Welcome to Northfield Computing" in site["index.html"]
    assert "down for maintenance" in site["gpus/index.html"]
    page = site["using/choosing/index.html"]
    article = page[page.index("<article") : page.index("</article>")]
    assert "<table>" in article
    assert 'href="../../gpus/workloads/lora/"' in article
    assert "help desk" in site["search/search_index.json"]


def test_the_centre_gives_its_rates_and_partitions(example):
    page = example("centre")["gpus/gpus/l4/index.html"]
    assert all(text in page for text in ("4 SU", "<code>short</code>", "Starts within minutes."))


def test_init_writes_the_whole_starter(installed, tmp_path, snapshot):
    installed(tmp_path, "gpuvs", "init", "my-site")
    expected = {name.replace("dot-", ".") for name in snapshot(CHECKOUT / "templates/starter")}
    assert expected | {".github/workflows/pages.yml"} < set(snapshot(tmp_path / "my-site"))


def test_a_copy_from_a_git_url_starts_and_builds_a_site(installed, tmp_path):
    source = tmp_path / "source"
    for folder in ("src", "data", "templates", "content/guides", "LICENSES"):
        shutil.copytree(CHECKOUT / folder, source / folder)
    for file in ("pyproject.toml", "README.md", "LICENSE", "NOTICE", ".gitignore"):
        shutil.copy(CHECKOUT / file, source)
    git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        subprocess.run([*git, *command], check=True)
    url = f"git+{source.as_uri()}"
    installed(tmp_path, *PIP_INSTALL, "--force-reinstall", "--no-deps", url)
    installed(tmp_path, "gpuvs", "init", "my-site")
    assert f"gpuvs @ {url}@" in (tmp_path / "my-site/requirements.txt").read_text()
    config = tmp_path / "my-site/mkdocs.yml"
    config.write_text(
        config.read_text().replace("# gpus:", "gpus:").replace("# models:", "models:")
    )
    installed(config.parent, "gpuvs", "build")
    assert (tmp_path / "my-site/site/gpus/l40s/index.html").is_file()
