"""What a new publisher gets wrong in mkdocs.yml, in sheets and in the shell."""

from pathlib import Path

import pytest

from gpuvs.errors import GpuvsError
from gpuvs.publish import commands
from gpuvs.publish.invocation import Invocation
from gpuvs.publish.project import Project

PLUGINS = "site_name: Test\nplugins:\n"
NEXT_CENTURY = "provider,gpu,price,date\nUs,RTX 4090,0.4,2026-01-02\nUs,A40,0.5,2126-01-02\n"


@pytest.mark.parametrize(
    ("config", "message"),
    [
        (PLUGINS + "  - gpuvs: [l40s]", "3: plugins.gpuvs: write settings beneath it"),
        (PLUGINS + "  gpuvs: false", "3: plugins.gpuvs: write settings beneath it"),
        (PLUGINS + "  - gpuvs:\n    gpus: [l40s]", "4: plugins.gpus: level with `gpuvs`; indent"),
        (PLUGINS + "  - gpuvs\ngpuvs:\n  gpus: [l40s]", "4: gpuvs: not read here"),
        (PLUGINS + "  - gpuvs:\n\tgpus: [l40s]", "4: broken YAML"),
        (PLUGINS + "  gpuvs", "2: plugins: write a list"),
        (PLUGINS + "  - gpuvs: {path: /gpus}", "3: path: write a folder inside docs_dir"),
        (
            PLUGINS + "  - gpuvs:\n      branding:\n        colour_a: #ff0000",
            "5: branding.colour_a: write a colour in quotes",
        ),
        ("- site_name", "1: write keys and values"),
        ("3", "1: write keys and values"),
    ],
)
def test_a_fault_in_mkdocs_yml_has_a_line_and_a_remedy_in_every_command(write, config, message):
    write("docs/index.md", "")
    file = write("mkdocs.yml", config)
    for command in (lambda: commands.check(file), lambda: Project.at(file.parent).settings()):
        with pytest.raises(GpuvsError) as raised:
            command()
        assert str(raised.value).startswith(f"mkdocs.yml:{message}")


@pytest.mark.parametrize(
    "command",
    [commands.check, lambda file: commands.build(file, Invocation()), lambda _: Project.at(Path())],
)
def test_a_command_in_a_subfolder_names_the_way_up(configure, write, monkeypatch, command):
    configure()
    monkeypatch.chdir(write("data/gpus/.keep", "").parent)
    with pytest.raises(GpuvsError, match=r"inside the site .*`cd \.\..\.\.`"):
        command(Path("mkdocs.yml"))


def test_a_price_from_the_future_fails_the_check_and_a_build(configure, write):
    config = configure()
    write("data/prices/own.csv", NEXT_CENTURY)
    write("data/purchases/own.csv", "provider,gpu,usd,date,source\nUs,A40,4000,2126,gpu-specs\n")
    with pytest.raises(GpuvsError) as raised:
        commands.check(config)
    assert [(problem.file, problem.line) for problem in raised.value.problems] == [
        ("data/prices/own.csv", 3),
        ("data/purchases/own.csv", 2),
    ]
    with pytest.raises(GpuvsError, match=r"own\.csv:3: date: 2126-01-02 is in the future"):
        commands.generate(config, Invocation())
