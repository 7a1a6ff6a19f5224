"""`gpuvs build`, `serve`, `generate` and `check`, run as a person runs them."""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from gpuvs.errors import GpuvsError
from gpuvs.publish import commands
from gpuvs.publish.invocation import Invocation

PAIR = "compare/a100-sxm4-80gb-vs-rtx-4090"
LAST_SITE = {"index.html": b"last", "sitemap.xml.gz": b""}

#: Scoring the speeds for this page is much of a small build, and these tests do not read it.
QUICK = {"hide_pages": ["method"]}


@pytest.fixture
def last_site(tmp_path, write):
    for name, content in LAST_SITE.items():
        write(f"site/{name}", content)
    return tmp_path / "site"


@contextmanager
def started(folder, *arguments):
    """A gpuvs process, and a function that waits until it has printed a text so many times."""
    log = folder / ".output"
    with log.open("w") as output:
        command = [sys.executable, "-m", "gpuvs", *arguments]
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)

    def wait_for(text, times=1):
        deadline = time.monotonic() + 120
        while (printed := log.read_text()).count(text) < times:
            assert process.poll() is None, printed
            assert time.monotonic() < deadline, printed
            time.sleep(0.05)
        return printed

    try:
        yield process, wait_for
    finally:
        process.kill()
        process.wait()


def test_builds_are_identical_on_other_days_and_in_other_folders(
    tmp_path, tmp_path_factory, configure, run, snapshot
):
    configure()
    other = shutil.copytree(tmp_path, tmp_path_factory.mktemp("other") / "deeper")
    for seed, folder in enumerate((tmp_path, other), 1):
        env = {"SOURCE_DATE_EPOCH": f"{seed}000000000", "PYTHONHASHSEED": str(seed)}
        code, output = run(folder, "gpuvs", "build", "--site-url", "https://x.example/y/", env=env)
        assert (code, output.splitlines()[-1]) == (0, "Built the site in site/")
        assert "warning" not in output.lower()
    built = snapshot(tmp_path / "site")
    assert f"https://x.example/y/{PAIR}/".encode() in built["sitemap.xml"]
    assert built == snapshot(other / "site")


def test_a_failed_build_leaves_the_last_site(configure, write, last_site, snapshot):
    write("docs/about.md", "[gone](gone.md)")
    with pytest.raises(GpuvsError, match="last site is as it was"):
        commands.build(configure(), Invocation())
    assert snapshot(last_site) == LAST_SITE


def test_an_edited_generated_file_stops_the_build_and_is_kept(
    tmp_path, configure, last_site, snapshot
):
    commands.generate(configure(), Invocation())
    edited = [tmp_path / "docs" / name for name in ("data/v1/offers.csv", "prices/index.md")]
    for path in edited:
        path.write_text(path.read_text() + "Mine\n")
    with pytest.raises(GpuvsError) as raised:
        commands.generate(configure({"providers": []}), Invocation())
    assert [tmp_path / problem.file for problem in raised.value.problems] == edited
    with pytest.raises(GpuvsError):
        commands.build(tmp_path / "mkdocs.yml", Invocation())
    assert snapshot(last_site) == LAST_SITE
    assert all(path.read_text().endswith("Mine\n") for path in edited)


def test_a_full_disk_leaves_the_last_site_and_the_next_build_recovers(
    tmp_path, configure, run, last_site, snapshot
):
    resource = pytest.importorskip("resource")
    config_file = configure(QUICK)
    code, output = run(
        tmp_path,
        *("gpuvs", "build"),
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        # Writing past this limit fails as it does on a full disk.
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
    )
    assert (code, "Traceback" in output) == (1, False)
    assert snapshot(last_site) == LAST_SITE
    commands.build(config_file, Invocation())
    assert (last_site / PAIR / "index.html").is_file()


STALL = """
import pathlib, sys, time
def on_post_page(output, **_):
    if pathlib.Path("stall").exists():
        print("Stalled", file=sys.stderr, flush=True)
        time.sleep(120)
"""


def test_a_second_build_waits_and_takes_over_when_the_first_is_killed(
    tmp_path, configure, write, last_site, snapshot
):
    write("hook.py", STALL)
    stall = write("stall", "")
    configure(QUICK, hooks=["hook.py"])
    with started(tmp_path, "build") as (first, wait_for):
        wait_for("Stalled")
        stall.unlink()
        with started(tmp_path, "build") as (second, wait_for):
            wait_for("Waiting for another gpuvs run")
            assert snapshot(last_site) == LAST_SITE
            first.kill()
            assert second.wait(120) == 0
    assert (last_site / PAIR / "index.html").is_file()
    assert not list(tmp_path.glob(".site*"))


def test_serve_rebuilds_once_for_each_edit_and_shows_a_fault(tmp_path, configure, write):
    configure(QUICK, site_url=None)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def fetch(page):
        with build_opener(ProxyHandler({})).open(f"http://{address}/{page}/") as response:
            return response.read().decode()

    edits = [
        ("data/notes/rtx-4090.md", "First note", "gpus/rtx-4090"),
        ("docs/about.md", "Written here", "about"),
    ]
    with started(tmp_path, "serve", "--address", address) as (_, wait_for):
        wait_for("Serving on")
        for count, (file, text, page) in enumerate(edits, 1):
            write(file, text)
            wait_for("Reloading browsers", count)
            assert text in fetch(page)
            write("data/notes/.rtx-4090.md.swp", text)
            # Longer than two polls of the watcher, which would have seen the generated pages.
            time.sleep(1.3)
            assert wait_for("Serving on").count("Detected file changes") == count
        broken = write("data/gpus/x.yaml", "name: [")
        wait_for("Reloading browsers", len(edits) + 1)
        with pytest.raises(HTTPError) as refused:
            fetch("about")
        shown = refused.value.read().decode()
        assert "data/gpus/x.yaml:" in shown
        assert "livereload" in shown
        broken.unlink()
        wait_for("Reloading browsers", len(edits) + 2)
        assert "Written here" in fetch("about")


