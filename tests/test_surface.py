"""The public surface is what the docs describe."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import gpuvs
from gpuvs.catalogue.loading.loader import GROUPED, SINGLE
from gpuvs.cli.main import app
from gpuvs.pages.settings import Settings

ROOT = Path(__file__).parent.parent
DOCS = {path.name: path.read_text() for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def commands(group=None, prefix="gpuvs"):
    for name, command in (group or typer.main.get_command(app)).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def test_the_package_exports_what_the_api_page_lists():
    listed = re.findall(r"`(\w+)`", DOCS["api.md"].split("exports")[1].split(".")[0])
    assert sorted(listed) == sorted(gpuvs.__all__)
    assert all(getattr(gpuvs, name) for name in listed)


@pytest.mark.parametrize(("name", "command"), list(commands()), ids=dict(commands()))
def test_every_command_has_an_example_and_is_documented(name, command):
    assert name in command.help
    assert any(name in text for text in DOCS.values())


def test_every_setting_and_data_folder_is_documented():
    assert all(f"`{name}" in DOCS["publishing.md"] for name in Settings.model_fields)
    assert all(f"`{folder}/`" in DOCS["data-format.md"] for folder in (*SINGLE, *GROUPED))


def test_links_between_the_docs_lead_somewhere():
    for name, text in DOCS.items():
        folder = ROOT if name == "README.md" else ROOT / "docs"
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.DOTALL)
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", prose):
            assert (folder / target).exists(), (name, target)


def test_help_imports_nothing_heavy():
    heavy = "{'numpy', 'pandas', 'pydantic', 'mkdocs', 'jinja2', 'requests', 'openpyxl'}"
    code = f"import sys, gpuvs.cli.main; sys.exit(str({heavy} & set(sys.modules)))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.stderr.strip() == "set()"
