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
    """Say what readers would see change since a git revision, most important first.

    Example: gpuvs diff origin/main --markdown
    """
    from gpuvs.cli.terminal import print_markdown
    from gpuvs.publish.diff import report_since

    report = report_since(Path(), revision, None if everything else _LINES_OF_EACH_KIND)
    if markdown:
        typer.echo(report, nl=False)
    else:
        print_markdown(report)