def test_serve_shows_a_price_edit_everywhere_without_a_rebuild(tmp_path, configure, write):
    configure(QUICK | {"providers": ["Lab"]}, site_url="https://example.org/lab/")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def fetch(path):
        with build_opener(ProxyHandler({})).open(f"http://{address}/{path}") as response:
            return response.read().decode()

    def charge(price):
        """Written aside and moved in, so that the watcher never sees half of it."""
        sheet = "provider,gpu,price,date\nLab,a100-sxm4-80gb,3,2026-08-22\n"
        sheet += f"Lab,rtx-4090,{price},2026-08-22\n"
        write("draft", sheet).replace(tmp_path / "data/prices/lab.csv")

    write("data/prices/lab.csv", "")
    write("docs/pick.md", "<!-- gpuvs: faq a100 vs 4090 -->")
    charge(1.71)
    with started(tmp_path, "serve", "--address", address) as (_, wait_for):
        wait_for("Serving on")
        epoch = int(fetch("livereload/0/0"))
        charge(1.72)
        wait_for("Prices changed")
        for path in ("gpus/rtx-4090/", f"{PAIR}/", "pick/", "data/v1/offers.csv"):
            assert "1.72" in fetch(f"lab/{path}")
        assert int(fetch(f"livereload/{epoch}/0")) > epoch

        charge("dear")
        wait_for("Prices changed", 2)
        with pytest.raises(HTTPError) as refused:
            fetch("lab/gpus/rtx-4090/")
        assert "data/prices/lab.csv:3" in refused.value.read().decode()
        charge(1.73)
        log = wait_for("Prices changed", 3)
        assert "$1.73" in fetch("lab/gpus/rtx-4090/")
        assert "Detected file changes" not in log

        # A slice that is offered gets pages of its own.
        sheet = "provider,gpu,mig,price,date\nLab,a100-sxm4-80gb,1g.10gb,0.37,2026-08-22\n"
        write("draft", sheet).replace(tmp_path / "data/prices/slices.csv")
        wait_for("Reloading browsers", 4)
        assert "$0.37" in fetch("lab/gpus/a100-sxm4-80gb-mig-1g.10gb/")


def test_check_reports_settings_and_data_together(write):
    write("docs/.gitkeep", "")
    write("data/gpus/x.yaml", "name: [")
    config_file = write(
        "mkdocs.yml",
        "site_name: !ENV [NAME, x]\nplugins:\n  - search\n  - gpuvs:\n      max_pair: 3\n"
        "      thresholds:\n        too_close: wide\n",
    )
    with pytest.raises(GpuvsError) as raised:
        commands.check(config_file)
    assert "data/gpus/x.yaml:" in str(raised.value)
    assert "mkdocs.yml:5: max_pair: unknown field; did you mean max_pairs" in str(raised.value)
    assert "mkdocs.yml:7: thresholds.too_close:" in str(raised.value)


def test_a_setting_that_names_nothing_is_reported_at_its_line(write):
    write("docs/.gitkeep", "")
    text = "site_name: x\nplugins:\n  gpuvs:\n    pairs: all\n    gpus: [4090, zz-9]\n"
    with pytest.raises(GpuvsError, match=r"^mkdocs.yml:5: gpus: .*zz-9"):
        commands.check(write("mkdocs.yml", text))


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("templates/sections/verdict.md.jinja", "\n{{ nothing }}", "verdict.md.jinja:2:"),
        ("docs/pick.md", "\n\n<!-- gpuvs: matrx a100 vs 4090 -->", "docs/pick.md:3: embed:"),
    ],
)
def test_check_runs_templates_and_embeds_and_writes_nothing(
    tmp_path, configure, write, snapshot, file, text, message
):
    config_file = configure()
    write(file, text)
    before = snapshot(tmp_path)
    with pytest.raises(GpuvsError, match=message):
        commands.check(config_file)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "gpuvs init"),
        ("site_name: [", "mkdocs.yml:1: broken YAML"),
        ("site_name: x", "gpuvs is not listed"),
    ],
)
def test_a_folder_that_is_no_site_gets_a_remedy(tmp_path, write, text, message):
    write("docs/.gitkeep", "")
    if text:
        write("mkdocs.yml", text)
    with pytest.raises(GpuvsError, match=message):
        commands.build(tmp_path / "mkdocs.yml", Invocation())


def test_gh_deploy_pushes_a_site_without_prices_to_a_branch(
    tmp_path, tmp_path_factory, configure, run
):
    configure(QUICK | {"providers": []})
    remote = tmp_path_factory.mktemp("remote")
    subprocess.run(["git", "init", "-q", "--bare", remote], check=True)
    for command in (
        ["init", "-q"],
        ["remote", "add", "origin", remote],
        ["config", "user.name", "Test"],
        ["config", "user.email", "test@example.org"],
    ):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    code, output = run(tmp_path, "mkdocs", "gh-deploy", "--strict")
    assert code == 0, output
    pushed = subprocess.check_output(["git", "ls-tree", "-r", "gh-pages"], cwd=remote, text=True)
    assert f"{PAIR}/index.html" in pushed
