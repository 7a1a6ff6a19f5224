import json
from importlib import metadata
from types import SimpleNamespace

import pytest

from gpuvs.catalogue.loading.loader import GROUPED, SINGLE
from gpuvs.errors import GpuvsError
from gpuvs.publish import starter


def test_init_never_overwrites(tmp_path, write, snapshot):
    write("README.md", "Mine")
    assert starter.start(tmp_path).kept == ["README.md"]
    first = snapshot(tmp_path)
    assert first["README.md"] == b"Mine"
    assert starter.start(tmp_path).written == []
    assert snapshot(tmp_path) == first
    with pytest.raises(GpuvsError, match="is a file"):
        starter.start(tmp_path / "README.md")


def test_init_does_not_bring_back_a_workflow_that_was_deleted(tmp_path):
    starter.start(tmp_path)
    for name in (".github/workflows/refresh.yml", ".vscode/settings.json"):
        (tmp_path / name).unlink()
    assert starter.start(tmp_path).written == [".vscode/settings.json"]


@pytest.mark.filterwarnings("error")
def test_editors_get_a_schema_for_every_kind_of_yaml_file(tmp_path):
    starter.start(tmp_path)
    globs = json.loads((tmp_path / ".vscode/settings.json").read_text())["yaml.schemas"]
    schemas = {glob: json.loads((tmp_path / file).read_text()) for file, glob in globs.items()}
    assert {f"data/{folder}/*.yaml" for folder in (*SINGLE, *GROUPED)} < set(schemas)
    assert set(schemas["data/gpus/*.yaml"]["required"]) == {"name", "architecture", "memory"}
    assert "publisher" in schemas["data/sources/*.yaml"]["additionalProperties"]["required"]
    assert "max_pairs" in json.dumps(schemas["/mkdocs.yml"])
    assert "Pairs for the home page" in json.dumps(schemas["/mkdocs.yml"])


@pytest.mark.parametrize(
    ("origin", "requirement", "portable"),
    [
        (
            {"url": "https://me:pw@git.example/g", "vcs_info": {"vcs": "git", "commit_id": "ab1"}},
            ["gpuvs @ git+https://git.example/g@ab1"],
            False,
        ),
        (
            {"url": "https://git.example/g", "vcs_info": {"vcs": "git", "commit_id": "ab1"}},
            ["gpuvs @ git+https://git.example/g@ab1"],
            True,
        ),
        (
            {"url": "https://x.example/g.whl?token=X#k=Y"},
            ["gpuvs @ https://x.example/g.whl"],
            False,
        ),
        (
            {"url": "ssh://git:pw@git.example/g", "vcs_info": {"vcs": "git", "commit_id": "ab1"}},
            ["gpuvs @ git+ssh://git@git.example/g@ab1"],
            False,
        ),
        ({"url": "file:///src/gpuvs", "dir_info": {}}, ["gpuvs @ file:///src/gpuvs"], False),
        ({}, [], False),
    ],
)
def test_workflows_install_gpuvs_from_where_this_copy_came(
    tmp_path, monkeypatch, origin, requirement, portable
):
    installed = SimpleNamespace(read_text=lambda name: json.dumps(origin))
    monkeypatch.setattr(metadata, "distribution", lambda name: installed)
    assert starter.start(tmp_path).portable == portable
    lines = (tmp_path / "requirements.txt").read_text().splitlines()
    assert [line for line in lines if not line.startswith("#")] == requirement


def test_generate_then_zensical_gives_a_styled_site_with_working_links(tmp_path, run, broken_links):
    starter.start(tmp_path)
    config_file = tmp_path / "mkdocs.yml"
    # Taking the comments off the examples shows that they are sound, too.
    config_file.write_text(config_file.read_text().replace("\n      # ", "\n      "))
    (tmp_path / "data/prices").mkdir()
    (tmp_path / "data/prices/own.csv").write_text(
        "provider,gpu,price,date\nOur cluster,L40S,0.80,2026-01-02\n"
    )
    for command in (("gpuvs", "generate"), ("zensical", "build")):
        code, output = run(tmp_path, *command)
        assert code == 0, output
    pair = (tmp_path / "site/compare/l40s-vs-rtx-4090/index.html").read_text()
    assert "assets/gpuvs/gpuvs.css" in pair
    assert "<table>" in pair
    assert " markdown>" not in pair
    assert "a100-sxm4-80gb-vs-l40s" not in (tmp_path / "site/data/index.html").read_text()
    assert broken_links(tmp_path / "site") == []
