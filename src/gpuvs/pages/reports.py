"""Markdown for the terminal and for pull requests, in the words of the site's own templates."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from gpuvs.analysis import changed_picks, changes
from gpuvs.analysis.pairs.comparison import Comparison
from gpuvs.pages.contents import Contents
from gpuvs.pages.links import ROOT

COMPARE_REPORT = "reports/compare.md.jinja"

_SITE_LINK = re.compile(rf"\[([^\]]*)\]\({ROOT}[^)]*\)")
_BOX = re.compile(r"^</?div.*\n+", re.MULTILINE)


def comparison_report(site: Contents, root: Path, pair: Comparison, section: str) -> str:
    return _render(site, root, section, **site.sections(pair))


def diff_report(
    before: Contents,
    after: Contents,
    root: Path,
    revision: str,
    limit: int | None,
    options: Mapping[str, tuple[str, str]],
    files: Sequence[str],
) -> str:
    """`limit` is the most lines of each kind; `options` and `files` are those that changed."""
    edits = changes.edits(before.survey, after.survey)
    return _render(
        after,
        root,
        "reports/diff.md.jinja",
        revision=revision,
        limit=limit,
        before=before.catalogue,
        old_money=before.money,
        dates=(before.survey.market.date, after.survey.market.date),
        edits=edits,
        options=list(options.items()),
        files=files,
        tables=changes.row_changes(before.catalogue, after.catalogue),
        records=changes.record_changes(before.catalogue, after.catalogue),
        crowns=list(changed_picks.in_rankings(before.survey, after.survey, edits)),
        picks=changed_picks.in_pairs(
            before.survey, after.survey, edits, after.pairs, after.featured
        ),
    )


def _render(site: Contents, root: Path, template: str, /, **context: object) -> str:
    """There is no site around a report, so links into it become text and its boxes go."""
    text = site.templates(root).render(template, ROOT, **context)
    return _BOX.sub("", _SITE_LINK.sub(r"\1", text))
