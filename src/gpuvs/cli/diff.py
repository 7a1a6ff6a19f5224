"""`gpuvs diff`."""

from pathlib import Path
from typing import Annotated

import typer

_LINES_OF_EACH_KIND = 25


def diff(
    revision: Annotated[str, typer.Argument(metavar="[REV]", help="A git revision.")] = "HEAD",
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    everything: Annotated[bool, typer.Option("--all", help="Do not shorten long lists.")] = False,
) -> None:
    """Say what readers would see change since a git revision of data/, most important first.

    Example: gpuvs diff origin/main --markdown
    """
    from gpuvs.catalogue.loading.loader import load
    from gpuvs.catalogue.loading.revision import load_revision
    from gpuvs.cli.terminal import print_markdown
    from gpuvs.pages.contents import Contents
    from gpuvs.pages.reports import diff_report
    from gpuvs.pages.selection import within
    from gpuvs.publish.project import Project

    root = Path()
    settings, old = Project.at(root).settings(), load_revision(root, revision)
    before, after = Contents(old, within(old, settings)), Contents(load(root), settings)
    limit = None if everything else _LINES_OF_EACH_KIND
    report = diff_report(before, after, root, revision, limit)
    if markdown:
        typer.echo(report, nl=False)
    else:
        print_markdown(report)
