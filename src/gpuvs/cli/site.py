"""`gpuvs build`, `serve`, `generate`, `check` and `init`."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer


class Pairs(StrEnum):
    ALL = "all"
    FEATURED = "featured"


_CONFIG_FILE = Path("mkdocs.yml")
ConfigOption = Annotated[Path, typer.Option("--config-file", "-f", help="The site's mkdocs.yml.")]
PairsOption = Annotated[
    Pairs | None, typer.Option(help="Which pairs get a page. By default, as mkdocs.yml says.")
]


def build(
    site_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that the site will have.")
    ] = None,
    pairs: PairsOption = None,
    config_file: ConfigOption = _CONFIG_FILE,
) -> None:
    """Check the data, generate the pages and render them into site/.

    A warning fails the build, and a failed build leaves the last site as it was.

    Example: gpuvs build --site-url https://example.org/gpus/
    """
    from gpuvs.cli.reporting import reporting
    from gpuvs.publish import commands
    from gpuvs.publish.invocation import Invocation

    with reporting() as reporter:
        request = Invocation(pairs and pairs.value, reporter.progress)
        config = commands.build(config_file, request, site_url)
    typer.echo(f"Built the site in {os.path.relpath(config.site_dir)}{os.sep}")
    if not config.site_url:
        typer.echo("Before you publish it, give --site-url for its sitemap and canonical links.")


def serve(
    pairs: PairsOption = None,
    address: Annotated[
        str | None,
        typer.Option(
            "--address", "--dev-addr", "-a", metavar="HOST:PORT", help="By default 127.0.0.1:8000."
        ),
    ] = None,
    config_file: ConfigOption = _CONFIG_FILE,
) -> None:
    """Preview the site, rebuilding it when data/, templates/ or content/ change.

    Example: gpuvs serve --pairs featured
    """
    from gpuvs.cli.reporting import reporting
    from gpuvs.publish import commands
    from gpuvs.publish.invocation import Invocation

    with reporting(verbose=True) as reporter:
        commands.serve(config_file, Invocation(pairs and pairs.value, reporter.progress), address)


def generate(pairs: PairsOption = None, config_file: ConfigOption = _CONFIG_FILE) -> None:
    """Write the pages as Markdown into docs_dir, without rendering them.

    Example: gpuvs generate && zensical build
    """
    from gpuvs.cli.reporting import reporting
    from gpuvs.publish import commands
    from gpuvs.publish.invocation import Invocation

    with reporting() as reporter:
        request = Invocation(pairs and pairs.value, reporter.progress)
        outcome = commands.generate(config_file, request)
    changed, removed = len(outcome.changed), len(outcome.removed)
    typer.echo(
        f"{changed:,} written, {len(outcome.ours) - changed:,} unchanged, {removed:,} removed"
    )


def check(config_file: ConfigOption = _CONFIG_FILE) -> None:
    """Report every problem in the data, the settings, the templates and the embeds.

    Example: gpuvs check
    """
    from gpuvs.cli.reporting import reporting
    from gpuvs.publish import commands

    if config_file != _CONFIG_FILE and not config_file.is_file():
        raise typer.BadParameter(f"{config_file} was not found", param_hint="--config-file")
    with reporting():
        commands.check(config_file)
    typer.echo("No problems found")


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where the site goes.")],
) -> None:
    """Start a site of your own. Files that exist are left as they are.

    Example: gpuvs init my-site && cd my-site && gpuvs build
    """
    from gpuvs.publish import starter

    started = starter.start(folder)
    for name in started.kept:
        typer.echo(f"Kept {folder / name}, which was there already")
    typer.echo(f"Wrote {len(started.written)} files. Next, in {folder}: gpuvs serve")
    if not started.portable and "requirements.txt" in started.written:
        typer.echo("Before you push, see requirements.txt: GitHub cannot install what it names.")
