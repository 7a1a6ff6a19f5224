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
PAGES = {path: path.read_text("utf-8") for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))}
DOCS = {path.name: text for path, text in PAGES.items() if path.parent.name == "docs"}


def commands(group=None, prefix="gpuvs"):
    for name, command in (group or typer.main.get_command(app)).commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield f"{prefix} {name}", command


def test_the_package_exports_what_the_api_page_lists():
    listed = re.findall(r"`(\w+)`", DOCS["api.md"].split("exports")[1].split(".")[0])
    assert sorted(listed) == sorted(gpuvs.__all__) == dir(gpuvs)
    assert all(getattr(gpuvs, name) for name in listed)


@pytest.mark.parametrize(("name", "command"), list(commands()), ids=dict(commands()))
def test_every_command_has_an_example_and_is_documented(name, command):
    assert name in command.help
    assert any(name in text for text in DOCS.values())


def test_every_setting_and_data_folder_is_documented():
    assert all(f"`{name}" in DOCS["publishing.md"] for name in Settings.model_fields)
    assert all(f"`{folder}/`" in DOCS["data-format.md"] for folder in (*SINGLE, *GROUPED))


def anchors(text):
    """The headings' anchors, as GitHub makes them."""
    prose = re.sub(r"```.*?```", "", text, flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_between_the_docs_lead_somewhere():
    for path, text in PAGES.items():
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = path.parent / file if file else path
            assert target.exists(), (path.name, file)
            assert not anchor or anchor in anchors(target.read_text("utf-8")), (path.name, anchor)


def test_help_imports_nothing_heavy():
    heavy = "{'numpy', 'pandas', 'pydantic', 'mkdocs', 'jinja2', 'requests', 'openpyxl'}"
    code = f"import sys, gpuvs.cli.main; sys.exit(str({heavy} & set(sys.modules)))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.stderr.strip() == "set()"
