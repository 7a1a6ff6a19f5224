"""Takes what a site has switched off out of its pages, and leaves no link to it."""

import posixpath
import re
from collections.abc import Collection, Iterable

from markdown.extensions.toc import slugify

from gpuvs.catalogue.catalogue import Catalogue
from gpuvs.errors import SettingError, SettingsError, suggest
from gpuvs.pages.links import ROOT
from gpuvs.pages.settings import Settings

#: They are about choosing a provider or buying, which a reader who books does not do.
_MARKET_PAGES = ("own-or-rent", "machine", "instances", "guides/checking-a-cloud-plan")
_MARKET_SECTIONS = ("calculator", "before-you-buy", "before-you-book")
#: The tools lead to the first three, and the data's licences ask for the others.
_NEEDED = ("index", "gpus", "compare", "sources", "credits", "source", "other-sources")

_SECTION = re.compile(r"^## (.*)\n(?:(?!## ).*\n)*", re.MULTILINE)
_ANCHOR = re.compile(r'^#+ (.*)|\sid="([^"]*)"', re.MULTILINE)
_LINK = r"\[([^\[\]]*)\]\(([^()\s]*)\)"
#: A card or a list item that a link heads, which says nothing without it.
_HEADED = re.compile(
    rf'^<div class="gv-card" markdown>\n\n\*\*{_LINK}\*\*\n(?:.*\n)*?</div>\n|^- {_LINK}.*\n',
    re.MULTILINE,
)
_ONLY_LINKS = re.compile(rf"^(?:{_LINK} ?)+$", re.MULTILINE)


class Hidden:
    def __init__(self, settings: Settings, catalogue: Catalogue) -> None:
        self._settings = settings
        pages: tuple[str, ...]
        sections: tuple[str, ...]
        pages, sections = (_MARKET_PAGES, _MARKET_SECTIONS) if catalogue.booking else ((), ())
        if catalogue.currency.usd_rate is None:
            # These assume a host and a tariff in dollars.
            pages, sections = (*pages, "own-or-rent"), (*sections, "calculator")
        self.pages = frozenset((*pages, *map(_page_name, settings.hide_pages)))
        self.sections = frozenset((*sections, *map(_anchor, settings.hide_sections)))

    def check(self, paths: Iterable[str], headings: Iterable[str]) -> None:
        """Raises `SettingsError` for each name that would hide nothing, or too much."""
        pages = {name for path in paths for name in _with_folders(_page_name(path))}
        sections = {"calculator", *map(_anchor, headings)}
        errors = [
            *_unknown("hide_pages", map(_page_name, self._settings.hide_pages), pages),
            *_unknown("hide_sections", map(_anchor, self._settings.hide_sections), sections),
        ]
        if errors:
            raise SettingsError(errors)

    def shows(self, path: str) -> bool:
        """Whether a page or file is published, by its path from the top of our pages."""
        return not self.pages or self.pages.isdisjoint(_with_folders(_page_name(path)))

    def without(self, markdown: str, folder: str) -> str:
        """The text of a page in `folder`. A link to what is hidden becomes text."""
        if not (self.pages or self.sections):
            return markdown
        kept = _SECTION.sub(lambda s: "" if _anchor(s[1]) in self.sections else s[0], markdown)
        gone = _anchors(markdown) - _anchors(kept)

        def is_dead(target: str) -> bool:
            address, _, anchor = target.partition("#")
            if not address or ":" in address:
                return not address and (anchor in gone or anchor in self.sections)
            path = posixpath.normpath(
                posixpath.join(folder, address.lstrip(ROOT).partition("?")[0])
            )
            return anchor in self.sections or not self.shows(path)

        def live_links(line: re.Match[str]) -> str:
            return " ".join(m[0] for m in re.finditer(_LINK, line[0]) if not is_dead(m[2]))

        kept = _HEADED.sub(lambda m: "" if is_dead(m[2] or m[4]) else m[0], kept)
        kept = _ONLY_LINKS.sub(live_links, kept)
        return re.sub(_LINK, lambda link: link[1] if is_dead(link[2]) else link[0], kept)


def _page_name(path: str) -> str:
    return re.sub(r"(/index)?(\.md|\.html|\.txt)?$", "", path.strip("/"), count=1)


def _with_folders(name: str) -> list[str]:
    parts = name.split("/")
    return ["/".join(parts[:length]) for length in range(1, len(parts) + 1)]


def _anchor(heading: str) -> str:
    return slugify(heading, "-")


def _anchors(markdown: str) -> set[str]:
    return {given or _anchor(heading) for heading, given in _ANCHOR.findall(markdown)}


def _unknown(setting: str, names: Iterable[str], known: Collection[str]) -> list[SettingError]:
    errors = []
    for name in names:
        if name in _NEEDED or name.partition("/")[0] in _NEEDED:
            errors.append(SettingError(setting, f"every site needs {name!r}; remove it here"))
        elif name not in known:
            remedy = suggest(name, known, "write it as it stands in the page's address")
            errors.append(SettingError(setting, f"there is no {name!r}; {remedy}"))
    return errors
