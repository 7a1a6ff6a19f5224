"""Renders the theme once for pages that differ only in their title, address and content.

Material takes longer over a page than its Markdown does, and puts the same header, tabs and
navigation around each of thousands of pairs.
"""

import posixpath
from collections import defaultdict
from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass, field
from functools import partial

from jinja2 import ChoiceLoader, DictLoader, Environment, pass_context
from jinja2.runtime import Context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

#: A page asks for a shared frame by naming this as its `template`.
TEMPLATE = "gpuvs-frame.html"
_THEME_TEMPLATE = "main.html"
_OWN_META = ("title", "description")
#: Stands on both sides of a slot's name.
_MARK = "\x00"
#: Material adds a heading to content that has none.
_HEADING = "<h1"
#: A frame costs a rendering, so a kind gets one only at its second page. It is used once it has
#: given just what the theme gives for the third.
_MADE_AT = 2
#: Their plugins give the theme nothing about a page that does not follow from its `meta`.
_PLAIN_PACKAGES = {"gpuvs", "material", "mkdocs"}


def can_share(config: MkDocsConfig) -> bool:
    """A publisher's theme files, hooks and other plugins may single out any page."""
    handlers = config.plugins.events["page_context"]
    packages = {handler.__module__.partition(".")[0] for handler in handlers}
    # Beside the theme's own folder there is always MkDocs', with the sitemap.
    is_plain_material = config.theme.name == "material" and len(config.theme.dirs) == 2
    return is_plain_material and packages <= _PLAIN_PACKAGES


def install(env: Environment) -> None:
    assert env.loader, "a theme has templates"
    env.loader = ChoiceLoader([env.loader, DictLoader({TEMPLATE: "{{ gpuvs_frame() }}"})])
    env.globals["gpuvs_frame"] = pass_context(partial(_render, defaultdict(_Frame)))


@dataclass
class _Frame:
    pages: int = 0
    parts: list[str] = field(default_factory=list)
    """The theme's text, alternating with the names of slots."""
    exact: bool = False

    def filled(self, page: Page) -> str:
        parts, slots = self.parts.copy(), _slots(page)
        parts[1::2] = [slots[name] for name in parts[1::2]]
        return "".join(parts)


def _render(frames: dict[Hashable, _Frame], context: Context) -> str:
    page: Page = context["page"]
    titled = page.toc and page.content and page.content.startswith(_HEADING)
    # The navigation marks the page that it is on.
    if not titled or page in context["nav"].pages:
        return _themed(context, page)
    frame = frames[_all_but_slots(page)]
    if frame.exact:
        return frame.filled(page)
    text = _themed(context, page)
    frame.pages += 1
    if frame.pages == _MADE_AT:
        frame.parts = _themed(context, _with_slots(page)).split(_MARK)
    elif frame.pages == _MADE_AT + 1:
        # Some options, such as the feedback widget, print more of a page than the slots.
        frame.exact = frame.filled(page) == text
    return text


def _themed(context: Context, page: Page) -> str:
    return context.environment.get_template(_THEME_TEMPLATE).render(context.get_all(), page=page)


def _all_but_slots(page: Page) -> Hashable:
    meta = {name: bool(value) if name in _OWN_META else value for name, value in page.meta.items()}
    title, *others = page.toc
    headings = "".join(map(str, (*title.children, *others)))
    return posixpath.dirname(page.url.rstrip("/")), page.edit_url, repr(meta), headings


def _slots(page: Page) -> dict[str, str]:
    return {
        **{name: str(page.meta.get(name)) for name in _OWN_META},
        "address": page.canonical_url or "",
        "anchor": page.toc.items[0].id,
        "content": (page.content or "").removeprefix(_HEADING),
    }


def _with_slots(page: Page) -> Page:
    slot = {name: f"{_MARK}{name}{_MARK}" for name in _slots(page)}
    first, *others = page.toc
    title = AnchorLink(slot["title"], slot["anchor"], first.level)
    title.children = first.children
    blank = copy(page)
    blank.meta = {**page.meta, **{name: slot[name] for name in _OWN_META}}
    blank.canonical_url = page.canonical_url and slot["address"]
    blank.toc = TableOfContents([title, *others])
    blank.content = _HEADING + slot["content"]
    return blank
