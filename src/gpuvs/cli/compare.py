"""`gpuvs compare`."""

from pathlib import Path
from typing import Annotated

import typer


def compare(
    a: Annotated[str, typer.Argument(metavar="A", help="A GPU or a family, by id or name.")],
    b: Annotated[str, typer.Argument(metavar="B", help="Another.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Give the verdict, the main figures and the decision matrix for two GPUs.

    Example: gpuvs compare a100 "RTX 4090"
    """
    from gpuvs.analysis import queries
    from gpuvs.pages.contents import Contents
    from gpuvs.pages.reports import COMPARE_REPORT, comparison_report
    from gpuvs.publish.project import Project

    root = Path()
    project = Project.at(root)
    catalogue, settings = project.catalogue(), project.settings().without_pairs()
    if not catalogue.shows(a, b):
        settings = settings.for_any_question()
    site = Contents(catalogue.whole, settings)
    pair = queries.compare_named(site.survey, a, b)
    if as_json:
        from gpuvs.cli.compare_json import answer

        verdict = comparison_report(site, root, pair, "sections/verdict.md.jinja")
        # The pages' survey holds prices in the site's currency, and these keys promise dollars.
        stated = pair if site.stated is site.catalogue else queries.compare(catalogue, a, b)
        typer.echo(answer(stated, verdict, catalogue.currency))
    else:
        from gpuvs.cli.terminal import print_markdown

        print_markdown(comparison_report(site, root, pair, COMPARE_REPORT))
